_help_:
  summary: Measures decisions that already exist
  text: Trains nothing. It measures the decisions that are already in the data.

_target_: fairsel.audit.Audit
