_help_:
  summary: A threshold for each group; compares only within groups
  text: >-
    Watches each group for a while, then takes the first candidate who is the best so far in their
    own group. It never compares people across groups.
  keys:
    thresholds: >-
      how long it only watches, as a part of the whole time: one number or one for each group; null:
      the optimal ones for dataset.p

_target_: fairsel.secretary.Fair

thresholds: null
