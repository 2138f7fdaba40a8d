_help_:
  summary: >-
    40,000 social network profiles: followers, by BMI
  text: >-
    40,000 profiles of Pokec, a Slovak social network. Each is a candidate, valued by their number
    of followers. The groups are classes of body mass index, from underweight to obese.

_family_: secretary
_target_: fairsel.secretary.datasets.pokec
_trials_: 40000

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
