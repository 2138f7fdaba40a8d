# 1,000 loans: good credit, by age
_family_: classify
_target_: fairsel.datasets._classify.german

group: age
groups: null    # the groups to keep; null: all
edges: [25]     # the last age of each group
deprived: upto25
features: null  # null: all
test_size: 0.3
distance: 1.0
