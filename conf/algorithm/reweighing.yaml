# Weights that make the label independent of the group
_target_: fairsel.classify.Reweighing

model:
  _target_: sklearn.linear_model.LogisticRegression
