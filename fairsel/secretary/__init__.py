"""The secretary problem with groups: candidates come in random order, for one seat or many."""

import lazy_loader

from fairsel.selection import Offline

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = [
    "SA",
    "SCSA",
    "Diverse",
    "Fair",
    "FairShares",
    "Kleinberg",
    "LearnedDynkin",
    "Live",
    "Offline",
    "Optimistic",
    "Pegging",
    "Problem",
    "Quota",
    "Rule",
    "SingleRef",
    "Virtual",
    "check_rule",
    "exact",
    "simulate",
    "thresholds",
]
