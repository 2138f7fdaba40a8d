_help_:
  summary: >-
    Many seats: the best set, seen in advance
  text: >-
    A yardstick and not a real rule: it sees everyone first, then seats the best set that the floors
    and ceilings allow.

_target_: fairsel.secretary.Offline
