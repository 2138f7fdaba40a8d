_help_:
  summary: Your own table with true outcomes, to train on
  text: Models learn from some of its rows, and are judged on the others.

_family_: classify
_target_: fairsel.classify.datasets.table_classify

path: ???
label: ???
group: ???
favourable: null
positive: null
deprived: null
features: null
groups: null
edges: null
sheet: null
decimal: auto
test_size: 0.3
distance: 1.0

bounds: null
categories: null
probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

missing: null
drop: null
unknown: null
min_group: null
weight: null
