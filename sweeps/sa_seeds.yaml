# How much of each secretary rule's result is the seed, and why (built-in data)
- ["dataset=synthetic_equal", "algorithm=fair,sa,scsa", "seed=0..199"]
