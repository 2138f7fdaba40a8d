# Hiring with adjustable bias (built in)
_family_: classify
_target_: fairsel.datasets._classify.synthetic_classify

sizes: [3000, 1000]  # the last group is the deprived one
bias: 1.0            # the log-odds of being hired that it loses
proxy: 1.0           # how far a feature gives the group away
test_size: 0.3
distance: 1.0
