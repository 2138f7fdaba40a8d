# Randomised thresholds that equalise true and false positive rates
_target_: fairsel.classify.EqualizedOdds

tuning_size: 0.3  # the part of the training rows that is held out for tuning
model:
  _target_: sklearn.linear_model.LogisticRegression
