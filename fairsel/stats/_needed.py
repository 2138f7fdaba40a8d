"""How many seeds, or how many trials, would give an interval of a chosen width, or a verdict."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import ncfdtr, ndtri, stdtrit

from fairsel.core import MAX_RUNS, MAX_TRIALS
from fairsel.stats._means import TAIL, Z
from fairsel.stats._sample import Sample, divide
from fairsel.stats._variance import Split
from fairsel.stats._verdict import ALPHA

POWER = 0.8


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
    if split.basis == "repeats" and (sample.reuses_rows or not split.method <= split.noise):
        trials = math.nan  # the method's own randomness, which more trials need not shrink
    most_trials = trials_run if sample.reuses_rows else MAX_TRIALS
    return Needed(_count_up_to(seeds, MAX_RUNS), _count_up_to(trials, most_trials))


def _variance_of_a_seed(sample: Sample, split: Split) -> float:
    if sample.is_one_table or (split.observed == 0 and split.basis != "exact"):
        return math.nan  # more runs that do not differ leave the interval as it is
    if not split.basis or sample.reuses_rows:
        return split.observed  # splits share rows, so they vary less than their errors say
    return split.explained


def seeds_for_power(effect: np.ndarray, alpha: float = ALPHA) -> np.ndarray:
    """The fewest seeds with which the paired test finds a mean of `effect` standard deviations.

    NaN if no sweep could run that many.
    """
    effect = np.minimum(effect, 100)  # two seeds are enough long before that
    by_normal = divide((ndtri(1 - alpha / 2) + ndtri(POWER)) ** 2, effect**2)
    by_normal = np.where(by_normal <= MAX_RUNS, by_normal, np.nan)
    n = np.maximum(np.floor(by_normal) + np.arange(12)[:, None], 2)  # Student's t needs a few more
    power = 1 - ncfdtr(1, n - 1, n * effect**2, stdtrit(n - 1, 1 - alpha / 2) ** 2)
    return np.fmin.reduce(np.where(power >= POWER, n, np.nan))


def _count_up_to(count: float, most: float) -> float:
    return float(max(math.ceil(count), 1)) if count <= most else math.nan
