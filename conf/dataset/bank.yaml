_help_:
  summary: >-
    41,188 marketing calls: duration, by age
  text: >-
    41,188 marketing calls of a Portuguese bank. Each client is a candidate, valued by the length of
    the call, and the groups are age ranges.
  keys:
    edges: the last age of each group but the oldest

_family_: secretary
_target_: fairsel.secretary.datasets.bank
_trials_: 20000

edges: [30, 40, 50, 60]
p: equal
ties: row
subsample: 1.0
shuffle: false

seats: null
floors: null
ceilings: null
fill: true

pool: null
score_bias: null
score_noise: null
shrink: false
prediction_error: null
