# The classic rule, which ignores groups
_target_: fairsel.secretary.SA

thresholds: null  # one number; null: 1/e
