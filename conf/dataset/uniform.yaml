# 50 candidates with uniform values (built in)
_family_: prophet
_target_: fairsel.datasets._prophet.uniform
_trials_: 50000

n: 50
atoms: split
