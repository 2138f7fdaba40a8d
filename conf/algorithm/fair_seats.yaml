_help_:
  summary: >-
    Many seats, known distributions: the same chance at any position
  text: >-
    Gives every candidate the same chance of an offer, wherever they stand in the order. An offer
    seats them if their value is high enough. It takes no floors or ceilings.
  keys:
    common: whether all groups face one bar, in place of getting their shares dataset.p

_target_: fairsel.prophet.FairSeats

common: false
