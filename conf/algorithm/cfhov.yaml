# Falling thresholds, for identical distributions
_target_: fairsel.prophet.CFHOV
