# 5,278 defendants: charged again within two years, by race
_family_: classify
_target_: fairsel.datasets._classify.compas

group: race
groups: [African-American, Caucasian]  # null: all six
edges: null                            # cuts a numeric group column
deprived: African-American
features: [age_cat, sex, race, priors_count, c_charge_degree]
test_size: 0.3
distance: 1.0
