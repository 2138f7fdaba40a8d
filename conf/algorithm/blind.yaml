# The base model without the group
_target_: fairsel.classify.Blind

model:
  _target_: sklearn.linear_model.LogisticRegression
