# One threshold: the median of the maximum
_target_: fairsel.prophet.SC
