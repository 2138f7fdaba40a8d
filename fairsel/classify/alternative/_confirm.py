"""Two models on the fresh rows: how much fairer and how much less accurate the second is.

A gap is the largest of several contrasts, so its estimate is too high near 0 or near a tie, and
resampling it whole gives wrong intervals. Each contrast alone is well behaved. The incumbent's gap
is at least its contrast that was worst on the searched rows. So the gain is surely above x if that
contrast surely exceeds every contrast of the candidate by x. As all must hold, no correction for
their number is needed (an intersection-union test). The upper end swaps the two models.
"""

from typing import NamedTuple

import numpy as np

from fairsel.classify.alternative._figures import Fairness, accuracy
from fairsel.classify.alternative._halves import is_searched
from fairsel.classify.measuring._assess import Decided

DRAWS = 4000
TAIL = 0.025
# Rows added to each cell, so that a kind of row that was never seen is not taken to be impossible.
PRIOR_ROWS = 0.5


class Change(NamedTuple):
    estimate: float
    low: float
    high: float


class Paired(NamedTuple):
    """Sums by group, label, the incumbent's decision and the candidate's decision."""

    weights: np.ndarray
    squares: np.ndarray  # of the weights


def paired(incumbent: Decided, candidate: Decided) -> Paired:
    """The fresh half of the test rows, as both models decided it."""
    groups, y = incumbent.groups, np.asarray(incumbent.y)
    cells = 8 * groups + 4 * y + 2 * incumbent.decisions + candidate.decisions
    fresh, size = ~is_searched(groups, y), 8 * len(incumbent.names)
    cells, weights = cells[fresh].astype(int), incumbent.row_weights[fresh]
    return Paired(*(np.bincount(cells, weights**p, size).reshape(-1, 2, 2, 2) for p in (1, 2)))


def confusions(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The confusion counts of the incumbent and of the candidate."""
    first, second = (cells.sum(axis=other)[..., [1, 0, 1, 0], [1, 1, 0, 0]] for other in (-1, -2))
    return first, second


def gain(
    fairness: Fairness, rows: Paired, searched: np.ndarray, rng: np.random.Generator
) -> Change:
    """The fall in unfairness, with its 95% interval. `searched` has the two models' counts."""
    before, after = map(fairness.rates, confusions(_resampled(rows, rng)))
    low = _least_lead(fairness, before, fairness.worst_contrast(searched[0]), after)
    high = -_least_lead(fairness, after, fairness.worst_contrast(searched[1]), before)
    incumbent, candidate = map(fairness.unfairness, confusions(rows.weights))
    return _change(incumbent - candidate, low, high)


def accuracy_change(rows: Paired, rng: np.random.Generator) -> Change:
    """The candidate's accuracy less the incumbent's, with its 95% interval."""
    pooled = Paired(*(sums.sum(axis=0, keepdims=True) for sums in rows))
    before, after = map(accuracy, confusions(_resampled(pooled, rng)))
    incumbent, candidate = map(accuracy, confusions(rows.weights))
    return _change(candidate - incumbent, *np.quantile(after - before, [TAIL, 1 - TAIL]))


def _change(estimate: np.ndarray, low: float, high: float) -> Change:
    """The interval holds the estimate, and is undefined if that is."""
    ends = np.minimum(low, estimate), np.maximum(high, estimate)
    return Change(float(estimate), *map(float, ends))


def _resampled(rows: Paired, rng: np.random.Generator) -> np.ndarray:
    """The Bayesian bootstrap: every row gets a random weight, which both models share.

    A cell's sum of such weights is drawn at once, from the gamma law with its mean and variance.
    """
    total, squares = (sums.sum(axis=(1, 2, 3), keepdims=True) for sums in rows)
    usual = np.divide(squares, total, out=np.full_like(total, 1e-12), where=total > 0)
    mean, variance = rows.weights + PRIOR_ROWS * usual, rows.squares + PRIOR_ROWS * usual**2
    return rng.gamma(mean**2 / variance, variance / mean, (DRAWS, *mean.shape))


def _least_lead(
    fairness: Fairness, rates: np.ndarray, worst: tuple[int, int, int], others: np.ndarray
) -> float:
    """By how much one model's contrast surely exceeds every contrast of the other model."""
    kind, ahead, behind = worst
    own = fairness.contrast(rates[:, kind, ahead], rates[:, kind, behind])[:, None, None]
    leads = (
        own - fairness.contrast(others[..., [group]], np.delete(others, group, axis=-1))
        for group in range(others.shape[-1])
    )
    return min(float(np.quantile(lead, TAIL, axis=0).min()) for lead in leads)
