# What differential privacy costs each group: accuracy and errors against ε
- ["dataset=compas,adult", "seed=0..19", "algorithm=baseline"]
- ["dataset=compas,adult", "seed=0..19", "algorithm=private", "algorithm.epsilon=0.03,0.1,0.3,1.0,3.0,10.0,100.0"]
