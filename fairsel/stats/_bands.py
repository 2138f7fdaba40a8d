"""The mean of some runs' curves, with a band for each step alone and one for all steps at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fairsel.core import Curve
from fairsel.results import Key, Setting
from fairsel.stats._intervals import quantile
from fairsel.stats._sample import Sample, average, divide, safe_scale
from fairsel.stats._verdict import ALPHA

_ROUNDING = 1e-13  # as a part of the largest value


class Band(NamedTuple):
    """Each array has an item for each step. NaN is undefined."""

    steps: np.ndarray
    mean: np.ndarray
    low: np.ndarray  # with `high`, the simultaneous band: it covers all steps at once
    high: np.ndarray
    pointwise_low: np.ndarray  # covers one step that was chosen beforehand
    pointwise_high: np.ndarray
    runs: np.ndarray  # that have a value


class Aligned(NamedTuple):
    """A setting's curves on some steps. A unit is a data seed if there are several, else a seed."""

    units: np.ndarray  # that have a curve
    values: np.ndarray  # a row for each of those, and a column for each step
    runs: np.ndarray  # that have a value at each step


def curves_of(setting: Setting, key: Key) -> list[Curve]:
    return [curve for curve in setting.curves.get(key, ()) if curve]


def common_steps(curves: Sequence[Curve]) -> np.ndarray:
    """All their steps or, if each run has its own, as many of them as the longest run has."""
    distinct = {id(curve.steps): curve.steps for curve in curves}
    steps = np.unique(np.concatenate(list(distinct.values())))
    longest = max(len(curve.steps) for curve in curves)
    if len(steps) <= 2 * longest:
        return steps
    return steps[np.linspace(0, len(steps) - 1, longest).astype(int)]


def read_at(curve: Curve, steps: np.ndarray) -> np.ndarray:
    """Interpolated between its own steps, and undefined beyond them."""
    return np.interp(steps, curve.steps, curve.values, left=np.nan, right=np.nan)


def aligned(setting: Setting, key: Key, steps: np.ndarray) -> Aligned:
    rows = [i for i, curve in enumerate(setting.curves[key]) if curve]
    values = np.array([read_at(curve, steps) for curve in curves_of(setting, key)])
    units, unit = np.unique(Sample.of(setting).unit_of_each_run[rows], return_inverse=True)
    runs = np.isfinite(values).sum(axis=0)
    if len(units) == len(rows):
        return Aligned(units, values[np.argsort(unit)], runs)
    return Aligned(units, np.array([average(values[unit == u]) for u in range(len(units))]), runs)


def band_of(setting: Setting, key: Key) -> Band:
    """The setting's mean curve and its bands, at the steps where some run has a value."""
    steps = common_steps(curves_of(setting, key))
    _, values, runs = aligned(setting, key, steps)
    return band(steps[runs > 0], [values[:, runs > 0]])._replace(runs=runs[runs > 0])


def band(steps: np.ndarray, samples: Sequence[np.ndarray], alpha: float = ALPHA) -> Band:
    """For the sum of the means of independent samples, each with a row for each unit.

    `runs` is that of the smallest sample, which also gives the degrees of freedom.
    """
    scale = safe_scale(*samples)
    counts = [np.isfinite(x).sum(axis=0) for x in samples]
    means = [average(x / scale) for x in samples]
    parts = zip(samples, means, counts, strict=True)
    residuals = np.vstack([divide(x / scale - m, np.sqrt(n * (n - 1))) for x, m, n in parts])
    length = np.sqrt(np.nansum(residuals**2, axis=0))
    n = np.min(counts, axis=0)
    varies = (length > _ROUNDING) & (n > 1)
    # Seeds that agree at one step, but not at others, may do so by luck.
    se = np.where(varies, length * scale, (length * scale)[varies].min() if varies.any() else 0)
    level = _pointwise_level(residuals[:, varies] / length[varies], n[varies] - 1, alpha)
    freedoms, place = np.unique(n - 1, return_inverse=True)
    with np.errstate(over="ignore"):
        wide, narrow = (se * quantile(freedoms, x)[place] for x in (level, alpha))
        mean = np.sum(means, axis=0) * scale
        return Band(steps, mean, mean - wide, mean + wide, mean - narrow, mean + narrow, n)


def _pointwise_level(directions: np.ndarray, freedom: np.ndarray, alpha: float) -> float:
    """The level for each step at which all the steps together miss with at most the chance `alpha`.

    Each column is a step's residuals as a unit vector. A stretch of steps that have the same runs
    misses with at most the lesser of Bonferroni's bound and that of Hotelling's (1939) tube, which
    grows with the angles between neighbouring steps.
    """
    if len(freedom) < 2:
        return alpha
    present, directions = np.isfinite(directions), np.nan_to_num(directions)
    is_first = np.r_[True, (present[:, 1:] != present[:, :-1]).any(axis=0)]
    angles = np.arccos(np.clip((directions[:, 1:] * directions[:, :-1]).sum(axis=0), -1, 1))
    stretch = np.cumsum(is_first) - 1
    lengths = np.bincount(stretch, np.where(is_first, 0, np.r_[0, angles]))
    sizes, freedom = np.bincount(stretch), freedom[is_first]

    def excess(log_level: float) -> float:
        level = np.exp(log_level)
        c = quantile(freedom, level)
        tube = level + lengths / np.pi * (1 + c**2 / freedom) ** (-(freedom - 1) / 2)
        return float(np.minimum(tube, sizes * level).sum()) - alpha

    from scipy.optimize import brentq  # slow to import, and only curves need it

    return float(np.exp(brentq(excess, np.log(alpha / len(stretch) / 2), np.log(1.5 * alpha))))
