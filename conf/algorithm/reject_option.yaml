_help_:
  summary: Uncertain cases go to the deprived group
  text: >-
    Trains the ordinary model, then overrules it where it is unsure: the deprived group gets the
    favourable decision, and the others do not.
  keys:
    theta: >-
      the confidence up to which the model is overruled, from 0.5 to 1, as one number or one for
      each group; null: tuned
    gap: the metric that tuning narrows, such as parity_gap or odds_gap
    epsilon: >-
      the largest gap that tuning accepts; null: the smallest that it finds

_target_: fairsel.classify.RejectOption

theta: null
gap: parity_gap
epsilon: null
tuning_size: 0.3
model:
  _target_: sklearn.linear_model.LogisticRegression
