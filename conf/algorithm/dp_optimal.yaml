_help_:
  summary: >-
    Optimal stopping: the most value, with no regard for fairness
  text: >-
    Takes a candidate who is worth at least what waiting would bring on average. No rule that
    decides on the spot earns more, but it has no regard for fairness.

_target_: fairsel.prophet.DPOptimal
