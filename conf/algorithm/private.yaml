_help_:
  summary: Differentially private logistic regression
  text: >-
    Trains a model with deliberate noise, so that it reveals little about any one person. A smaller
    epsilon means more noise and more privacy. It needs dataset.bounds and dataset.categories.
  keys:
    epsilon: the privacy budget, where smaller is more private
    C: the inverse strength of the ridge penalty, which a small epsilon may strengthen

_target_: fairsel.classify.Private

epsilon: 1.0
C: 1.0
