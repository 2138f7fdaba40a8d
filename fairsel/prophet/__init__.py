"""The prophet problem with groups: values come from known distributions, for one seat or many."""

import lazy_loader

from fairsel.selection import Offline

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = [
    "CFHOV",
    "EHKS",
    "SC",
    "DPFair",
    "DPOptimal",
    "DPPublished",
    "DPSeats",
    "Distribution",
    "FairIID",
    "FairProphet",
    "FairSeats",
    "Live",
    "Offline",
    "Problem",
    "Rule",
    "Static",
    "check_rule",
    "exact",
    "simulate",
    "thresholds",
]
