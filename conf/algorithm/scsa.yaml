_help_:
  summary: Draws one group, then runs the classic rule on it
  text: >-
    The single-colour secretary algorithm. It draws one group by lot, with the chances p, and runs
    the classic rule on that group alone: watch for a while, then take the first who is the best so
    far.
  keys:
    thresholds: >-
      how long it only watches, as a part of the whole time: one number or one for each group; null:
      1/e

_target_: fairsel.secretary.SCSA

thresholds: null
