# A threshold for each group; compares only within groups
_target_: fairsel.secretary.Fair

thresholds: null  # one number, or one for each group; null: the optimal ones for p
