_help_:
  summary: The COMPAS tool's own decisions, as ProPublica audited them
  text: >-
    The risk scores that the COMPAS tool gave defendants in Broward County, Florida. A positive
    decision is a high score, and a positive outcome is a new charge within two years.
  keys:
    threshold: the lowest decile score that counts as high risk
    features: >-
      the columns by which individual fairness compares people; null: all others

_family_: audit
_target_: fairsel.audit.datasets.compas_audit

threshold: 5
group: race
groups: [African-American, Caucasian]
edges: null
deprived: African-American
features: null
distance: 1.0

drop: null
unknown: null
min_group: null
reference: null
