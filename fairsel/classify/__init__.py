"""Fair classification: measures, and mitigations as scikit-learn estimators."""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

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
