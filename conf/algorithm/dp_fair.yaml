_help_:
  summary: The most value that an online rule can earn while it keeps the target shares
  text: >-
    Optimal stopping with a bonus for each group, set so that every group gets its share p of the
    picks. No rule that decides on the spot and keeps those shares earns more.

_target_: fairsel.prophet.DPFair
