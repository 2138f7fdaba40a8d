"""Fair classification: measures, and mitigations as scikit-learn estimators."""

from fairsel.classify._adversarial import Adversarial
from fairsel.classify._baseline import Baseline, Blind
from fairsel.classify._causal import CausalProbes
from fairsel.classify._consistent import Consistent, ConsistentScores
from fairsel.classify._fairgan import FairGAN
from fairsel.classify._measures import measures
from fairsel.classify._mistreatment import Mistreatment
from fairsel.classify._private import Private
from fairsel.classify._reject import RejectOption
from fairsel.classify._release import release_audit
from fairsel.classify._repair import Repair
from fairsel.classify._reweighing import Reweighing
from fairsel.classify._thresholds import EqualizedOdds, EqualOpportunity

__all__ = [
    "Adversarial",
    "Baseline",
    "Blind",
    "CausalProbes",
    "Consistent",
    "ConsistentScores",
    "EqualOpportunity",
    "EqualizedOdds",
    "FairGAN",
    "Mistreatment",
    "Private",
    "RejectOption",
    "Repair",
    "Reweighing",
    "measures",
    "release_audit",
]
