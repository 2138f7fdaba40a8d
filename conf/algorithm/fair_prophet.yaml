# Fair for any distributions; earns half of the fair optimum
_target_: fairsel.prophet.FairProphet
