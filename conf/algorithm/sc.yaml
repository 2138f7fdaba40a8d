_help_:
  summary: >-
    One threshold: the median of the maximum
  text: >-
    Samuel-Cahn's rule. It takes the first candidate above one bar, which the best candidate clears
    half of the time. Early arrivals are favoured.

_target_: fairsel.prophet.SC
