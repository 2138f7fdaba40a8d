_help_:
  summary: Followers drawn from each BMI class of pokec
  text: >-
    Numbers of followers on Pokec, a Slovak social network. The groups are classes of body mass
    index, from underweight to obese. Each trial draws every candidate's value afresh from the real
    values of their group.

_family_: prophet
_target_: fairsel.prophet.datasets.pokec_prophet
_trials_: 50000

sizes: null
p: equal
order: interleaved
atoms: split
samples: null

seats: null
floors: null
ceilings: null
fill: true
