_help_:
  summary: The ordinary model, with the group as a feature
  text: >-
    An ordinary prediction model (by default logistic regression) with no regard for fairness. It
    sees each person's group. The other methods are measured against it.

_target_: fairsel.classify.Baseline

model:
  _target_: sklearn.linear_model.LogisticRegression
