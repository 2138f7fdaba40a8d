_help_:
  summary: Four groups of very different sizes, uniform values (built in)
  text: >-
    Made-up candidates. Each gets a random value between 0 and 1, so the groups differ only in size.

_family_: secretary
_target_: fairsel.secretary.datasets.synthetic_equal
_trials_: 20000
_for_functions_: none  # takes the place of this default, if every algorithm is a plain function

sizes: [10, 100, 1000, 10000]
p: equal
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
