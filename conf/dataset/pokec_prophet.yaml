# Followers drawn from each BMI class of pokec
_family_: prophet
_target_: fairsel.datasets._prophet.pokec_prophet
_trials_: 50000

sizes: null  # candidates of each group in a trial; null: as many as it has rows
p: equal
order: interleaved  # or grouped, random, rows, or a list of group names
atoms: split
