# 41,188 marketing calls: who subscribed, by age
_family_: classify
_target_: fairsel.datasets._classify.bank_subscription

group: age
groups: null     # the groups to keep; null: all
edges: [24, 59]  # the last age of each group
deprived: 25-59
features: null   # null: all
test_size: 0.3
distance: 1.0
