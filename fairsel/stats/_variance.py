"""The variance over seeds, split among the instance, the method's own randomness and noise."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import fdtrc, gammaincc

from fairsel.stats._sample import Sample, average, divide, variance

# The least standard deviation between instances that could matter. Below it, 95% of instances lie
# within one percentage point of each other or, for a metric with no bounds, within 1% of its mean.
FLOOR = 0.0025
_SPARSE = 10  # counts for each instance, below which the F test cannot be trusted


class Split(NamedTuple):
    """Variances of one metric and group. NaN is undefined."""

    observed: float
    instance: float  # with the method's part in it, if that is undefined
    method: float  # what the seed does on one instance, beyond the noise
    noise: float  # from counting a limited number of trials
    basis: str  # "exact", "repeats", "se", or empty if the runs cannot tell
    p_value: float  # that the instance adds nothing; NaN where no test was needed or possible
    p_method: float  # that the method adds nothing
    floor: float  # FLOOR, in this metric's units

    @property
    def deviations(self) -> list[float]:
        """The standard deviations: observed, and then of each part."""
        return [math.sqrt(x) for x in (self.observed, self.instance, self.method, self.noise)]

    @property
    def explained(self) -> float:
        """The sum of the parts that are known."""
        return float(np.nansum([self.instance, self.method, self.noise]))

    @property
    def instance_share(self) -> float:
        return self.instance / self.explained if self.explained > 0 else math.nan


@np.errstate(over="ignore", invalid="ignore")  # the squares of values that have diverged
def splits(sample: Sample) -> list[Split]:
    """Split each column's variance.

    That is done by the exact law if it is known, else by repeated data seeds, else by standard
    errors.
    """
    k, runs = sample.instances, sample.runs
    means = sample.mean_by_instance(sample.value)
    residuals = np.nansum((sample.value - means[sample.instance]) ** 2, axis=0)
    within = divide(residuals, runs - k)
    has_se = np.isfinite(sample.noise)
    enough_repeats = (runs > k) & ((runs >= 2 * k) | ~has_se)
    basis = np.select(
        [runs < 2, sample.has_law & has_se, enough_repeats, has_se],
        ["", "exact", "repeats", "se"],
        "",
    )
    by_law, by_repeats = basis == "exact", basis == "repeats"
    # Repeats on the same rows count the same cases, so noise shows only between splits.
    fixed_rows = by_repeats & sample.reuses_rows
    noise = np.where(fixed_rows & (k == 1), 0, sample.noise)
    beyond_noise = np.maximum(within - np.where(fixed_rows, 0, np.nan_to_num(noise)), 0)
    method = np.select([by_law, by_repeats], [0, beyond_noise], np.nan)
    repeats = divide(1, average(divide(1, sample.repeats)))
    of_a_run = np.where(by_repeats, within, noise)
    of_a_run += np.where(fixed_rows, repeats * np.nan_to_num(noise), 0)

    instance = np.where(
        by_law,
        variance(sample.mean_by_instance(sample.exact)),
        np.maximum(variance(means) - of_a_run / repeats, 0),
    )
    instance = np.where(instance < (1e-12 * sample.mean) ** 2, 0, instance)  # rounding
    instance = np.where((basis != "") & (k > 1), instance, np.nan)

    squares = np.nansum(sample.repeats * (means - sample.mean) ** 2, axis=0)
    by_counts, events = _count_test(sample)
    by_f = fdtrc(k - 1, runs - k, divide(squares, of_a_run * (k - 1)))
    by_se = _dispersion_tail(divide(squares, of_a_run), k, _effective_events(sample))
    is_sparse = ~(by_repeats & (events >= _SPARSE * k)) & ~fixed_rows
    p = np.select(
        [
            sample.is_count & is_sparse,
            ~(of_a_run > 0),
            by_repeats & ~(fixed_rows & (noise > within)),
        ],
        [by_counts, np.where(instance > 0, 0, 1), by_f],
        by_se,
    )
    p = np.where((k > 1) & ~by_law & (basis != ""), p, np.nan)
    events = np.where(sample.is_count, events, _effective_events(sample))
    p_method = _dispersion_tail(divide(residuals, noise), runs - k + 1, events)
    p_method = np.where(fixed_rows | ~(noise > 0), np.where(method > 0, 0, 1), p_method)
    is_bounded = np.isfinite(sample.limits).all(axis=0)
    floor = FLOOR * np.where(is_bounded, 1, np.abs(sample.mean))
    columns = (variance(sample.value), instance, method, noise, basis, p, p_method, floor)
    return [Split(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _count_test(sample: Sample) -> tuple[np.ndarray, np.ndarray]:
    """Pearson's test that all instances have one rate, and the count of the rarer outcome."""
    m = sample.sum_by_instance(sample.denominators)
    hits = np.rint(sample.sum_by_instance(sample.value * sample.denominators))
    total = m.sum(axis=0)
    rate = divide(hits.sum(axis=0), total)
    events, unit = total * np.minimum(rate, 1 - rate), rate * (1 - rate)
    statistic = np.nansum(divide((hits - m * rate) ** 2, m * unit), axis=0)
    half_step = divide(sample.instances, total * unit)  # the statistic moves on a lattice
    return _dispersion_tail(statistic - half_step, sample.instances, events), events


def _effective_events(sample: Sample) -> np.ndarray:
    """How many events each mean rests on, judged by how much its standard error varies."""
    squares = sample.se**2
    unevenness = np.nansum((squares - average(squares)) ** 2, axis=0)
    return np.fmin(divide(np.nansum(squares, axis=0) ** 2, unevenness), 1e12)


def _dispersion_tail(statistic: np.ndarray, cells: np.ndarray, events: np.ndarray) -> np.ndarray:
    """The upper tail of Pearson's X² for `events` spread evenly over `cells`.

    χ² raises far too many alarms when events are few. This is the gamma distribution with the
    first three exact moments (Haldane 1937), which becomes χ² as they grow.
    """
    usable = (cells > 1) & (events > 1.5)
    df, n = np.where(usable, cells - 1, np.nan), np.where(usable, events, np.nan)
    second = 2 * df * (n - 1) / n
    scale = np.maximum((df + 2 * n - 5) / n, 1)
    shape = second / scale**2
    return np.where(usable, gammaincc(shape, np.maximum((statistic - df) / scale + shape, 0)), 1)
