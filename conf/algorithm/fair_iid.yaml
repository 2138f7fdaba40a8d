# Fair for identical distributions; earns two thirds
_target_: fairsel.prophet.FairIID
