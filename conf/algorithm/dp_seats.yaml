_help_:
  summary: >-
    Many seats, known distributions: the optimal rule
  text: >-
    Seats a candidate who is worth at least what the seat would bring if kept for later. No rule
    that decides on the spot earns more within the same floors and ceilings.

_target_: fairsel.prophet.DPSeats
