_help_:
  summary: >-
    41,188 marketing calls: who subscribed, by age
  text: >-
    41,188 marketing calls of a Portuguese bank. Positive means that the client took out a deposit.

_family_: classify
_target_: fairsel.classify.datasets.bank_subscription

group: age
groups: null
edges: [24, 59]
deprived: 25-59
features: null
test_size: 0.3
distance: 1.0

probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

bounds:
  age: [17, 100]
  campaign: [1, 20]
  pdays: [0, 999]
  previous: [0, 10]
  emp_var_rate: [-4, 2]
  cons_price_idx: [92, 95]
  cons_conf_idx: [-55, -25]
  euribor3m: [0, 6]
  nr_employed: [4900, 5300]
categories:
  age: [25-59, over59, upto24]
  job: [admin., blue-collar, entrepreneur, housemaid, management, retired, self-employed,
    services, student, technician, unemployed, unknown]
  marital: [divorced, married, single, unknown]
  education: [basic.4y, basic.6y, basic.9y, high.school, illiterate, professional.course,
    university.degree, unknown]
  default: ["no", unknown, "yes"]
  housing: ["no", unknown, "yes"]
  loan: ["no", unknown, "yes"]
  contact: [cellular, telephone]
  month: [apr, aug, dec, jul, jun, mar, may, nov, oct, sep]
  day_of_week: [fri, mon, thu, tue, wed]
  poutcome: [failure, nonexistent, success]

drop: null
unknown: null
min_group: null
