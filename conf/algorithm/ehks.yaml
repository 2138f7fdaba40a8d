# One threshold, with one candidate above it on average
_target_: fairsel.prophet.EHKS
