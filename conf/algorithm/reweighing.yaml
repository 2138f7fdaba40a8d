_help_:
  summary: Weights that make the label independent of the group
  text: >-
    Trains the ordinary model with some rows counting more than others, so that each group seems to
    have the positive outcome equally often.

_target_: fairsel.classify.Reweighing

model:
  _target_: sklearn.linear_model.LogisticRegression
