_help_:
  summary: The ordinary model without the group
  text: The ordinary model, but not shown the group. Other columns may still give the group away.

_target_: fairsel.classify.Blind

model:
  _target_: sklearn.linear_model.LogisticRegression
