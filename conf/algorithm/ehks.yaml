_help_:
  summary: One threshold, with one candidate above it on average
  text: >-
    The rule of Ehsani and others. It takes the first candidate above one bar, which on average one
    candidate clears. Early arrivals are favoured.

_target_: fairsel.prophet.EHKS
