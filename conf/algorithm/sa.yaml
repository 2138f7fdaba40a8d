_help_:
  summary: The classic rule, which ignores groups
  text: >-
    The classic secretary algorithm. It watches the first part of the arrivals (by default 37%),
    then takes the first candidate who is the best so far. It ignores groups.
  keys:
    thresholds: >-
      how long it only watches, as a part of the whole time; null: 1/e

_target_: fairsel.secretary.SA

thresholds: null
