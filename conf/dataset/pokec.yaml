# 40,000 social network profiles: followers, by BMI
_family_: secretary
_target_: fairsel.datasets._secretary.pokec
_trials_: 40000

p: equal
ties: row
subsample: 1.0
shuffle: false
