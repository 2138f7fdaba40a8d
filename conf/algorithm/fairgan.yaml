_help_:
  summary: The ordinary model, trained on generated fair rows (needs the neural extra)
  text: >-
    Makes up rows that resemble the real ones but whose outcomes do not depend on the group, and
    trains the ordinary model on those.
  keys:
    alpha: >-
      the weight of the discriminator that looks for the group; 0: a plain GAN
    steps: the number of training steps
    learning_rate: the size of the training steps

_target_: fairsel.classify.FairGAN

model:
  _target_: sklearn.linear_model.LogisticRegression
alpha: 3.0
steps: 2000
learning_rate: 0.002
