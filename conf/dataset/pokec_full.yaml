_help_:
  summary: >-
    About 650,000 profiles, from a 570 MB download: followers, by BMI
  text: >-
    About 650,000 profiles of Pokec, a Slovak social network. Each is a candidate, valued by their
    number of followers. The groups are classes of body mass index, from underweight to obese.
  keys:
    edges: the lowest BMI of each group after the first

_family_: secretary
_target_: fairsel.secretary.datasets.pokec_full
_trials_: 1000000

edges: [18.5, 25, 30, 35]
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
