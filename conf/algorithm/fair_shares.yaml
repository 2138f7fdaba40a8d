_help_:
  summary: Like fair, but gives each group exactly its target share
  text: >-
    Watches each group for a while, then takes the first candidate who is the best so far in their
    own group. The waits are set so that each group gets its share p of the picks.
  keys:
    rate: >-
      how often it picks anyone; null: the rate that most often finds a group's best

_target_: fairsel.secretary.FairShares

rate: null
