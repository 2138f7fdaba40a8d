_help_:
  summary: >-
    With predictions: trusts them until one is far off
  text: >-
    Waits for the candidate who is predicted to be best. Once a prediction proves far off, it takes
    the first late enough candidate who is the best so far.

_target_: fairsel.secretary.LearnedDynkin
