# Differentially private logistic regression
_target_: fairsel.classify.Private

epsilon: 1.0  # smaller is more private; needs dataset.bounds and dataset.categories
C: 1.0        # the inverse of the least penalty, as in scikit-learn
