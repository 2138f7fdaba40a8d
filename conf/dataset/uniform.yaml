_help_:
  summary: 50 candidates with uniform values (built in)
  text: >-
    Made-up candidates, each with a fresh random value between 0 and 1 in every trial. Each place in
    the order of arrival counts as a group.

_family_: prophet
_target_: fairsel.prophet.datasets.uniform
_trials_: 50000

n: 50
atoms: split
samples: null

seats: null
floors: null
ceilings: null
fill: true
