# Optimal stopping: the most value, with no regard for fairness
_target_: fairsel.prophet.DPOptimal
