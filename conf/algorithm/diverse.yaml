_help_:
  summary: >-
    Many seats: floors are filled within groups, the rest across them
  text: >-
    Fills each group's floor by comparing candidates with that group's early arrivals, and the other
    seats by comparing them with everyone's.

_target_: fairsel.secretary.Diverse

wait: null
