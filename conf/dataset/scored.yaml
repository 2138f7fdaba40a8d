_help_:
  summary: A classifier's scores on its test rows, as candidates to pick from
  text: >-
    The candidates are people whom a prediction model has scored, and those scores are their values.
  keys:
    source: a classification dataset, whose keys are dataset.source.*
    model: the classification algorithm that scores, whose keys are dataset.model.*

_family_: secretary
_target_: fairsel.secretary.datasets.scores.scored
_trials_: 20000
_links_: {source: dataset, model: algorithm}

source: synthetic_classify
model: baseline
p: proportional
ties: random

seats: null
floors: null
ceilings: null
fill: true

pool: null
score_bias: null
score_noise: null
shrink: false
prediction_error: null
