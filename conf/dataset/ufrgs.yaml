# 43,303 students: mean GPA, by gender
_family_: secretary
_target_: fairsel.datasets._secretary.ufrgs
_trials_: 20000

p: equal
ties: row
subsample: 1.0
shuffle: false
