"""Is this fairness result real, or is it the seed?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fairsel.core._checks import InputError, UnfitError
from fairsel.core._family import Experiment, Family, Terms
from fairsel.core._metric import Metric, MetricInfo, Outcome

__all__ = [
    "Experiment",
    "Family",
    "Files",
    "InputError",
    "Metric",
    "MetricInfo",
    "Outcome",
    "Terms",
    "UnfitError",
    "check_family",
    "run",
]

# These are imported when they are first used, since they need Hydra, pandas or Rich.
_LATER = {
    "Files": "fairsel.tables._files",
    "check_family": "fairsel.api._check_family",
    "run": "fairsel.api._run",
}

if TYPE_CHECKING:
    from fairsel.api._check_family import check_family
    from fairsel.api._run import run
    from fairsel.tables._files import Files
else:

    def __getattr__(name: str) -> Any:
        if name not in _LATER:
            raise AttributeError(f"module 'fairsel' has no attribute {name!r}")
        return getattr(import_module(_LATER[name]), name)
