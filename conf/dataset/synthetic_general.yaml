_help_:
  summary: Four groups, and the best candidate's is drawn by lot (built in)
  text: >-
    Made-up candidates with random values between 0 and 1. The best of all is placed in a group that
    is drawn with the chances p.

_family_: secretary
_target_: fairsel.secretary.datasets.synthetic_general
_trials_: 20000

sizes: [10, 100, 1000, 10000]
p: [0.3, 0.25, 0.25, 0.2]
ties: row
subsample: 1.0

seats: null
floors: null
ceilings: null
fill: true

score_bias: null
score_noise: null
shrink: false
prediction_error: null
