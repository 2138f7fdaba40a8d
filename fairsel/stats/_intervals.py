"""Intervals that rest on counts: for a rate, and for gaps and ratios between groups' rates."""

import numpy as np
from scipy.special import betaincinv, betaln, ndtri, stdtrit, xlog1py, xlogy


def quantile(freedom: np.ndarray, alpha: np.ndarray | float) -> np.ndarray:
    """Student's t that is exceeded, on either side, with the chance `alpha`."""
    return -stdtrit(np.where(freedom > 0, np.minimum(freedom, 1e9), np.nan), alpha / 2)


def robbins(wins: np.ndarray, n: np.ndarray, alpha: float) -> np.ndarray:
    """Robbins's (1970) bounds on a chance, which hold at every n at once."""
    n = np.where(n > 0, n, np.nan)
    least = betaln(wins + 1, n - wins + 1) + np.log(alpha)
    inside, outside = np.array([wins / n] * 2), np.array([0 * n, 0 * n + 1])
    for _ in range(40):
        middle = (inside + outside) / 2
        fits = xlogy(wins, middle) + xlog1py(n - wins, -middle) > least
        inside, outside = np.where(fits, middle, inside), np.where(fits, outside, middle)
    return inside


def wilson(part: np.ndarray, total: np.ndarray, confidence: float) -> tuple[np.ndarray, np.ndarray]:
    """Wilson's score interval, which keeps its width at a count of 0."""
    z = ndtri((1 + confidence) / 2)
    n = np.where(total > 0, total, np.nan)
    centre, half = part + z**2 / 2, z * np.sqrt(part * (n - part) / n + z**2 / 4)
    low, high = (centre - half) / (n + z**2), (centre + half) / (n + z**2)
    return np.minimum(low, part / n).clip(0, 1), np.maximum(high, part / n).clip(0, 1)


def clopper_pearson(rate: np.ndarray, total: np.ndarray, tail: np.ndarray | float) -> np.ndarray:
    """The exact lower and upper bounds on a rate. Each misses with a chance of at most `tail`."""
    hits, misses = rate * total, (1 - rate) * total
    low = np.where(hits > 0, betaincinv(hits, misses + 1, tail), 0)
    high = np.where(misses > 0, betaincinv(hits + 1, misses, 1 - tail), 1)
    return np.array([low, high])


def largest_difference(
    part: np.ndarray, total: np.ndarray, confidence: float
) -> tuple[float, float]:
    """Bounds on the largest difference between two groups (columns) in any rate (rows).

    They come from Newcombe's interval for each pair, made to hold together (Bonferroni).
    """
    rates, groups = part.shape
    if groups < 2 or not total.all():
        return np.nan, np.nan
    pairs = rates * groups * (groups - 1) / 2
    low, high = wilson(part, total, 1 - (1 - confidence) / pairs)
    value = part / total
    first, second = np.nonzero(~np.eye(groups, dtype=bool))
    difference = value[:, first] - value[:, second]
    below = np.hypot((value - low)[:, first], (high - value)[:, second])
    above = np.hypot((high - value)[:, first], (value - low)[:, second])
    return max((difference - below).max(), 0), min((difference + above).max(), 1)


def ratio_floors(value: np.ndarray, total: np.ndarray, confidence: float) -> np.ndarray:
    """Lower bounds on each row's rate over each column's, which all hold at once (Bonferroni).

    They are recovered from the Clopper-Pearson intervals of the two rates (MOVER).
    """
    tail = (1 - confidence) / (len(value) * (len(value) - 1))
    low, high = clopper_pearson(value, total, tail)
    product, top = np.outer(value, value), (low * (2 * value - low))[:, None]
    bottom = product + np.sqrt(np.maximum(product**2 - top * high * (2 * value - high), 0))
    least = top / np.where(bottom > 0, bottom, np.inf)
    np.fill_diagonal(least, 1)
    return least


def ratios_to_highest(
    value: np.ndarray, total: np.ndarray, confidence: float, among: np.ndarray | slice = np.s_[:]
) -> tuple[np.ndarray, np.ndarray]:
    """Bounds on each group's rate over the highest true rate `among` some groups, or all."""
    least = ratio_floors(value, total, confidence)
    with np.errstate(divide="ignore"):
        return least[:, among].min(axis=1), 1 / least[among].max(axis=0)


def effective_total(value: np.ndarray, se: np.ndarray, total: np.ndarray) -> np.ndarray:
    """The plain count that would be as precise as a rate over `total` clusters with this error.

    That is the effective sample size of Korn and Graubard (1998), with their allowance for few
    clusters. An error of zero tells nothing, so each cluster then counts once.
    """
    usable = (se > 1e-12) & (total > 1) & (value > 0) & (value < 1)
    size = value * (1 - value) / np.where(usable, se, np.nan) ** 2
    allowance = (ndtri(0.975) / stdtrit(np.where(usable, total - 1, np.nan), 0.975)) ** 2
    return np.where(usable, size * allowance, total)
