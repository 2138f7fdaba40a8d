"""The columns of `results.csv`."""

from collections.abc import Collection
from typing import Any

SETTING = ["dataset", "algorithm", "setting"]
SEEDS = ["seed", "data_seed"]
KEY = ["metric", "group"]
STEP = "step"  # of `curves.csv`
COUNTS = [*SEEDS, "trials"]
FIGURES = ["value", "se", "exact", "total"]

# In a file, the swept keys follow RUN. The two descriptions end a row, and format 3 added them.
RUN = ["run_id", *SETTING, *SEEDS, "engine", "trials"]
ABOUT_DESIGN = ["held_out", "same_decisions", "looks"]
ABOUT_RUN = ["family", "status", "failure", "changed", "defaults", *ABOUT_DESIGN]
ABOUT_METRIC = ["better", "range_low", "range_high", "headline", "definition"]
DESCRIPTIONS = [*ABOUT_RUN, *ABOUT_METRIC]
DESCRIBING_NUMBERS = [*ABOUT_DESIGN, "range_low", "range_high", "headline"]

FINISHED, FAILED = "finished", "failed"


def is_swept(column: Any) -> bool:
    return str(column).startswith(("dataset.", "algorithm.", "config."))


def descriptions_among(names: Collection[str]) -> list[str]:
    """Those that describe the runs. In another tool's table, such names mean something else."""
    is_ours = "family" in names and "status" in names and "exact" in names
    return [name for name in DESCRIPTIONS if name in names and is_ours]
