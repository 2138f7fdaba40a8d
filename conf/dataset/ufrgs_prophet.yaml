_help_:
  summary: Mean GPAs drawn from each gender of ufrgs
  text: >-
    Grade point averages at UFRGS, a Brazilian university, by gender. Each trial draws every
    candidate's value afresh from the real values of their group.
  keys:
    value: >-
      what a candidate is worth: gpa, or exams for the mean of the entrance exams

_family_: prophet
_target_: fairsel.prophet.datasets.ufrgs_prophet
_trials_: 50000

sizes: null
p: equal
order: interleaved
atoms: split
samples: null
value: gpa

seats: null
floors: null
ceilings: null
fill: true
