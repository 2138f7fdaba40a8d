# 41,188 marketing calls: duration, by age
_family_: secretary
_target_: fairsel.datasets._secretary.bank
_trials_: 20000

edges: [30, 40, 50, 60]  # the last age of each group
p: equal
ties: row
subsample: 1.0
shuffle: false
