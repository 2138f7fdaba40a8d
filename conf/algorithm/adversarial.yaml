# Learns to hide the group from an adversary (needs the neural extra)
_target_: fairsel.classify.Adversarial

alpha: 1.0  # the weight of the adversary's loss; 0: the plain model
gap: odds   # parity: the adversary does not see the label
hidden: 16  # units in the predictor's hidden layer; 0: logistic regression
steps: 3000
learning_rate: 0.005
