"""The one definition of a difference between two settings, and of when it is real."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from fairsel.stats._better import decide, is_erratic
from fairsel.stats._intervals import clopper_pearson, quantile
from fairsel.stats._sample import Key, Sample, average, divide, safe_scale, variance
from fairsel.stats._scores import Scores
from fairsel.stats._verdict import ALPHA
from fairsel.stats._wins import wins_of

PAIRED_FROM = 0.8  # the part of the smaller side's seeds that must be shared
_ROUNDING = 1e-13  # as a part of the largest value
_FEW = 30  # trials behind a rate, over all its runs


class Comparison(NamedTuple):
    """First against second. NaN is undefined."""

    pairs: int  # seeds in which both have a value, or 0 if they are not paired
    difference: float
    difference_low: float
    difference_high: float
    ratio: float  # of the means
    ratio_low: float
    ratio_high: float
    flips: int  # pairs that order the two against their means
    ties: int
    p_value: float  # two-sided, by the same method as the interval
    corrected_low: float  # of the difference, allowing for the rows that splits share
    corrected_high: float
    effect: float  # the difference in standard deviations of one seed's difference
    unpaired: int  # seeds that only one of them ran, and that pairing left out
    is_paired: bool
    win_chance: float
    win_seeds: int  # the seeds behind that chance
    wins: int  # of those, if they are paired
    losses: int
    p_wins: float
    leader: int  # 1 if the evidence favours the first, -1 the second, and else 0
    p_leader: float  # the leader is better if this is under the level
    shown_by: str  # MEANS, WINS or SIZE


def comparisons(first: Sample, second: Sample) -> dict[Key, Comparison]:
    """Compare the two in every metric and group that both have."""
    keys = [key for key in first.keys if key in second.column]
    signs = [-1 if first.info[first.column[key]].better == "lower" else 1 for key in keys]
    return dict(zip(keys, compare_keys(first, second, keys, signs), strict=True))


def compare_keys(
    first: Sample, second: Sample, keys: Sequence[Key], signs: Sequence[int]
) -> list[Comparison]:
    if not keys:
        return []
    scores = Scores.of([(sample, key) for sample in (first, second) for key in keys])
    places = np.arange(len(keys))
    return compare_columns(scores.take(places), scores.take(len(keys) + places), np.array(signs))


def holm(p: np.ndarray) -> np.ndarray:
    """Holm's (1979) correction, over the p-values that are defined."""
    p, order = p.copy(), np.argsort(p)[: np.isfinite(p).sum()]
    p[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)), 1)
    return p


def compare_columns(
    one: Scores, two: Scores, sign: np.ndarray | int, alpha: np.ndarray | float = ALPHA
) -> list[Comparison]:
    """Each column of `one` against the same of `two`. `sign` is -1 where lower is better.

    The intervals miss with the chance `alpha`.
    """
    shared = (np.isfinite(one.lost + two.lost) & one.can_pair).sum(axis=0)
    ran = [np.isfinite(x.lost).sum(axis=0) for x in (one, two)]
    both = np.isfinite(one.values) & np.isfinite(two.values) & one.can_pair
    fewest = np.clip(np.minimum(one.units, two.units), 0, 2)
    paired = (shared >= PAIRED_FROM * np.minimum(*ran)) & (both.sum(axis=0) >= fewest)
    x, y = (np.where(paired & ~both, np.nan, side.values) for side in (one, two))
    unit = safe_scale(x, y)
    gaps = np.where(both & paired, x / unit - y / unit, np.nan)
    gaps = np.where(np.abs(gaps) <= _ROUNDING * np.fmax(np.abs(x), np.abs(y)) / unit, 0, gaps)

    means = _means(one, two, x / unit, y / unit, gaps, unit)
    d, pairs = means.difference, np.isfinite(gaps).sum(axis=0)
    wider = quantile(means.freedom, alpha) / quantile(means.freedom, ALPHA)
    least, most = one.least - two.most, one.most - two.least
    low = np.maximum((d - wider * means.below) * unit - one.bias, least)
    high = np.minimum((d + wider * means.above) * unit + two.bias, most)
    beyond_bias = np.maximum(np.abs(d) - np.where(d > 0, one.bias, two.bias) / unit, 0)
    error = np.where(d > 0, means.below, means.above) / quantile(means.freedom, ALPHA)
    p = np.where(
        error == 0, beyond_bias == 0, 2 * stdtr(means.freedom, -divide(beyond_bias, error))
    )

    # Nadeau and Bengio (2003)
    half = quantile(pairs - 1, ALPHA) * means.sd * np.sqrt(divide(1, pairs) + one.overlap)
    half = np.where(half > 0, half, np.nan)
    wins = wins_of(one, two, sign * gaps, paired, sign)
    wins = wins._replace(p_value=np.where(one.are_folds, 1, wins.p_value))  # no test of folds
    columns = [
        pairs,
        d * unit,
        low,
        high,
        *means.ratio,
        (gaps * np.where(d >= 0, 1, -1) < 0).sum(axis=0),
        (gaps == 0).sum(axis=0),
        p,
        np.maximum((d - half) * unit - one.bias, least),
        np.minimum((d + half) * unit + two.bias, most),
        divide(np.abs(d), means.sd),
        np.where(paired, ran[0] + ran[1] - 2 * shared, 0),
        paired,
        *wins,
        *decide(one, two, np.sign(sign * d), p, wins, is_erratic(x / unit, y / unit, gaps)),
    ]
    return [Comparison(*row) for row in zip(*(x.tolist() for x in columns), strict=True)]


