"""The best of several rivals, those that tie with it, and its score without the luck."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fairsel.stats._difference import PAIRED_FROM, Comparison, compare_columns
from fairsel.stats._sample import average, divide, median
from fairsel.stats._scores import Scores
from fairsel.stats._verdict import ALPHA

BEST, TIED, BEATEN = "best", "tied", "beaten"
_DIVERGED = 1000  # times the range of the leader's values
_AT_ONCE = 250  # rivals whose challengers are sought together


def one_sided(comparisons: int) -> float:
    """What to multiply a two-sided p-value by, for a one-sided test at α/max(comparisons, 2)."""
    return max(comparisons, 2) / 2


@dataclass(frozen=True, eq=False)
class Ranking:
    """A rival is beaten if another is better in a one-sided test at α/max(K − 1, 2).

    The rest tie with the best. Arrays have an item for each of the K columns of `scores`.
    """

    scores: Scores
    sign: int  # 1 if higher is better, and -1 if lower is
    chosen_among: np.ndarray  # how many settings each was picked from, on these very runs
    looks: int = 1  # how often a race tested the rivals; the looks share α

    @property
    def tests(self) -> float:
        return one_sided(len(self.scores.runs) - 1) * self.looks

    @cached_property
    def _best_first(self) -> np.ndarray:
        """The columns by the fewest runs without a value, and then by the best mean."""
        return np.lexsort([-self.sign * self.scores.mean, self.scores.share_lost])

    @cached_property
    def p_beaten(self) -> np.ndarray:
        """The corrected p-value with which each is beaten."""
        everyone = range(len(self.scores.runs))
        top_mean = np.argsort(-self.sign * self.scores.mean)[0]
        pairs = [(self._best_first[0], j) for j in everyone] + [(top_mean, j) for j in everyone]
        pairs += zip(_strongest_challengers(self.scores, self.sign), everyone, strict=True)
        pairs = [(i, j) for i, j in dict.fromkeys(pairs) if i != j]
        p = np.ones(len(everyone))
        for pair, found in zip(pairs, self.compare(pairs), strict=True):
            if found.leader:
                winner, loser = pair[:: found.leader]
                p[loser] = min(p[loser], found.p_leader * self.tests * self.chosen_among[winner])
        return p

    def is_beaten(self, alpha: float = ALPHA) -> np.ndarray:
        """If every rival is beaten by another, none counts as beaten."""
        beaten = self.p_beaten < alpha
        return beaten & ~beaten.all()

    @cached_property
    def order(self) -> list[int]:
        """The best, then its ties, then the beaten."""
        beaten = self.is_beaten()
        return sorted(self._best_first.tolist(), key=beaten.__getitem__)

    @property
    def best(self) -> int:
        return self.order[0]

    def ties(self, alpha: float = ALPHA) -> list[int]:
        """The columns that cannot be told from the best."""
        beaten = self.is_beaten(alpha)
        return [j for j in self.order[1:] if not beaten[j]]

    @cached_property
    def standings(self) -> list[str]:
        words = [BEATEN if beaten else TIED for beaten in self.is_beaten()]
        if self.scores.runs[self.best]:
            words[self.best] = BEST
        return words

    @cached_property
    def intervals(self) -> np.ndarray:
        """The low and the high ends. The best was picked from its ties, so it gets a wider one."""
        picks = self.chosen_among.astype(float)
        picks[self.best] += picks[self.ties()].sum()
        return self.scores.interval(ALPHA / picks)

    def compare(
        self, pairs: list[tuple[int, int]], tests: np.ndarray | float = 1
    ) -> list[Comparison]:
        """Each pair of columns, with intervals that hold for this many `tests` at once."""
        if not pairs:
            return []
        first, second = (self.scores.take(places) for places in np.array(pairs).T)
        return compare_columns(first, second, self.sign, ALPHA / tests)


def rank(scores: Scores, sign: int, looks: int = 1) -> Ranking:
    """Rank rivals that were not tuned, so that none is the best of several settings."""
    return Ranking(scores, sign, np.ones(len(scores.runs), int), looks)


def _strongest_challengers(scores: Scores, sign: int) -> np.ndarray:
    """For each column, the one that leads it with the largest t, among those that lost no more.

    Matrix products find them, which spares a full comparison of every pair.
    """
    typical = np.nan_to_num(median(np.abs(scores.mean))) or 1.0
    values = sign * np.clip(scores.values / typical, -1e100, 1e100)  # so that no square overflows
    mean, n = average(values), scores.units
    error = divide(np.nansum((values - mean) ** 2, axis=0), n * (n - 1))
    has = (np.isfinite(values) & scores.can_pair).astype(float)
    x = np.where(has > 0, values - mean, 0)
    found = []
    for start in range(0, len(n), _AT_ONCE):
        j = slice(start, start + _AT_ONCE)
        lead, pairs = mean[:, None] - mean[j], has.T @ has[:, j]
        shift = divide(x.T @ has[:, j] - has.T @ x[:, j], pairs)
        squares = (x**2).T @ has[:, j] + has.T @ x[:, j] ** 2 - 2 * x.T @ x[:, j]
        paired = pairs >= PAIRED_FROM * np.minimum(n[:, None], n[j])
        of_pairs = divide(squares - pairs * shift**2, pairs * (pairs - 1))
        lead += np.where(paired, shift, 0)
        t = lead / np.sqrt(np.maximum(np.where(paired, of_pairs, error[:, None] + error[j]), 1e-30))
        may_win = (t > 0) & (scores.share_lost[:, None] <= scores.share_lost[j])
        found.append(np.where(may_win, t, 0).argmax(axis=0))
    return np.concatenate(found)


def score_without_luck(scores: Scores, sign: int) -> float:
    """Leave out each seed in turn, choose the best on the others, and average the values left out.

    The candidates are the columns that lost the fewest runs, and that did not diverge. Without
    pairing, the n-th seeds of all columns are left out together.
    """
    values = scores.values[:, scores.share_lost == scores.share_lost.min()]
    width = np.fmax.reduce(values) - np.fmin.reduce(values)
    usual = width[np.argsort(-sign * average(values))[0]]
    values = values[:, ~(width / _DIVERGED > usual) | (usual == 0)]
    has = np.isfinite(values)
    values = values[has.any(axis=1)]
    if has.sum(axis=0).min() < PAIRED_FROM * len(values):
        values = np.take_along_axis(values, np.argsort(np.isnan(values), 0, kind="stable"), 0)
    has = np.isfinite(values)
    if has.sum(axis=0).max() < 2:
        return np.nan
    others = divide(np.nansum(values, axis=0) - np.nan_to_num(values), has.sum(axis=0) - has)
    chosen = np.nan_to_num(sign * others, nan=-np.inf).argmax(axis=1)
    return float(average(values[np.arange(len(values)), chosen]))
