# Moves numeric features to a distribution common to all groups
_target_: fairsel.classify.Repair

amount: 1.0  # from 0, which is blind, to 1
model:
  _target_: sklearn.linear_model.LogisticRegression
