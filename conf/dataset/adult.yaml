_help_:
  summary: >-
    45,222 census rows: income over $50K, by sex
  text: 45,222 adults from the United States census of 1994. Positive means an income over $50,000.

_family_: classify
_target_: fairsel.classify.datasets.adult

group: sex
groups: null
edges: null
deprived: Female
features: null
test_size: 0.3
distance: 1.0

probes: false
graph: null
confounding: [0.01, 0.05, 0.1, 0.2]
intervene: null

bounds:
  age: [17, 90]
  education_num: [1, 16]
  capital_gain: [0, 20000]
  capital_loss: [0, 5000]
  hours_per_week: [0, 100]
categories:
  workclass: [Federal-gov, Local-gov, Private, Self-emp-inc, Self-emp-not-inc, State-gov,
    Without-pay]
  marital_status: [Divorced, Married-AF-spouse, Married-civ-spouse, Married-spouse-absent,
    Never-married, Separated, Widowed]
  occupation: [Adm-clerical, Armed-Forces, Craft-repair, Exec-managerial, Farming-fishing,
    Handlers-cleaners, Machine-op-inspct, Other-service, Priv-house-serv, Prof-specialty,
    Protective-serv, Sales, Tech-support, Transport-moving]
  relationship: [Husband, Not-in-family, Other-relative, Own-child, Unmarried, Wife]
  race: [Amer-Indian-Eskimo, Asian-Pac-Islander, Black, Other, White]
  sex: [Female, Male]
  native_country: [Cambodia, Canada, China, Columbia, Cuba, Dominican-Republic, Ecuador,
    El-Salvador, England, France, Germany, Greece, Guatemala, Haiti, Holand-Netherlands, Honduras,
    Hong, Hungary, India, Iran, Ireland, Italy, Jamaica, Japan, Laos, Mexico, Nicaragua,
    Outlying-US(Guam-USVI-etc), Peru, Philippines, Poland, Portugal, Puerto-Rico, Scotland, South,
    Taiwan, Thailand, Trinadad&Tobago, United-States, Vietnam, Yugoslavia]

drop: null
unknown: null
min_group: null
