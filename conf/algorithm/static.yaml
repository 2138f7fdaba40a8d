_help_:
  summary: >-
    Many seats, known distributions: one threshold
  text: >-
    Sets one bar in advance, and seats the first candidates who clear it. Early arrivals are
    favoured. It takes no floors or ceilings.

_target_: fairsel.prophet.Static
