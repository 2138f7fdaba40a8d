"""Selection rates within strata: the pooled ratio, its test, and whether the strata agree."""

import math

import numpy as np
from scipy.special import ndtr, ndtri
from scipy.stats import chi2

from fairsel.classify import ALPHA, Impact, Rates

AGREEMENT_LEVEL = ALPHA / 10  # the part of the chance of a false finding for the test of agreement
_LEAST_EXPECTED = 2  # in each cell of a stratum, for the test of agreement to hold its level


class StratifiedRates(Rates):
    """`parts` of `totals` were selected, with a row for each stratum and a column for each group.

    A pair of groups is compared only in the strata that hold both.
    """

    level = ALPHA - AGREEMENT_LEVEL

    def __init__(
        self, names: list[str], parts: np.ndarray, totals: np.ndarray, tables: int = 1
    ) -> None:
        super().__init__(
            names, _over(parts.sum(axis=0), totals.sum(axis=0)), totals.sum(axis=0), tables
        )
        self.parts, self.totals = parts, totals

    def best_off(self, large: np.ndarray) -> str:
        """The `large` group whose lowest pooled ratio to another such group is highest."""
        if not (fallback := super().best_off(large)):
            return ""
        usable = large & (self.value > 0)
        among = np.flatnonzero(usable if usable.any() else self.value > 0)
        worst = {}
        for j in among:
            ratios = self._pooled(np.full(len(among) - 1, j), among[among != j])[0]
            if not np.isnan(ratios).all():
                worst[self.names[j]] = np.nanmin(ratios).round(12), self.total[j]
        return max(worst, key=worst.__getitem__, default=fallback)

    def against(self, reference: int) -> list[Impact]:
        return self.pairs(np.arange(len(self.names)), np.full(len(self.names), reference))

    def leads(self) -> np.ndarray:
        everyone = np.arange(len(self.names))
        found = (self.shortfall(everyone, np.full(len(everyone), j)) for j in everyone)
        return np.column_stack([np.nan_to_num(_over(short, spread)) for short, spread in found])

    def pairs(self, first: np.ndarray, second: np.ndarray) -> list[Impact]:
        """The ratio of Mantel and Haenszel, with the interval of Greenland and Robins.

        That interval needs some selected in both groups and some not. With none in one group it
        is Sato's, and with all selected it comes from the exact bounds of the two rates.
        """
        tail = (1 - self.confidence) / (len(self.names) * (len(self.names) - 1))
        ratio, R, S, P = self._pooled(first, second)
        z, (_, n1, _, n0) = -ndtri(tail), self._cells(first, second)
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
            reach = np.exp(z * np.sqrt(P / (R * S)))
            cases = [np.isnan(ratio), R == 0, S == 0, P <= 1e-12]
            low = np.select(
                cases, [np.nan, 0, R**2 / (z**2 * P), tail ** (1 / n1.sum(axis=0))], ratio / reach
            )
            high = np.select(
                cases,
                [np.nan, z**2 * P / S**2, np.inf, tail ** (-1 / n0.sum(axis=0))],
                ratio * reach,
            )
        short, spread = self.shortfall(first, second)
        statistic = np.nan_to_num(_over(np.maximum(np.abs(short) - 0.5, 0), spread))
        p = np.where(np.isnan(ratio), np.nan, 2 * ndtr(-statistic))
        return self.as_impacts(first, second, ratio, low, high, p)

    def shortfall(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How many fewer of `first` were selected than equal rates would give, and its spread.

        These make the test of Cochran, Mantel and Haenszel.
        """
        a, n1, c, n0 = self._cells(first, second)
        n, m = np.maximum(n1 + n0, 2), a + c
        variance = np.maximum(n1 * n0 * m * (n - m) / (n**2 * (n - 1)), 0)
        return (n1 * m / n - a).sum(axis=0), np.sqrt(variance.sum(axis=0))

    def agreement(self, group: str, other: str) -> tuple[float, float]:
        """Breslow and Day's statistic and p-value. NaN unless two strata are large enough."""
        a, n1, c, n0 = (
            x[:, 0] for x in self._cells(*([self.names.index(x)] for x in (group, other)))
        )
        n, m = n1 + n0, a + c
        kept = (n > 0) & (np.minimum(n1, n0) * np.minimum(m, n - m) >= _LEAST_EXPECTED * n)
        a, n1, c, n0, n, m = (x[kept] for x in (a, n1, c, n0, n, m))
        top, bottom = (a * (n0 - c) / n).sum(), (c * (n1 - a) / n).sum()
        if len(a) < 2 or not (top > 0 and bottom > 0):
            return math.nan, math.nan
        odds = top / bottom
        b = n0 - m + odds * (n1 + m)
        expected = 2 * odds * n1 * m / (b + np.sqrt(b**2 + 4 * (1 - odds) * odds * n1 * m))
        precision = (
            1 / expected + 1 / (n1 - expected) + 1 / (m - expected) + 1 / (n0 - m + expected)
        )
        statistic = float(((a - expected) ** 2 * precision).sum())
        return statistic, float(chi2.sf(statistic, len(a) - 1))

    def _pooled(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, ...]:
        """The ratio R/S, and the sums R, S and P, where its logarithm's variance is P/(R·S)."""
        a, n1, c, n0 = self._cells(first, second)
        n = np.maximum(n1 + n0, 2)
        R, S = (a * n0 / n).sum(axis=0), (c * n1 / n).sum(axis=0)
        P = np.maximum(((n1 * n0 * (a + c) - a * c * n) / n**2).sum(axis=0), 0)
        with np.errstate(divide="ignore", invalid="ignore"):
            return R / S, R, S, P

    def _cells(
        self, first: np.ndarray | list[int], second: np.ndarray | list[int]
    ) -> list[np.ndarray]:
        """The selected and the total of each side, and 0 in a stratum that lacks either."""
        shared = (self.totals[:, first] > 0) & (self.totals[:, second] > 0)
        return [x[:, side] * shared for side in (first, second) for x in (self.parts, self.totals)]


def _over(part: np.ndarray, total: np.ndarray) -> np.ndarray:
    return part / np.where(total > 0, total, np.nan)
