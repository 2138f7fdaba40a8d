# Success against the threshold of each secretary rule, with the optimum marked (built-in data)
- - dataset=synthetic_equal
  - algorithm=fair,sa,scsa
  - algorithm.thresholds=null,0.05,0.1,0.15,0.2,0.25,0.3,0.35,0.4,0.45,0.5,0.55,0.6,0.65,0.7,0.75,0.8,0.85,0.9,0.95
  - seed=0..4
