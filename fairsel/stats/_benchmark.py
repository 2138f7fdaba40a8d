"""Several methods on several datasets: their ranks, and their scores on a common scale."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, stdtr

from fairsel.stats._difference import holm
from fairsel.stats._intervals import quantile
from fairsel.stats._verdict import ALPHA

IQM, MEAN, GAP, RANK = "iqm", "mean", "optimality_gap", "mean_rank"
_ROUNDING = 1e-12  # means that differ by this part of their size are a tie
_MOST_EXACT = 50  # datasets, for Wilcoxon's test


class Estimate(NamedTuple):
    """A sum over datasets, with the variance that each adds and the runs behind it."""

    value: float
    variances: np.ndarray
    runs: np.ndarray

    def minus(self, other: "Estimate") -> "Estimate":
        variances = np.append(self.variances, other.variances)
        return Estimate(self.value - other.value, variances, np.append(self.runs, other.runs))

    def _error(self) -> tuple[float, float]:
        """The standard error, and its degrees of freedom (Welch and Satterthwaite)."""
        total = self.variances.sum()
        if not 0 < total < np.inf:
            return np.nan, np.nan
        return np.sqrt(total), 1 / ((self.variances / total) ** 2 / (self.runs - 1)).sum()

    def interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        error, freedom = self._error()
        half = float(error * quantile(np.array(freedom), alpha))
        return self.value - half, self.value + half

    @property
    def p_value(self) -> float:
        error, freedom = self._error()
        return float(2 * stdtr(freedom, -abs(self.value) / error))


def mean_of(runs: list[np.ndarray]) -> Estimate:
    """Each array has one dataset's values. The datasets weigh the same."""
    n = np.array([len(x) for x in runs])
    if not n.all():
        return Estimate(np.nan, np.nan * n, n)
    values, starts = np.concatenate(runs), np.cumsum(n) - n
    means = np.add.reduceat(values, starts) / n
    with np.errstate(over="ignore"):
        squares = np.add.reduceat((values - np.repeat(means, n)) ** 2, starts)
    variances = squares / np.where(n > 1, n - 1, np.nan) / (n * len(runs) ** 2)
    return Estimate(float(means.mean()), variances, n)


