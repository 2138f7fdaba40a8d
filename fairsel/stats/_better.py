"""When one side of a comparison is called better, and what shows it."""

import numpy as np

from fairsel.stats._sample import median
from fairsel.stats._scores import Scores
from fairsel.stats._verdict import ALPHA
from fairsel.stats._wins import Wins

MEANS, WINS, SIZE = "means", "wins", "size"
_ERRATIC = 10  # times the median difference, that the largest is
APART = 1000  # times the size of the rival's values, that a diverged run's is


def is_erratic(x: np.ndarray, y: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """Whether a few values are so far out that the mean's test can see nothing else."""
    values = np.vstack([x, y])
    paired = np.isfinite(gaps).any(axis=0)
    sizes = np.where(paired, np.vstack([gaps, np.nan * gaps]), values - median(values))
    return np.fmax.reduce(np.abs(sizes)) > _ERRATIC * median(np.abs(sizes))


def decide(
    one: Scores, two: Scores, ahead: np.ndarray, p: np.ndarray, wins: Wins, erratic: np.ndarray
) -> list[np.ndarray]:
    """The leader, its p-value, and what shows it. `ahead` is 1 where the first's mean is better.

    The means decide, but for these cases:
    - The side that lost more of its runs must also win by the sign test, with those losses in.
    - The side that lost fewer may win by the sign test alone.
    - If the means have no test, or the values are erratic, the sign test may decide.
    - A side that has plainly diverged needs no test.
    """
    evidence = []
    for side, own, other in ((1, one, two), (-1, two, one)):
        by_means = np.where(ahead == side, np.nan_to_num(p, nan=1), 1)
        by_wins = np.where(np.sign(wins.chance - 0.5) == side, wins.p_value, 1)
        by_size = np.where(
            _has_diverged(other, own, ahead == side, wins.chance == (side > 0)), 0, 1
        )
        more_lost = own.share_lost > other.share_lost
        wins_count = (own.share_lost < other.share_lost) | (ahead == side) & (erratic | np.isnan(p))
        tests = np.array([by_means, np.where(wins_count | more_lost, by_wins, 1), by_size])
        on_survivors = np.where(erratic & (ahead == side), by_wins, np.minimum(by_means, by_size))
        least = np.where(more_lost, np.maximum(on_survivors, by_wins), tests.min(axis=0))
        # The means are quoted if they agree and settle it too.
        basis = np.where(by_means < ALPHA, 0, tests.argmin(axis=0))
        evidence.append((least, basis))
    (first, first_basis), (second, second_basis) = evidence
    basis = np.array([MEANS, WINS, SIZE])[np.where(first < second, first_basis, second_basis)]
    return [np.sign(second - first).astype(int), np.minimum(first, second), basis]


def _has_diverged(
    side: Scores, rival: Scores, is_behind: np.ndarray, always_loses: np.ndarray
) -> np.ndarray:
    """Whether it has no value at all, or its runs are lost or of another order of magnitude.

    That takes all of its runs or, if it loses in every seed, half of them and at least three.
    """
    sizes, rivals = np.abs(side.values), np.abs(rival.values)
    largest, rivals_largest = np.fmax.reduce(sizes), np.fmax.reduce(rivals)
    is_huge = (sizes / APART > rivals_largest) & (rivals_largest > 0)
    is_dwarfed = (np.fmin.reduce(rivals) / APART > largest) & (largest > 0)
    is_apart = (is_huge.sum(axis=0) == side.units) | is_dwarfed
    is_apart &= is_behind & always_loses & (np.minimum(side.units, rival.units) > 1)
    spoilt, ran = (is_huge | (side.lost > 0)).sum(axis=0), np.isfinite(side.lost).sum(axis=0)
    mostly = always_loses & (rival.undefined == 0) & (spoilt >= np.maximum(ran / 2, 3))
    return is_apart | mostly | ((side.runs == 0) & (rival.runs > 0))
