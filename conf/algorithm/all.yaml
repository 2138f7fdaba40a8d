# Each standard algorithm that fits the dataset
secretary: [fair, sa, scsa]
prophet: [fair_prophet, fair_iid, sc, ehks, cfhov, dp_optimal, dp_published]
classify:
  [baseline, blind, reweighing, repair, mistreatment, reject_option, equalized_odds,
   equal_opportunity, audit]
