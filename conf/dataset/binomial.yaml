# 1,000 candidates with binomial values (built in)
_family_: prophet
_target_: fairsel.datasets._prophet.binomial
_trials_: 50000

n: 1000
atoms: split  # accept takes every value that ties with the threshold, as published
