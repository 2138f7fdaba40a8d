_help_:
  summary: Hiring with adjustable bias (built in)
  text: >-
    Made-up job applicants, where positive means hired. The last group's chances are lowered on
    purpose, and one column hints at the group.
  keys:
    sizes: the number of applicants in each group, of which the last is deprived
    bias: how much lower the last group's log-odds of being hired are
    proxy: how strongly the feature district gives the group away

_family_: classify
_target_: fairsel.classify.datasets.synthetic_classify

sizes: [3000, 1000]
bias: 1.0
proxy: 1.0
test_size: 0.3
distance: 1.0

probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

bounds:
  skill: [-3, 3]
  experience: [-3, 3]
  district: [-4, 4]
categories:
  group: [g1, g2]
unknown: null
min_group: null
