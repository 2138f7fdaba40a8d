_help_:
  summary: 1,000 candidates with binomial values (built in)
  text: >-
    Made-up candidates, each worth the part of heads in many fresh coin tosses, so all values lie
    near a half. Each place in the order of arrival counts as a group.

_family_: prophet
_target_: fairsel.prophet.datasets.binomial
_trials_: 50000

n: 1000
atoms: split
samples: null

seats: null
floors: null
ceilings: null
fill: true
