"""The names that other packages may use."""

from ._contract import check_rule as check_rule
from ._live import Live as Live
from ._notebook import exact as exact, simulate as simulate, thresholds as thresholds
from ._rule import Problem as Problem, Rule as Rule
from .rules._predictions import LearnedDynkin as LearnedDynkin, Pegging as Pegging
from .rules._thresholds import SA as SA, SCSA as SCSA, Fair as Fair, FairShares as FairShares
from .seats._rules import (
    Diverse as Diverse,
    Kleinberg as Kleinberg,
    Optimistic as Optimistic,
    Quota as Quota,
    SingleRef as SingleRef,
    Virtual as Virtual,
)
