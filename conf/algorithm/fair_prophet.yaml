_help_:
  summary: Fair for any distributions; earns half of the fair optimum
  text: >-
    Sets each candidate's bar so that every group gets its share p of the picks, whatever the order
    of arrival. It earns at least half of FairOpt.

_target_: fairsel.prophet.FairProphet
