_help_:
  summary: Logistic regression with a bound on the gap in error rates
  text: Trains a model under a limit on how much its error rates may differ between groups.
  keys:
    rates: >-
      the error rates whose gap is bounded: fpr, fnr, both, or error for all errors together
    epsilon: the largest gap that is allowed on the training rows
    C: the inverse strength of the ridge penalty, as in scikit-learn

_target_: fairsel.classify.Mistreatment

rates: both
epsilon: 0.1
C: 1.0
