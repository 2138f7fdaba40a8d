# Groups with any SciPy distributions (built in)
_family_: prophet
_target_: fairsel.datasets._prophet.synthetic_prophet
_trials_: 50000

sizes: [30, 20]
distributions:  # one for all groups, or one for each
  - {name: uniform}
  - {name: uniform, scale: 2}
p: equal
order: interleaved  # or grouped, random, or a list of group names
atoms: split
