_help_:
  summary: Learns to hide the group from an adversary (needs the neural extra)
  text: >-
    Trains a neural network while a second one tries to guess the group from its answers. The first
    is penalised whenever the second succeeds.
  keys:
    alpha: >-
      the weight of the adversary's loss; 0: the plain network
    gap: >-
      the gap to narrow: odds, or parity, for which the adversary does not see the label
    hidden: >-
      the units in the network's hidden layer; 0: logistic regression
    steps: the number of training steps
    learning_rate: the size of the training steps

_target_: fairsel.classify.Adversarial

alpha: 1.0
gap: odds
hidden: 16
steps: 3000
learning_rate: 0.005
