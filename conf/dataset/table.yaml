_help_:
  summary: Your own table of candidates, with a value and a group for each
  text: Each row is a candidate.

_family_: secretary
_target_: fairsel.secretary.datasets.table
_trials_: 20000

path: ???
value: ???
group: ???
edges: null
lower_is_better: false
sheet: null
decimal: auto
p: equal
ties: random
subsample: 1.0
shuffle: false

missing: null

seats: null
floors: null
ceilings: null
fill: true

score: null
prediction: null
pool: null
score_bias: null
score_noise: null
shrink: false
prediction_error: null
