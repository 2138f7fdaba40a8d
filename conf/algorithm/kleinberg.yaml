_help_:
  summary: >-
    Many seats: half the seats in half the time, repeatedly
  text: >-
    Kleinberg's rule. It fills half the seats in the first half of the time, in this same way, and
    the rest with those who beat the last of the first half's best.

_target_: fairsel.secretary.Kleinberg
