# Draws one group, then runs the classic rule on it
_target_: fairsel.secretary.SCSA

thresholds: null  # one number, or one for each group; null: 1/e
