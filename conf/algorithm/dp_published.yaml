_help_:
  summary: The dynamic programme as first published; not optimal
  text: >-
    A published formula for weighing each candidate against waiting. It is kept to reproduce the
    published results, and earns less than the best rule can.

_target_: fairsel.prophet.DPPublished
