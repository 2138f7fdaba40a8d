# 45,222 census rows: income over $50K, by sex
_family_: classify
_target_: fairsel.datasets._classify.adult

group: sex
groups: null    # the groups to keep; null: all
edges: null     # cuts a numeric group column
deprived: Female
features: null  # null: all
test_size: 0.3
distance: 1.0
