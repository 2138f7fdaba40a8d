"""The figures that were published, and the cases of a sweep that repeat their experiments.

The paper is Correa, Cristi, Dütting and Norouzi-Fard (ICML 2021), as quoted in Tables 1 and 2 of
the replication, van der Mast et al. (ReScience C, 2022).
"""

import math
from typing import Any, NamedTuple

from fairsel.report import Case, Runs

STUDIES = ("paper", "paper_full")


class Published(NamedTuple):
    paper: float = math.nan
    replication: float = math.nan


# Fair ÷ SCSA, by dataset
RATIOS = {
    "pick_rate": {
        "synthetic_equal": Published(1.305, 1.326),
        "synthetic_general": Published(1.309, 1.334),
        "bank": Published(1.347, 1.377),
        "pokec": Published(1.373, 1.368),
        "pokec_full": Published(1.373),
        "ufrgs": Published(replication=1.192),
    },
    "max_rate": {
        "synthetic_equal": Published(1.721, 1.685),
        "synthetic_general": Published(1.630, 1.666),
        "bank": Published(1.760, 1.812),
        "pokec": Published(1.756, 1.810),
        "pokec_full": Published(1.756),
        "ufrgs": Published(replication=1.364),
    },
}

# The mean value picked, by rule
VALUES = {
    "uniform": {
        "fair_prophet": Published(0.501, 0.497),
        "fair_iid": Published(0.661, 0.654),
        "sc": Published(0.499, 0.494),
        "ehks": Published(0.631, 0.625),
        "cfhov": Published(0.752, 0.755),
        "dp_published": Published(0.751, 0.752),
        "dp_optimal": Published(),
    },
    "binomial": {
        "fair_prophet": Published(0.297, 0.273),
        "fair_iid": Published(0.389, 0.364),
        "sc": Published(0.227, 0.253),
        "ehks": Published(0.362, 0.339),
        "cfhov": Published(0.513, 0.408),
        "dp_published": Published(0.429, 0.340),
        "dp_optimal": Published(),
    },
}

SECRETARY = list(RATIOS["pick_rate"])
PROPHET_RULES = list(VALUES["uniform"])


def trials(dataset: str) -> Published:
    """The trials behind each published figure."""
    if dataset.startswith("pokec"):
        return Published(1_000_000, 40_000)
    return Published(50_000, 50_000) if dataset in VALUES else Published(20_000, 20_000)


def find(runs: Runs, dataset: str, algorithm: str, **keys: Any) -> Case | None:
    """The case with these `dataset.*` keys set, and no other change to the experiment."""
    wanted = {f"dataset.{key}": value for key, value in keys.items()}
    for case in runs.cases():
        changed = {key: x for key, x in case.first.changed.items() if "." in key}
        if (case.dataset, case.algorithm, changed) == (dataset, algorithm, wanted):
            return case
    return None
