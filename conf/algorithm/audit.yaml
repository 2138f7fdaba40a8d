# Measures decisions that already exist
_target_: fairsel.classify._audit.Audit
