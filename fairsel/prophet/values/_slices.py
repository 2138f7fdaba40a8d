"""Any distribution as a finite table, so that one piece of arithmetic serves them all."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.special import expit

from fairsel.core import InputError

_WIDEST = 2**20  # whole numbers on each side of a discrete distribution's mean
_INFINITE_MEAN = "its mean is infinite or undefined, or its tail is too heavy to compute"


class Cells(NamedTuple):
    """Slices of a distribution, best first. An atom is a cell whose two edges are equal."""

    tails: np.ndarray  # the chance of all cells before each one, and then 1
    means: np.ndarray
    highs: np.ndarray
    lows: np.ndarray


def atoms(values: np.ndarray, weights: np.ndarray) -> Cells:
    """The table of distinct, rising `values`."""
    falling = np.ascontiguousarray(values[weights > 0][::-1], dtype=float)
    totals = np.cumsum(weights[weights > 0][::-1])
    return Cells(np.append(0, totals / totals[-1]), falling, falling, falling)


def lattice(frozen: Any) -> tuple[np.ndarray, np.ndarray]:
    """The values and chances of a discrete SciPy distribution.

    A tail too long to list becomes one value, placed so that the mean stays exact.
    """
    if hasattr(frozen.dist, "xk"):
        return frozen.dist.xk, frozen.dist.pk
    if not math.isfinite(mean := float(frozen.mean())):
        raise InputError(_INFINITE_MEAN)
    low, high = frozen.support()
    for reach in (2**6, 2**10, 2**14, 2**17, _WIDEST):
        values = np.arange(max(low, mean // 1 - reach), min(high, mean // 1 + reach) + 1, 1.0)
        chances = frozen.pmf(values)
        missing = 1 - chances.sum()
        beyond = frozen.pmf([values[0] - 1, values[-1] + 1])
        if missing < 1e-6 and beyond.max() < 1e-24:
            return values[chances > 1e-30], chances[chances > 1e-30]
    if not missing < 1e-6:
        raise InputError(f"it takes over {_WIDEST:,} values; use a continuous distribution")
    missing = max(missing, 1e-18)
    far = max((mean - values @ chances) / missing, values[-1] + 1)
    return np.append(values, far), np.append(chances, missing)


def slices(frozen: Any) -> Cells:
    """About 17,000 cells of a continuous SciPy distribution, which give sums to six digits.

    The cells are even in t = logit(chance of a higher value), so they shrink towards both tails.
    """
    bottom, top = frozen.support()
    first = -_trusted_depth(frozen.isf, frozen.sf, top, (69, 34, 25))
    last = _trusted_depth(frozen.ppf, frozen.cdf, bottom, (25,))
    quantile = _quantile_spline(frozen, first, last)
    t = np.union1d(_steps(first, last, 16), _steps(max(first + 2, -24), 8, 512))
    edges = np.minimum.accumulate(np.clip(quantile(t), bottom, top))

    nodes = (t[:-1] + t[1:]) / 2 + np.outer([-1, 1], np.diff(t)) / math.sqrt(12)
    weights = _density(nodes) * np.diff(t) / 2
    means = np.clip(np.average(quantile(nodes), 0, weights), edges[1:], edges[:-1])
    excess = (means - quantile(0)) * weights.sum(axis=0)
    highest = np.clip(quantile(0) + _beyond_first_cell(excess) / expit(first), edges[0], top)
    lowest = np.clip(
        quantile(0) + _beyond_first_cell(excess[::-1]) / expit(-last), bottom, edges[-1]
    )
    edges = np.r_[min(2 * highest - edges[0], top), edges, max(2 * lowest - edges[-1], bottom)]
    return Cells(np.r_[0, expit(t), 1], np.r_[highest, means, lowest], edges[:-1], edges[1:])


def _steps(first: int, last: int, per_unit: int) -> np.ndarray:
    return np.arange(first * per_unit, last * per_unit + 1) / per_unit


def _density(t: np.ndarray) -> np.ndarray:
    return expit(t) * expit(-t)


def _trusted_depth(inverse: Callable, chance: Callable, end: float, depths: tuple[int, ...]) -> int:
    """How far into a tail, in logits, SciPy's quantiles can be trusted."""
    for depth in depths:
        wanted = expit(-depth)
        try:
            value = inverse(wanted)
        except (ArithmeticError, RuntimeError, ValueError):
            continue
        if math.isclose(chance(value), wanted, rel_tol=1e-4) or (
            math.isfinite(end) and math.isclose(value, end, rel_tol=1e-9, abs_tol=1e-12)
        ):
            return depth
    return 16


def _quantile_spline(frozen: Any, first: int, last: int) -> CubicSpline:
    """Some quantiles cost a millisecond each, so knots are added only where they matter."""

    def quantiles(t: np.ndarray) -> np.ndarray:
        found = np.append(frozen.isf(expit(t[t < 0])), frozen.ppf(expit(-t[t >= 0])))
        if not np.isfinite(found).all():
            raise InputError("SciPy cannot compute its quantiles")
        return found

    t = _steps(first, last, 8)
    values = quantiles(t)
    tolerance = 1e-11 * np.abs(values - values[t == 0]) @ _density(t) / 8
    doubtful = np.arange(len(t) - 1)
    for _ in range(12):
        middles, widths = (t[doubtful] + t[doubtful + 1]) / 2, np.diff(t)[doubtful]
        found = quantiles(middles)
        errors = np.abs(CubicSpline(t, values)(middles) - found) * _density(middles) * widths
        t, values = np.insert(t, doubtful + 1, middles), np.insert(values, doubtful + 1, found)
        wrong = np.searchsorted(t, middles[errors > 16 * tolerance])  # halving gains 16 times
        doubtful = np.union1d(wrong - 1, wrong)
        if not 0 < len(doubtful) < 2000:
            break
    return CubicSpline(t, values)


def _beyond_first_cell(excess: np.ndarray) -> float:
    """What lies beyond the first cell, as a geometric series. It is exact for a power law."""
    outer, inner = excess[:16].sum(), excess[16:32].sum()
    ratio = outer / inner if inner else 0.0
    if not ratio < 0.999:
        raise InputError(_INFINITE_MEAN)
    return outer * ratio / (1 - ratio)
