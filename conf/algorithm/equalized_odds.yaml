_help_:
  summary: Randomised thresholds that equalise true and false positive rates
  text: >-
    Trains the ordinary model, then gives each group its own cut-off, partly by lot, so that both
    kinds of error are equally common in all groups.

_target_: fairsel.classify.EqualizedOdds

tuning_size: 0.3
model:
  _target_: sklearn.linear_model.LogisticRegression
