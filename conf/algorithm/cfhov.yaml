_help_:
  summary: Falling thresholds, for identical distributions
  text: >-
    The rule of Correa, Foncea and others. It takes the first candidate above a bar that falls as
    time runs out. It needs candidates whose values are drawn alike.

_target_: fairsel.prophet.CFHOV
