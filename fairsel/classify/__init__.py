"""Fair classification: measures, and mitigations as scikit-learn estimators."""

from fairsel.classify.causal._counterfactual import CausalProbes
from fairsel.classify.constrained._mistreatment import Mistreatment
from fairsel.classify.fitting._baseline import Baseline, Blind
from fairsel.classify.measuring._measures import measures
from fairsel.classify.neural._adversarial import Adversarial
from fairsel.classify.neural._fairgan import FairGAN
from fairsel.classify.postprocessing._consistent import Consistent, ConsistentScores
from fairsel.classify.postprocessing._equalized_odds import EqualizedOdds, EqualOpportunity
from fairsel.classify.postprocessing._reject import RejectOption
from fairsel.classify.preprocessing._repair import Repair
from fairsel.classify.preprocessing._reweighing import Reweighing
from fairsel.classify.privacy._private import Private
from fairsel.classify.privacy._release import release_audit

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
