"""Which run to put to the test, and what more seeds would add."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

from fairsel.classify.alternative._confirm import TAIL, Change
from fairsel.classify.alternative._figures import Fairness, accuracy, rate
from fairsel.classify.alternative._halves import Halves
from fairsel.classify.measuring._alike import decides_alike

TIE = 1e-12
_Z = -ndtri(TAIL)


class Choice(NamedTuple):
    """Made on the searched rows alone. Each array has an entry for each run."""

    one_sided: np.ndarray  # it gives nearly everyone the same decision
    eligible: np.ndarray  # it does not, and its accuracy is within the tolerance
    run: int | None  # None if no eligible run is fairer than the incumbent


def choose(fairness: Fairness, runs: Halves, incumbent: int, tolerance: float) -> Choice:
    """The run with the largest gain, times the chance that its accuracy will be confirmed.

    The fairest run tends to lie at the edge of the tolerance, where it can never be surely within.
    """
    counts = runs.searched
    unfairness, right, everyone = fairness.unfairness(counts), accuracy(counts), counts.sum(axis=1)
    gain, room = unfairness[incumbent] - unfairness, tolerance + right - right[incumbent]
    one_sided = decides_alike(rate("positive_rate", everyone), rate("base_rate", everyone))
    eligible = (room >= -TIE) & ~one_sided & ~np.isnan(unfairness)
    fairer = eligible & (gain > TIE)
    if not fairer.any():
        return Choice(one_sided, eligible, None)
    differ = ((runs.samples != runs.samples[incumbent]).sum(axis=1) + 1) / runs.samples.shape[1]
    error = np.sqrt(differ / runs.rows)  # of the difference in accuracy, on either half
    chance = ndtr((room / error - _Z) / math.sqrt(2))
    return Choice(one_sided, eligible, int(np.where(fairer, gain * chance, -1).argmax()))


def from_doubling(settings: Iterable[tuple[np.ndarray, np.ndarray]]) -> Change:
    """How much lower the best run's unfairness would truly be with twice the seeds.

    Each setting gives its seeds' unfairness on the searched rows and on the fresh ones. Only what
    the two halves share is real. So, if seeds vary normally, the best of n is below the setting's
    mean by correlation × spread × the expected largest of n standard normal values.
    """
    now, then = [], []
    for searched, fresh in settings:
        real = _correlation(searched, fresh) * (fresh.std(ddof=1) if len(fresh) > 1 else 0)
        now.append(fresh.mean() - real * _largest_of(len(fresh)))
        then.append(fresh.mean() - real * _largest_of(2 * len(fresh)))
    added = np.min(now, axis=0) - np.min(then, axis=0)
    return Change(float(added[0]), float(added.min()), float(added.max()))


def _correlation(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """With the ends of Fisher's 95% interval, none of them under 0."""
    if min(np.ptp(x), np.ptp(y)) < TIE:
        return np.zeros(3)
    z = np.arctanh(np.clip(np.corrcoef(x, y)[0, 1], -0.999, 0.999))
    half = _Z / math.sqrt(len(x) - 3) if len(x) > 3 else math.inf
    return np.tanh([z, z - half, z + half]).clip(0)


def _largest_of(n: int) -> float:
    """Blom's approximation."""
    return float(ndtri((n - 0.375) / (n + 0.25)))
