# The dynamic programme as first published; not optimal
_target_: fairsel.prophet.DPPublished
