"""Fair classification: measures, and mitigations as scikit-learn estimators."""

from fairsel.classify._baseline import Baseline, Blind

__all__ = [
    "Baseline",
    "Blind",
]
