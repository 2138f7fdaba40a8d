"""Each column of a sample over its seeds: the mean with its interval, and the spread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import betaincinv, ndtri, stdtrit

from fairsel.stats._between import compared_groups, ratio_intervals
from fairsel.stats._intervals import clopper_pearson, largest_difference
from fairsel.stats._sample import Sample, average, divide, variance

TAIL = 0.025  # on each side of a 95% interval
Z = float(ndtri(1 - TAIL))
_LEVELS = np.array([0.05, 0.25, 0.5, 0.75, 0.95])
_ERRATIC = 25  # times the variance that noise explains
_ROUNDING = 1e-10  # as a part of the value


class Summary(NamedTuple):
    """One metric and group over the seeds. NaN is undefined, as the spread of one run is."""

    runs: int  # that have a value
    undefined: int  # that have none, or failed
    mean: float
    low: float
    high: float
    exact: float  # averaged over the same instances
    sd: float
    min: float
    q05: float
    q25: float
    median: float
    q75: float
    q95: float
    max: float
    min_seed: int | None
    max_seed: int | None
    min_data_seed: int | None
    max_data_seed: int | None

    @property
    def estimate(self) -> tuple[float, float, float]:
        """The mean and its 95% interval."""
        return self.mean, self.low, self.high


def summaries(sample: Sample) -> list[Summary]:
    y, runs = sample.value, sample.runs
    lowest = np.where(sample.defined, y, np.inf).argmin(axis=0)
    highest = np.where(sample.defined, y, -np.inf).argmax(axis=0)
    columns = [
        runs,
        len(y) + len(sample.failed) - runs,
        *mean_interval(sample),
        average(sample.mean_by_instance(sample.exact)),
        np.sqrt(variance(y)),
        np.fmin.reduce(y),
        *_quantiles(sample),
        np.fmax.reduce(y),
    ]
    for seeds in (sample.seeds, sample.data_seeds):
        for rows in (lowest, highest):
            columns.append(np.where(runs > 0, seeds[rows].astype(object), np.array(None)))
    return [Summary(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _quantiles(sample: Sample) -> np.ndarray:
    """What `np.nanquantile` gives, without its slow loop over the columns."""
    ordered = np.sort(sample.value, axis=0)
    place = _LEVELS[:, None] * np.maximum(sample.runs - 1, 0)
    below = np.take_along_axis(ordered, np.floor(place).astype(int), axis=0)
    above = np.take_along_axis(ordered, np.ceil(place).astype(int), axis=0)
    return below + (above - below) * (place % 1)


def differs_by_noise_alone(sample: Sample) -> np.ndarray:
    """Where the exact law says that the runs differ by noise alone."""
    drift = np.fmax.reduce(sample.exact) - np.fmin.reduce(sample.exact)
    return sample.has_law & (drift <= 1e-3 * np.sqrt(sample.noise))


def mean_interval(sample: Sample) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean over instances, and its 95% interval, within the metric's range."""
    mean, low, high = unlimited_interval(sample)
    low = low - upward_bias(sample)
    return mean, np.clip(low, *sample.limits), np.clip(high, *sample.limits)


def upward_bias(sample: Sample) -> np.ndarray:
    """The most that noise may have added to the mean of a gap, which it can only raise.

    The true mean gap lies between the gap of the groups' mean rates and the mean gap measured
    (Jensen). Nor can noise add more than the gap that it would make alone.
    """
    bias, spread = np.zeros(len(sample.keys)), variance(sample.units)
    for j, info in enumerate(sample.info):
        if info.distance_in and (shares := _columns(sample, [info.distance_in])).size:
            bias[j] = np.nansum(np.sqrt(sample.noise[shares])) / 2
        elif info.gap_in and spread[j] > 0 and (rates := _columns(sample, info.gap_in)).size:
            units = sample.units[np.isfinite(sample.units[:, j])]
            n, (first, second) = len(units), np.triu_indices(rates.shape[1], 1)
            gaps = units[:, rates[:, first].ravel()] - units[:, rates[:, second].ravel()]
            reach = stdtrit(n - 1, 1 - TAIL / gaps.shape[1]) * np.sqrt(variance(gaps) / n)
            least = np.fmax.reduce(np.abs(average(gaps)) - reach, initial=0)
            students = units[:, j].mean() - stdtrit(n - 1, 1 - TAIL) * np.sqrt(spread[j] / n)
            # Rounding must not leave a lower end of 1e-18, which would rule out a gap of 0.
            excess = max(students * (1 + _ROUNDING) - least, 0)
            bias[j] = np.fmin(excess, np.sqrt(2 * sample.noise[rates].sum()))
    return bias


