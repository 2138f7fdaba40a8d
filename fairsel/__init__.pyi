from .api import check_family as check_family, run as run
from .core import (
    Experiment as Experiment,
    Family as Family,
    InputError as InputError,
    Metric as Metric,
    MetricInfo as MetricInfo,
    Outcome as Outcome,
    Terms as Terms,
    UnfitError as UnfitError,
)
from .tables import Files as Files
