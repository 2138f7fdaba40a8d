"""Fair classification: measures, and mitigations as scikit-learn estimators."""

from fairsel.classify._baseline import Baseline, Blind
from fairsel.classify._measures import measures
from fairsel.classify._mistreatment import Mistreatment
from fairsel.classify._reject import RejectOption
from fairsel.classify._repair import Repair
from fairsel.classify._reweighing import Reweighing
from fairsel.classify._thresholds import EqualizedOdds, EqualOpportunity

__all__ = [
    "Baseline",
    "Blind",
    "EqualOpportunity",
    "EqualizedOdds",
    "Mistreatment",
    "RejectOption",
    "Repair",
    "Reweighing",
    "measures",
]
