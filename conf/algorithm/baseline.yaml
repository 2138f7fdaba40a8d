# The base model, with the group as a feature
_target_: fairsel.classify.Baseline

model:
  _target_: sklearn.linear_model.LogisticRegression
