"""The prophet problem with groups: values come from known distributions, and one may be taken."""

from fairsel.prophet._cfhov import CFHOV
from fairsel.prophet._contract import check_rule
from fairsel.prophet._distribution import Distribution
from fairsel.prophet._dp_optimal import DPOptimal
from fairsel.prophet._dp_published import DPPublished
from fairsel.prophet._ehks import EHKS
from fairsel.prophet._fair_iid import FairIID
from fairsel.prophet._fair_prophet import FairProphet
from fairsel.prophet._live import Live
from fairsel.prophet._notebook import exact, simulate
from fairsel.prophet._rule import Problem, Rule
from fairsel.prophet._sc import SC

__all__ = [
    "CFHOV",
    "EHKS",
    "SC",
    "DPOptimal",
    "DPPublished",
    "Distribution",
    "FairIID",
    "FairProphet",
    "Live",
    "Problem",
    "Rule",
    "check_rule",
    "exact",
    "simulate",
]
