_help_:
  summary: >-
    With predictions: waits for those who may beat the favourite
  text: >-
    Goes by predictions, and passes over the favourite only while someone who may be better is still
    to come. It always picks someone.

_target_: fairsel.secretary.Pegging
