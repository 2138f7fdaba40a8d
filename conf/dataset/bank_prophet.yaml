_help_:
  summary: Call durations drawn from each age group of bank
  text: >-
    The lengths of a Portuguese bank's marketing calls, by the client's age range. Each trial draws
    every candidate's value afresh from the real values of their group.
  keys:
    edges: the last age of each group but the oldest

_family_: prophet
_target_: fairsel.prophet.datasets.bank_prophet
_trials_: 50000

edges: [30, 40, 50, 60]
sizes: null
p: equal
order: interleaved
atoms: split
samples: null

seats: null
floors: null
ceilings: null
fill: true