def _columns(sample: Sample, rates: Sequence[str]) -> np.ndarray:
    """A row for each rate and a column for each compared group. Empty if any is lacking."""
    groups = compared_groups(sample, rates[0])
    if len(groups) < 2 or any((rate, g) not in sample.column for rate in rates for g in groups):
        return np.empty((0, 0), int)
    return np.array([[sample.column[rate, group] for group in groups] for rate in rates])


def unlimited_interval(sample: Sample) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean and its 95% interval, before that is cut to the metric's range.

    That is Student's t over the independent units. The standard errors are used where they are
    all there is to know: for runs that do not differ, or differ by noise alone. A rate gets the
    Clopper-Pearson interval at its effective sample size (Korn and Graubard 1998), which stays
    honest near 0 and 1. A gap that is the same in every run rests on the groups' counts.
    """
    units = sample.units
    n, mean = np.isfinite(units).sum(axis=0), average(units)
    t = stdtrit(np.where(n > 1, n - 1, np.nan), 1 - TAIL)
    spread = variance(units)
    steady = differs_by_noise_alone(sample) & np.isfinite(sample.noise)
    if sample.same_decisions:
        spread = np.zeros_like(spread)  # its seeds draw no new data
    if sample.are_folds:  # Nadeau and Bengio (2003); a difference inherits this from the two means
        spread = spread * (1 + n * sample.held_out / (1 - sample.held_out))
    half = np.select(
        [steady, spread > 0, np.isfinite(sample.noise)],
        [
            Z * np.sqrt(divide(sample.noise, sample.runs)),
            t * np.sqrt(divide(spread, n)),
            Z * np.sqrt(sample.noise),
        ],
        t * spread,
    )
    if sample.is_one_table:
        # An error of zero from one table means too few cases, not a sure value.
        half = np.where((half > 1e-12 * np.abs(mean)) | sample.has_law, half, np.nan)
    counted = np.nansum(sample.denominators, axis=0)
    rate = np.where(sample.is_rate, mean, np.nan)
    implied = divide(Z**2 * rate * (1 - rate), np.where(sample.is_rate, half, np.nan) ** 2)
    alone = average(sample.denominators)
    size = np.select([steady, spread > 0], [counted, np.fmin(counted, implied)], alone)
    size = np.where(sample.is_outcome, n, size)
    as_rate = np.where(np.isnan(mean * size), np.nan, clopper_pearson(mean, size, TAIL))
    low, high = np.where(sample.is_rate | sample.is_outcome, as_rate, [mean - half, mean + half])

    excess = sample.max_over_groups(divide(spread, sample.noise))
    erratic = sample.is_count & (excess > _ERRATIC) & sample.instance.any()
    if erratic.any():
        ceiling = sample.max_over_groups(np.fmax.reduce(sample.value))
        bounds = _with_unseen_instance(mean, spread, n, np.minimum(ceiling, 1))
        low = np.where(erratic, np.fmin(low, bounds[0]), low)
        high = np.where(erratic, np.fmax(high, bounds[1]), high)
    for j, info in enumerate(sample.info):
        if info.gap_in and sample.runs[j] and not spread[j] > 0:
            low[j], high[j] = _gap_interval(sample, j)
    for j, ends in ratio_intervals(sample, 1 - 2 * TAIL).items():
        if not spread[j] > 0:
            low[j], high[j] = ends
    return mean, low, high


def _gap_interval(sample: Sample, column: int) -> tuple[float, float]:
    """From the counts of the gap's first run. Undefined if the sample lacks them."""
    run = sample.defined[:, column].argmax()
    if not (columns := _columns(sample, sample.info[column].gap_in)).size:
        return np.nan, np.nan
    value, total = sample.value[run, columns], sample.total[run, columns]
    if not np.isclose(np.ptp(value, axis=1).max(), sample.value[run, column]):
        return np.nan, np.nan  # a group that sets the gap is missing
    return largest_difference(value * total, total, 1 - 2 * TAIL)


def _with_unseen_instance(
    mean: np.ndarray, spread: np.ndarray, n: np.ndarray, ceiling: np.ndarray
) -> list[np.ndarray]:
    """Bounds for a rate that rare instances can move far, as they can a small group's.

    The seeds run may hold no such instance, so each bound allows for one more: at 0, or at the
    most that any group reached. This is Gaffke's (2005) bound, a quantile of the mean under flat
    Dirichlet weights, with a beta distribution fitted to its first two moments.
    """
    bounds = []
    for extra, level in ((0 * ceiling, TAIL), (ceiling, 1 - TAIL)):
        centre = (n * mean + extra) / (n + 1)
        squares = (n - 1) * spread + n / (n + 1) * (extra - mean) ** 2
        size = divide(centre * (1 - centre), squares / ((n + 1) * (n + 2))) - 1
        bounds.append(betaincinv(centre * size, (1 - centre) * size, level))
    return bounds
