_help_:
  summary: Moves numeric features to a distribution common to all groups
  text: >-
    Shifts each column of numbers until it is spread alike in every group, then trains the ordinary
    model without the group.
  keys:
    amount: how far the features move, from 0 (not at all, as in blind) to 1

_target_: fairsel.classify.Repair

amount: 1.0
model:
  _target_: sklearn.linear_model.LogisticRegression
