_help_:
  summary: Your own table of decisions, scores or counts, to audit
  text: The table holds decisions that were already made.
  keys:
    label: the column of true outcomes, if there is one
    decision: the column of decisions
    score: the column of scores, which make the decisions if no column does
    threshold: >-
      the lowest score that is decided positive; null: with no label, the scores above the median,
      and with one, 0.5 for scores from 0 to 1
    top: >-
      in place of a threshold, how many of the highest scores are decided positive, as 50 or 10%,
      with all that tie
    positive_decision: >-
      the decision that means selected, or a list of them; null: the one that reads 1, true or yes
    favourable: >-
      the label that a person would want or, with no label, the decision (low for low scores); null:
      the positive one
    features: >-
      the columns by which individual fairness compares people; null: all others

_family_: audit
_target_: fairsel.audit.datasets.table_audit

path: ???
label: null
group: ???
decision: null
score: null
threshold: null
top: null
positive_decision: null
favourable: null
positive: null
deprived: null
features: []
groups: null
edges: null
sheet: null
decimal: auto
distance: 1.0

missing: null
drop: null
unknown: null
min_group: null
weight: null
reference: null
count: null
applicants: null
selected: null
within: null
stages: null
