# A classifier's scores on its test rows, as candidates to pick from
_family_: secretary
_target_: fairsel.datasets._scored.scored
_trials_: 20000
_links_: {source: dataset, model: algorithm}

source: synthetic_classify  # a classification dataset; its keys are dataset.source.*
model: baseline             # a classification algorithm; its keys are dataset.model.*
p: proportional
ties: random
