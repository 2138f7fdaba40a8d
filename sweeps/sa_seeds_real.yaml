# The same question on Bank, Pokec and UFRGS, each fixed and subsampled
- - dataset=bank,pokec,ufrgs
  - dataset.subsample=1.0,0.8
  - algorithm=fair,sa,scsa
  - seed=0..49
