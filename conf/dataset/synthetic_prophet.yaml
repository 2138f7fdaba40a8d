_help_:
  summary: Groups with any SciPy distributions (built in)
  text: >-
    Made-up candidates. Each trial draws every value afresh, from a distribution that is set for
    each group.
  keys:
    sizes: the number of candidates of each group in a trial, as a list or by name
    distributions: >-
      one for all groups or one for each: a SciPy name, a mapping of name and parameters, or a list
      of values

_family_: prophet
_target_: fairsel.prophet.datasets.synthetic_prophet
_trials_: 50000

sizes: [30, 20]
distributions:
  - {name: uniform}
  - {name: uniform, scale: 2}
p: equal
order: interleaved
atoms: split
samples: null

seats: null
floors: null
ceilings: null
fill: true
