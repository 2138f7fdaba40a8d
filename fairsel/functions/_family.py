"""The family of plain functions. Each names its own metrics, so the family declares none."""

from fairsel.core import Family, Terms
from fairsel.functions._experiment import Experiment

FAMILY = Family(
    experiment=Experiment,
    algorithms=(),
    metrics={},
    headline=(),
    results_version=1,  # also of how `programs` reads metrics
    terms=Terms(
        instance="data_seed",
        noise="the function's own randomness",
        trials="calls",
        cause="the data that its data_seed draws",
        explained=(
            "Each run is one call of the function. A seed does two jobs: it is the data_seed, "
            "which is meant for drawing or splitting the data, and it seeds everything else. To "
            "tell the two apart, repeat each data_seed with several seeds."
        ),
    ),
)
