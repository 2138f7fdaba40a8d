# Your own class: algorithm._target_=my_rules.MyRule
_target_: ???
