# About 650,000 profiles, from a 570 MB download: followers, by BMI
_family_: secretary
_target_: fairsel.datasets._pokec_full.pokec_full
_trials_: 1000000

edges: [18.5, 25, 30, 35]  # the lowest BMI of each group after the first
p: equal
ties: row
subsample: 1.0
shuffle: false
