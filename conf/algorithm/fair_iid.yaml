_help_:
  summary: Fair for identical distributions; earns two thirds of the fair optimum
  text: >-
    Sets each candidate's bar so that the order of arrival favours nobody. It needs candidates whose
    values are drawn alike, and then earns two thirds of FairOpt.

_target_: fairsel.prophet.FairIID
