# The same, with the best candidate's group drawn from p (built in)
_family_: secretary
_target_: fairsel.datasets._secretary.synthetic_general
_trials_: 20000

sizes: [10, 100, 1000, 10000]
p: [0.3, 0.25, 0.25, 0.2]
ties: row
subsample: 1.0
