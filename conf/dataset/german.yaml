_help_:
  summary: >-
    1,000 loans: good credit, by age
  text: 1,000 loans of a German bank. Positive means a good credit risk.

_family_: classify
_target_: fairsel.classify.datasets.german

group: age
groups: null
edges: [25]
deprived: upto25
features: null
test_size: 0.3
distance: 1.0

probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

bounds:
  age: [18, 80]
  duration: [0, 72]
  amount: [0, 20000]
  instalment_rate: [1, 4]
  residence: [1, 4]
  credits: [1, 4]
  dependants: [1, 2]
categories:
  checking: [A11, A12, A13, A14]
  history: [A30, A31, A32, A33, A34]
  purpose: [A40, A41, A410, A42, A43, A44, A45, A46, A48, A49]
  savings: [A61, A62, A63, A64, A65]
  employment: [A71, A72, A73, A74, A75]
  personal_status: [A91, A92, A93, A94]
  guarantors: [A101, A102, A103]
  property: [A121, A122, A123, A124]
  age: [over25, upto25]
  other_plans: [A141, A142, A143]
  housing: [A151, A152, A153]
  job: [A171, A172, A173, A174]
  telephone: [A191, A192]
  foreign: [A201, A202]

drop: null
unknown: null
min_group: null
