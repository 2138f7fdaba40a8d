"""Which of two figures wins, seed by seed. A run without a value loses to any value."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import bdtr, ndtr

from fairsel.stats._sample import divide
from fairsel.stats._scores import Scores


class Wins(NamedTuple):
    """How often the first beats the second, for each column."""

    chance: np.ndarray  # a tie counts half
    out_of: np.ndarray  # the pairs or, without pairing, the seeds of the smaller side
    wins: np.ndarray  # in those pairs
    losses: np.ndarray
    p_value: np.ndarray  # two-sided


def sign_test(wins: np.ndarray, losses: np.ndarray) -> np.ndarray:
    """Its two-sided p-value.

    >>> float(sign_test(8, 0))
    0.0078125
    """
    return np.minimum(2 * bdtr(np.minimum(wins, losses), np.add(wins, losses), 0.5), 1)


def wins_of(
    one: Scores, two: Scores, gains: np.ndarray, paired: np.ndarray, sign: np.ndarray | int
) -> Wins:
    """By the sign test of the `gains` in each seed, or by Mann and Whitney's without pairing.

    `sign` is -1 where the lower value wins.
    """
    fewer_lost = np.where(one.can_pair, two.lost - one.lost, np.nan)
    outcome = np.where(fewer_lost == 0, np.nan_to_num(gains), fewer_lost)
    wins, losses = (outcome > 0).sum(axis=0), (outcome < 0).sum(axis=0)
    pairs = np.isfinite(outcome).sum(axis=0)
    found = Wins(
        0.5 + divide(wins - losses, 2 * pairs), pairs, wins, losses, sign_test(wins, losses)
    )
    if not paired.all():
        sides = (np.where(x.lost > 0, -np.inf, sign * x.values)[:, ~paired] for x in (one, two))
        for column, unpaired in zip(found, _mann_whitney(*sides), strict=True):
            column[~paired] = unpaired
    return found


def _mann_whitney(x: np.ndarray, y: np.ndarray) -> Wins:
    """By the normal approximation, without the correction for ties, which would lower p."""
    n, m = (~np.isnan(x)).sum(axis=0), (~np.isnan(y)).sum(axis=0)
    ranks = pd.DataFrame(np.vstack([x, y])).rank().to_numpy()
    u = np.nansum(ranks[: len(x)], axis=0) - n * (n + 1) / 2
    z = divide(np.abs(u - n * m / 2) - 0.5, np.sqrt(n * m * (n + m + 1) / 12))
    return Wins(divide(u, n * m), np.minimum(n, m), 0 * n, 0 * n, np.minimum(2 * ndtr(-z), 1))
