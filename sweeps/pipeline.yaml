# From scores to selection: each mitigation's scores feed each secretary rule
- - "dataset=scored"
  - "dataset.source=compas"
  - "dataset.model=baseline,blind,reweighing,repair,mistreatment,reject_option,equalized_odds,equal_opportunity"
  - "algorithm=sa,scsa,fair"
  - "seed=0..19"
