_help_:
  summary: >-
    Your own class or function: algorithm._target_=my_rules.MyRule
  text: >-
    Runs your own rule, scikit-learn classifier or plain function alone, without the standard
    algorithms. Each of its parameters is a key, as in algorithm.lr=0.1.

_target_: ???
