"""The names that other packages may use."""

from ._contract import check_rule as check_rule
from ._live import Live as Live
from ._notebook import exact as exact, simulate as simulate, thresholds as thresholds
from ._rule import Problem as Problem, Rule as Rule
from ._rules import (
    CFHOV as CFHOV,
    EHKS as EHKS,
    SC as SC,
    DPFair as DPFair,
    DPOptimal as DPOptimal,
    DPPublished as DPPublished,
    FairIID as FairIID,
    FairProphet as FairProphet,
)
from .seats._dp import DPSeats as DPSeats
from .seats._fixed import FairSeats as FairSeats, Static as Static
from .values._distribution import Distribution as Distribution