def pooled(runs: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """All values in order, and weights that sum to 1 and are the same for each dataset."""
    n = np.array([len(x) for x in runs])
    values, weights = np.concatenate(runs), np.repeat(1 / (n * len(runs)), n)
    order = np.argsort(values)
    return values[order], weights[order]


def interquartile_mean(runs: list[np.ndarray]) -> Estimate:
    """Its variance is that of the mean of the clipped values, as in Yuen's (1974) test."""
    values, weights = pooled(runs)
    cut = len(values) // 4 / len(values)
    kept = np.diff(np.clip(np.append(0, np.cumsum(weights)), cut, 1 - cut))
    middle, kept = values[kept > _ROUNDING], kept[kept > _ROUNDING]
    if not np.isfinite(middle).all():
        return mean_of([x[:0] for x in runs])
    clipped = mean_of([x.clip(middle[0], middle[-1]) / (1 - 2 * cut) for x in runs])
    return clipped._replace(value=float(np.average(middle, weights=kept)))


class Pair(NamedTuple):
    """One method against another, dataset by dataset."""

    wins: int
    ties: int
    losses: int
    p_value: float  # of Wilcoxon's signed-rank test
    p_holm: float  # over all pairs
    winner: int  # 1 if the first is better on datasets like these, -1 if worse, and else 0

    def reversed(self) -> "Pair":
        return self._replace(wins=self.losses, losses=self.wins, winner=-self.winner)


@dataclass(frozen=True, eq=False)
class Benchmark:
    """`runs[method][dataset]` has a value for each seed, and NaN for a run without one."""

    runs: list[list[np.ndarray]]
    sign: int  # -1 if lower is better

    def _valued(self, method: int) -> list[np.ndarray]:
        return [x[np.isfinite(x)] for x in self.runs[method]]

    def with_losses(self, method: int) -> list[np.ndarray]:
        """A run without a value is worse than any value."""
        return [np.where(np.isfinite(x), x, -self.sign * np.inf) for x in self.runs[method]]

    def estimate(self, statistic: str, method: int) -> Estimate:
        """All but the rank need a common scale, and are about these datasets alone."""
        if statistic == RANK:
            return mean_of([self.ranks[method]])
        if statistic == IQM:
            return interquartile_mean(self.with_losses(method))
        if statistic == MEAN:
            return mean_of(self._valued(method))
        gaps = (1 - x if self.sign > 0 else x for x in self._valued(method))
        return mean_of([np.maximum(x, 0) for x in gaps])

    def interval(self, statistic: str, method: int) -> tuple[float, float, float]:
        """The value, and its 95% interval within what the statistic can be."""
        found = self.estimate(statistic, method)
        limits = {RANK: (1, len(self.runs)), GAP: (0, np.inf)}.get(statistic, (-np.inf, np.inf))
        low, high = np.clip(found.interval(), *limits).tolist()
        return found.value, low, high

    def _table(self, of: Callable[[np.ndarray], float]) -> np.ndarray:
        return np.array([[of(x) for x in method] for method in self.runs])

    @cached_property
    def _means(self) -> np.ndarray:
        return self._table(lambda x: np.nansum(x) / max(np.isfinite(x).sum(), 1))

    @cached_property
    def _lost(self) -> np.ndarray:
        return self._table(lambda x: np.isnan(x).sum() / len(x))

    def _gains(self, method: int) -> np.ndarray:
        """Its lead over each method on each dataset. Losing fewer runs outweighs any mean."""
        gains = self.sign * (self._means[method] - self._means)
        gains[np.abs(gains) <= _ROUNDING * np.abs(self._means[method])] = 0
        fewer_lost = np.sign(self._lost - self._lost[method])
        return np.where(fewer_lost == 0, gains, fewer_lost * np.finfo(float).max)

    @cached_property
    def ranks(self) -> np.ndarray:
        """A row for each method. The best on a dataset has 1, and ties share."""
        k = len(self.runs)
        return np.array([(k + 1 - np.sign(self._gains(i)).sum(axis=0)) / 2 for i in range(k)])

    @cached_property
    def friedman(self) -> tuple[float, float]:
        """The statistic, corrected for ties, and its p-value."""
        k = len(self.runs)
        centred = self.ranks - (k + 1) / 2
        if not centred.any():
            return 0.0, 1.0
        statistic = (k - 1) * (centred.sum(axis=1) ** 2).sum() / (centred**2).sum()
        return float(statistic), float(chdtrc(k - 1, statistic))

    @cached_property
    def pairs(self) -> dict[tuple[int, int], Pair]:
        """In both orders. Among three or more, Friedman's test must find a difference too."""
        places = list(combinations(range(len(self.runs)), 2))
        gains = [self._gains(i)[j] for i, j in places]
        p, sides = np.array([_wilcoxon(x) for x in gains]).T
        differ = len(self.runs) == 2 or self.friedman[1] < ALPHA
        found = {}
        for (i, j), x, plain, corrected, side in zip(places, gains, p, holm(p), sides, strict=True):
            counts = (int(n.sum()) for n in (x > 0, x == 0, x < 0))
            winner = int(side) if differ and corrected < ALPHA else 0
            found[i, j] = Pair._make((*counts, float(plain), float(corrected), winner))
            found[j, i] = found[i, j].reversed()
        return found

    def chance_of_improvement(self, one: int, two: int) -> float:
        """That a run of `one` beats a run of `two` on a dataset taken at random."""
        chances = []
        for x, y in zip(self.with_losses(one), self.with_losses(two), strict=True):
            own, other = self.sign * x, np.sort(self.sign * y)
            beaten = np.searchsorted(other, own, "left") + np.searchsorted(other, own, "right")
            chances.append(beaten.mean() / (2 * len(y)))
        return float(np.mean(chances))


def _wilcoxon(gains: np.ndarray) -> tuple[float, float]:
    """The two-sided p-value, and the side that the signed ranks favour."""
    from scipy.stats import rankdata, wilcoxon  # slow to import

    gains = gains[gains != 0]
    if not gains.size:
        return 1.0, 0.0
    signed = np.sign(gains) * rankdata(np.abs(gains))
    method = "exact" if len(gains) <= _MOST_EXACT else "approx"
    return float(wilcoxon(signed, method=method).pvalue), float(np.sign(signed.sum()))
