"""The secretary problem with groups: candidates come in random order, for one seat or many."""

from fairsel.secretary._contract import check_rule
from fairsel.secretary._live import Live
from fairsel.secretary._notebook import exact, simulate, thresholds
from fairsel.secretary._rule import Problem, Rule
from fairsel.secretary.rules._predictions import LearnedDynkin, Pegging
from fairsel.secretary.rules._thresholds import SA, SCSA, Fair, FairShares
from fairsel.secretary.seats._rules import Diverse, Kleinberg, Optimistic, Quota, SingleRef, Virtual
from fairsel.selection._rule import Offline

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