class _Means(NamedTuple):
    difference: np.ndarray
    below: np.ndarray  # the margins of its 95% interval
    above: np.ndarray
    freedom: np.ndarray
    sd: np.ndarray  # of one seed's difference
    ratio: list[np.ndarray]  # with its 95% interval


def _means(
    one: Scores, two: Scores, x: np.ndarray, y: np.ndarray, gaps: np.ndarray, unit: np.ndarray
) -> _Means:
    """Student's paired interval, or Welch's. `x` and `y` are the values to use, over `unit`.

    If a mean's own interval rests on counts, the difference's is recovered from the two intervals
    and their correlation (MOVER: Zou and Donner 2008), and inherits their care near 0 and 1.
    """
    n, m, pairs = (np.isfinite(z).sum(axis=0) for z in (x, y, gaps))
    a, b, vx, vy = average(x), average(y), variance(x), variance(y)
    paired = pairs > 0
    d = np.where(paired, average(gaps), a - b)
    sd = np.sqrt(np.where(paired, variance(gaps), vx + vy))
    sd = np.where(sd <= _ROUNDING, 0, sd)
    ex, ey = divide(vx, n), divide(vy, m)
    welch = divide((ex + ey) ** 2, divide(ex**2, n - 1) + divide(ey**2, m - 1))
    freedom = np.where(paired | np.isnan(welch), np.minimum(n, m) - 1, welch)
    half = quantile(freedom, ALPHA) * np.where(paired, divide(sd, np.sqrt(pairs)), np.sqrt(ex + ey))
    # One difference in every seed can be luck only with two seeds, or if whole numbers vary.
    is_whole = (np.nan_to_num(np.vstack([x, y]) * unit) % 1 == 0).all(axis=0)
    could_be_luck = (np.minimum(n, m) < 3) | (is_whole & (vx + vy > 0))
    half = np.where((sd == 0) & (d != 0) & could_be_luck, np.nan, half)

    success = _success(x, y, unit)
    is_outcome = np.isfinite(success) & ~one.is_counted & ~two.is_counted & (np.minimum(n, m) > 1)
    is_counted = one.is_counted | two.is_counted | is_outcome
    success = np.where(is_outcome, success, np.nan)
    a_below, a_above, a_trials = _margins(one, a, n, np.sqrt(ex), unit, success)
    b_below, b_above, b_trials = _margins(two, b, m, np.sqrt(ey), unit, success)
    r = divide(average((x - a) * (y - b)), np.sqrt(average((x - a) ** 2) * average((y - b) ** 2)))
    r = np.where(paired, np.clip(np.nan_to_num(r), -1, 1), 0)
    is_steady = one.is_steady | two.is_steady
    r = np.where(is_counted & (is_steady | (pairs < 3)), 0, r)  # two points always give ±1
    certain = np.where(is_outcome, np.abs(success), 1 / unit)  # the value of a rate of 1
    halves = (a_below + a_above) / 2 / certain, (b_below + b_above) / 2 / certain
    r = np.fmin(r, _most_correlation(np.minimum(a_trials, b_trials), *halves))

    def joint(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        return np.sqrt(np.maximum(u * u + v * v - 2 * r * u * v, 0))

    is_known = is_outcome | (one.is_steady & two.is_steady) | ~(vx + vy > 0)
    return _Means(
        d,
        np.where(is_counted, joint(a_below, b_above), half),
        np.where(is_counted, joint(a_above, b_below), half),
        np.where(is_counted & is_known, np.inf, freedom),
        sd,
        _ratio(a, (a_below + one.bias / unit, a_above), b, (b_below + two.bias / unit, b_above), r),
    )


def _success(x: np.ndarray, y: np.ndarray, unit: np.ndarray) -> np.ndarray:
    """For outcomes that are either 0 or one other value, such as 1 or 100%, that value."""
    values = np.vstack([x, y])
    others = np.where(values == 0, np.nan, values)
    other = np.fmin.reduce(others)
    other = np.where(np.isnan(other), 1 / unit, other)
    is_alone = ~(np.abs(others - other) > 0).any(axis=0)
    return np.where(is_alone & ((values == 0).any(axis=0) | (other * unit == 1)), other, np.nan)


def _margins(
    side: Scores,
    mean: np.ndarray,
    n: np.ndarray,
    error: np.ndarray,
    unit: np.ndarray,
    success: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For a mean over `n` of the units: its 95% margins below and above, and its trials."""
    used = divide(n, side.units)
    counted = divide(np.array([side.below, side.above]) / unit, np.sqrt(used))
    margins = np.where(side.is_counted, counted, quantile(n - 1, ALPHA) * error)
    ends = np.sort(success * clopper_pearson(mean / success, n, ALPHA / 2), axis=0)
    below, above = np.where(np.isfinite(success), [mean - ends[0], ends[1] - mean], margins)
    return below, above, np.where(np.isfinite(success), n, side.trials * used)


def _most_correlation(trials: np.ndarray, u: np.ndarray, v: np.ndarray) -> np.ndarray:
    """The largest correlation to assume between two rates with intervals of ±u and ±v.

    Small counts can agree in every run by luck. So pairing may not make the difference surer than
    the bound on a disagreement that was never seen in that many trials. With few trials, the
    method itself covers as little as 90%, which a correlation of −1/trials restores to 95%.
    """
    u, v = (np.where(np.isnan(trials), np.nan, x) for x in (u, v))
    unseen = 1 - (ALPHA / 2) ** divide(1, trials)
    most = np.maximum(divide(u * u + v * v - unseen**2, 2 * u * v), 0)
    return np.where(trials <= _FEW, -divide(1, trials), most)


def _ratio(
    a: np.ndarray,
    a_margins: Sequence[np.ndarray],
    b: np.ndarray,
    b_margins: Sequence[np.ndarray],
    r: np.ndarray,
) -> list[np.ndarray]:
    """a/b and its interval, which is Fieller's where those of a and b are Student's."""

    def root(u: np.ndarray, v: np.ndarray, sign: int) -> np.ndarray:
        """The ratio q at which the bound on a − qb is zero."""
        square, middle, last = b * b - v * v, a * b - r * u * v, a * a - u * u
        width = sign * np.sqrt(np.maximum(middle**2 - square * last, 0))
        return divide(middle + width, square) if sign > 0 else divide(last, middle - width)

    a_low, b_low = a - a_margins[0], b - b_margins[0]
    # There is no root if a mean's own lower bound is zero, or rounds to it.
    low = np.where(a_low <= 0, 0, np.fmax(root(a_margins[0], b_margins[1], -1), 0))
    high = np.where(b_low <= 0, np.inf, np.fmin(root(a_margins[1], b_margins[0], 1), np.inf))
    comparable = (a >= 0) & (b > 0)
    bounded = comparable & (a_low >= -_ROUNDING) & np.isfinite(b_low)
    return [np.where(comparable, divide(a, b), np.nan), *np.where(bounded, [low, high], np.nan)]
