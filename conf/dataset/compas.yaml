_help_:
  summary: >-
    5,278 defendants: charged again within two years, by race
  text: >-
    Defendants in Broward County, Florida, from ProPublica's study. Positive means charged again
    within two years, which is the unfavourable outcome.

_family_: classify
_target_: fairsel.classify.datasets.compas

group: race
groups: [African-American, Caucasian]
edges: null
deprived: African-American
features: [age_cat, sex, race, priors_count, c_charge_degree]
test_size: 0.3
distance: 1.0

probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

bounds:
  age: [18, 100]
  priors_count: [0, 20]
  juv_fel_count: [0, 5]
  juv_misd_count: [0, 5]
  juv_other_count: [0, 5]
categories:
  sex: [Female, Male]
  age_cat: [25 - 45, Greater than 45, Less than 25]
  race: [African-American, Asian, Caucasian, Hispanic, Native American, Other]
  c_charge_degree: [F, M]

drop: null
unknown: null
min_group: null
