"""Confidence sequences: intervals for a mean that hold however often one looks at them."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from fairsel.stats._intervals import robbins
from fairsel.stats._sample import divide
from fairsel.stats._verdict import ALPHA

FEWEST_SEEDS = 50  # with fewer, the interval misses the mean of skewed values too often
UNBOUNDED = (-math.inf, math.inf)
_MOST_OF_ONE_SEED = 0.1  # of the sum of squares
_LARGEST_BET = 0.75


class Stop(NamedTuple):
    """Where to stop and why, with the interval there. NaN is undefined."""

    seeds: int  # to keep, counted from the first, with those that have no value
    reason: Literal["precision", "sign", "equal"] | None  # None if these seeds do not settle it
    mean: float
    low: float
    high: float
    is_bounded: bool = False  # whether the interval holds for any values within their range
    undefined: int = 0  # of those seeds


def first_stop(
    values: Sequence[float] | np.ndarray,
    *,
    precision: float | None = None,
    sign: bool = False,
    watched: int = 1,
    limits: tuple[float, float] = UNBOUNDED,
) -> Stop:
    """The first seed at which the interval is within ± `precision` or, with `sign`, excludes 0.

    `values` has a value for each seed of an unbroken run from the first or, with `sign`, a paired
    difference. Later seeds never change a stop. If there is none, the result is for all the seeds.
    `watched` intervals share the 5% chance of a miss. `limits` is the values' declared range.

    A value that is not finite is left out, and does not count towards the fewest seeds. Unbounded
    values that are all equal have no interval. They stop as "equal", unless only a sign is asked
    for and they are 0.
    """
    values = np.asarray(values, dtype=float)
    places = np.flatnonzero(np.isfinite(values))
    if not len(places):
        return Stop(len(values), None, math.nan, math.nan, math.nan, undefined=len(values))
    x = values[places]
    mean, low, high, is_bounded = running_intervals(x, ALPHA / watched, limits, sign)
    enough = np.arange(1, len(x) + 1) >= FEWEST_SEEDS
    is_equal = ~is_bounded & np.logical_and.accumulate(np.isclose(x, x[0], 1e-12, 0))
    low[is_equal] = high[is_equal] = np.nan
    reasons: dict[Literal["precision", "sign", "equal"], np.ndarray] = {
        "sign": sign & ((low > 0) | (high < 0)),
        "precision": np.maximum(mean - low, high - mean) <= (precision or -math.inf),
        "equal": is_equal & (precision is not None or (sign and x[0] != 0)),
    }
    stops = np.flatnonzero(enough & np.any(list(reasons.values()), axis=0))
    last = int(stops[0]) if len(stops) else len(x) - 1
    reason = next((name for name, met in reasons.items() if len(stops) and met[last]), None)
    seeds = int(places[last]) + 1 if reason else len(values)
    figures = float(mean[last]), float(low[last]), float(high[last])
    return Stop(seeds, reason, *figures, bool(is_bounded[last]), seeds - last - 1)


def running_intervals(
    x: np.ndarray, alpha: float, limits: tuple[float, float], are_differences: bool = False
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """After each value: the mean, the ends of its interval, and whether that rests on a range."""
    n = np.arange(1, len(x) + 1)
    mean = x[0] + np.cumsum(x - x[0]) / n  # so that a large mean costs no digits
    ends = _for_light_tails(x, mean, alpha)
    # Each method applies while the values fit its assumption. A later one overrides an earlier.
    is_bounded = np.zeros(len(x), bool)
    if math.isfinite(limits[1] - limits[0]):
        is_bounded = np.logical_and.accumulate((x >= limits[0] - 1e-9) & (x <= limits[1] + 1e-9))
        ends[:, is_bounded] = _within_a_range(x[is_bounded], alpha, *limits)
    is_outcome = np.logical_and.accumulate(np.isin(x, (-1, 0, 1) if are_differences else (0, 1)))
    if not are_differences:
        ends[:, is_outcome] = robbins(np.cumsum(x[is_outcome]), n[is_outcome], alpha)
    elif not is_bounded.any():
        ends[:, is_outcome] = _within_a_range(x[is_outcome], alpha, -1, 1)
    return mean, np.minimum(ends[0], mean), np.maximum(ends[1], mean), is_bounded | is_outcome


def _for_light_tails(x: np.ndarray, mean: np.ndarray, alpha: float) -> np.ndarray:
    """Wang and Ramdas's (2023) confidence sequence, which is exact for normal values.

    It is undefined while the values are equal, or one of them makes up too much of their spread.
    """
    n = np.arange(1, len(x) + 1)
    with np.errstate(over="ignore", invalid="ignore"):  # values that have diverged
        squares = np.maximum(np.cumsum((x - x[0]) ** 2) - n * (mean - x[0]) ** 2, 0)
        farthest = np.maximum(np.maximum.accumulate(x) - mean, mean - np.minimum.accumulate(x))
        is_light = (farthest > 0) & (farthest**2 <= _MOST_OF_ONE_SEED * squares)
        b = (alpha**2 / (n + 1)) ** (1 / n)
        radius = np.sqrt(divide(squares / n * (n + 1) * (1 - b), (n + 1) * b - 1))
    return np.where(is_light & np.isfinite(radius), [mean - radius, mean + radius], np.nan)


def _within_a_range(x: np.ndarray, alpha: float, least: float, most: float) -> np.ndarray:
    """Waudby-Smith and Ramdas's (2024) empirical Bernstein sequence, for any values in a range.

    Each value is weighted by a bet that rests on the earlier ones alone.
    """
    y, n = (x - least) / (most - least), np.arange(1, len(x) + 1)
    guess = (0.5 + np.cumsum(y) - y) / n
    surprise = (y - guess) ** 2
    spread = (0.25 + np.cumsum(surprise) - surprise) / n
    level = math.log(2 / alpha)
    bet = np.minimum(np.sqrt(2 * level / (spread * n * np.log(n + 1))), _LARGEST_BET)
    centre = np.cumsum(bet * y) / np.cumsum(bet)
    radius = (level + np.cumsum(surprise * (-np.log1p(-bet) - bet))) / np.cumsum(bet)
    return least + (most - least) * np.clip([centre - radius, centre + radius], 0, 1)
