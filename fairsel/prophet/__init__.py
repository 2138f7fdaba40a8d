"""The prophet problem with groups: values come from known distributions, for one seat or many."""

from fairsel.prophet._contract import check_rule
from fairsel.prophet._live import Live
from fairsel.prophet._notebook import exact, simulate, thresholds
from fairsel.prophet._rule import Problem, Rule
from fairsel.prophet._rules import CFHOV, EHKS, SC, DPOptimal, DPPublished, FairIID, FairProphet
from fairsel.prophet.seats._dp import DPSeats
from fairsel.prophet.seats._fixed import FairSeats, Static
from fairsel.prophet.values._distribution import Distribution
from fairsel.selection._rule import Offline

__all__ = [
    "CFHOV",
    "EHKS",
    "SC",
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
