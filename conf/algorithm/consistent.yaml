_help_:
  summary: Keeps each score close to those just given to similar people
  text: >-
    Takes the ordinary model's scores one at a time, and moves each until it is close to those just
    given to similar people.
  keys:
    window: how many earlier scores each new one must agree with
    epsilon: by how much two scores may differ beyond the distance between the two people

_target_: fairsel.classify.Consistent

model:
  _target_: sklearn.linear_model.LogisticRegression
window: 100
epsilon: 0.05
