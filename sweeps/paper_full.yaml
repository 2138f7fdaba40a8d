- ["dataset=synthetic_equal,synthetic_general,bank,pokec,ufrgs", "seed=0..19"]
- ["dataset=uniform", "seed=0..19"]
- ["dataset=binomial", "dataset.atoms=split,accept", "seed=0..19"]
# Is it the values or the number of groups that shrinks the gain on UFRGS?
- ["dataset=ufrgs", "dataset.shuffle=true", "algorithm=fair,scsa", "seed=0..19"]
- ["dataset=bank", "dataset.edges=[40]", "algorithm=fair,scsa", "seed=0..19"]
- ["dataset=pokec_full", "seed=0..19"]
