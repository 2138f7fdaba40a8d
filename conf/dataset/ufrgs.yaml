_help_:
  summary: >-
    43,303 students: mean GPA, by gender
  text: >-
    43,303 students of UFRGS, a Brazilian university. Each is a candidate, valued by their grade
    point average, and the groups are genders.
  keys:
    value: >-
      what a candidate is worth: gpa, or exams for the mean of the entrance exams
    score: >-
      what a rule sees in place of the value: gpa or exams
    prediction: >-
      the predicted value, which a rule knows from the start: gpa or exams

_family_: secretary
_target_: fairsel.secretary.datasets.ufrgs
_trials_: 20000

p: equal
ties: row
subsample: 1.0
shuffle: false

seats: null
floors: null
ceilings: null
fill: true

value: gpa
score: null
prediction: null
pool: null
score_bias: null
score_noise: null
shrink: false
prediction_error: null
