_help_:
  summary: Randomised thresholds that equalise true positive rates
  text: >-
    Trains the ordinary model, then gives each group its own cut-off, partly by lot, so that truly
    positive cases are found equally often in all groups.
  keys:
    epsilon: the largest gap in true positive rates that is allowed on the tuning rows

_target_: fairsel.classify.EqualOpportunity

epsilon: 0.0
tuning_size: 0.3
model:
  _target_: sklearn.linear_model.LogisticRegression
