"""How many seeds, or how many trials, would give a 95% interval of a chosen width."""

import math
from typing import NamedTuple

import numpy as np

from fairsel.core._checks import MAX_RUNS, MAX_TRIALS
from fairsel.stats._means import TAIL, Z
from fairsel.stats._sample import Sample
from fairsel.stats._variance import Split


class Needed(NamedTuple):
    """NaN where the runs cannot tell, or where no number that can be run would do."""

    seeds: float  # at the present trials, for the mean over instances
    trials: float  # for one run's value on its own instance


def needed(sample: Sample, column: int, split: Split, precision: float) -> Needed:
    """What gives one column of the sample an interval of ± `precision`."""
    scale, trials_run = (Z / precision) ** 2, float(sample.trials.mean())
    # Student's t needs a few more seeds than the normal distribution does (Guenther 1981).
    allowance_for_t = Z**2 / 2 if split.instance > 0 or split.basis != "exact" else 0
    seeds = scale * _variance_of_a_seed(sample, split) + allowance_for_t
    trials = scale * split.noise * trials_run
    if sample.is_rate[column]:
        # A rate needs enough trials that a count of zero would bound it by `precision`.
        fewest_runs = -math.log(TAIL) / precision / np.nanmean(sample.denominators[:, column])
        seeds = np.maximum(seeds, fewest_runs)
        trials = np.maximum(trials, fewest_runs * trials_run)
    if sample.reuses_rows and split.basis == "repeats":
        trials = math.nan  # this noise is the method's own, which more rows need not shrink
    most_trials = trials_run if sample.reuses_rows else MAX_TRIALS
    return Needed(_count_up_to(seeds, MAX_RUNS), _count_up_to(trials, most_trials))


def _variance_of_a_seed(sample: Sample, split: Split) -> float:
    if sample.is_one_table or (split.observed == 0 and split.basis != "exact"):
        return math.nan  # more runs that do not differ leave the interval as it is
    if not split.basis or (sample.reuses_rows and split.basis == "se"):
        return split.observed  # splits share rows, so they vary less than their errors say
    return split.instance + split.noise


def _count_up_to(count: float, most: float) -> float:
    return float(max(math.ceil(count), 1)) if count <= most else math.nan
