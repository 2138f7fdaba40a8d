_help_:
  summary: Values drawn from each group of your own table
  text: Each trial draws every candidate's value afresh from the real values of their group.

_family_: prophet
_target_: fairsel.prophet.datasets.table_prophet
_trials_: 50000

path: ???
value: ???
group: ???
edges: null
lower_is_better: false
sheet: null
decimal: auto
sizes: null
p: equal
order: interleaved
atoms: split
samples: null

missing: null

seats: null
floors: null
ceilings: null
fill: true
