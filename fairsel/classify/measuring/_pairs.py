"""Ratios between groups' selection rates, with intervals and tests that allow for every pair."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from scipy.stats import hypergeom

from fairsel.classify.measuring._compared import can_be_reference
from fairsel.core import Metric
from fairsel.stats import ratio_floors, ratios_to_highest

FOUR_FIFTHS, ALPHA = 0.8, 0.05
_ROUNDING = 1e-12
_LEAST_LEAD = 1.5  # standard deviations; no pair that is closer can be beyond chance
_MOST_RIVALS = 10  # that a group is tested against, beside the reference


def is_under(ratio: float) -> bool:
    return ratio < FOUR_FIFTHS - _ROUNDING


class Impact(NamedTuple):
    """One group's selection rate over another's."""

    group: str
    against: str
    ratio: float
    low: float
    high: float
    p_value: float  # corrected for all pairs of groups
    uncorrected_p: float
    level: float = ALPHA  # under which `p_value` is beyond chance

    @property
    def is_beyond_chance(self) -> bool:
        return self.p_value < self.level

    @property
    def is_harmless(self) -> bool:
        """Whether it could be chance, and each group is surely above four-fifths of the other."""
        return not (self.is_beyond_chance or is_under(self.low) or is_under(self.inverse().low))

    def inverse(self) -> "Impact":
        ratio, high, low = (1 / x if x else math.inf for x in (self.ratio, self.low, self.high))
        return self._replace(
            group=self.against, against=self.group, ratio=ratio, low=low, high=high
        )


class Comparison(NamedTuple):
    """All that one table of rates shows."""

    reference: str  # empty if there is none
    impacts: list[Impact]  # of each other group, against the reference
    sure: list[Impact]  # one for each group that is below some other, beyond chance
    own: tuple[float, float] = (math.nan, math.nan)  # the interval of the reference's ratio

    def lowest(self) -> Impact | None:
        """The lowest ratio. If all are above the reference, its own, unless that is harmless."""
        defined = [impact for impact in self.impacts if not math.isnan(impact.ratio)]
        lowest = min(defined, key=lambda impact: impact.ratio, default=None)
        if lowest and lowest.ratio > 1 and not lowest.is_harmless:
            return lowest.inverse()
        return lowest


class Rates:
    """The compared groups' selection rates, each out of its total.

    Errors are shared among `tables` such tables, like those of the stages of one funnel.
    """

    level = ALPHA

    def __init__(
        self,
        names: list[str],
        value: np.ndarray,
        total: np.ndarray,
        tables: int = 1,
        confidence: float = 0.95,
    ) -> None:
        self.names, self.value, self.total = names, value, total
        self.tests = tables * math.comb(len(names), 2)
        self.confidence = 1 - (1 - confidence) / tables if tables > 1 else confidence

    @classmethod
    def of(cls, rates: Sequence[Metric], tables: int = 1, confidence: float = 0.95) -> Self:
        value, total = np.array([(rate.value, rate.total) for rate in rates]).reshape(-1, 2).T
        return cls([rate.group for rate in rates], value, total, tables, confidence)

    def best_off(self, large: np.ndarray) -> str:
        """The `large` group with the highest rate, or else any. Empty if no ratio is defined."""
        if len(self.names) < 2 or np.isnan(self.value).any() or not self.value.any():
            return ""
        usable = large & (self.value > 0)
        among = np.flatnonzero(usable if usable.any() else self.value > 0)
        return self.names[max(among, key=lambda j: (self.value[j], self.total[j]))]

    def compare(self, reference: str) -> Comparison:
        """Each group against the reference, and against any other that is surely above it."""
        if not reference:
            return Comparison("", [], [])
        at = self.names.index(reference)
        impacts = self.against(at)
        own = impacts.pop(at)
        sure = {x.group: x for x in impacts if x.is_beyond_chance and x.ratio < 1}
        leads = np.nan_to_num(self.leads())
        leads[[name in sure for name in self.names]] = 0
        enough = np.maximum(np.sort(leads)[:, -_MOST_RIVALS:][:, :1], _LEAST_LEAD)
        for impact in sorted(self.pairs(*np.nonzero(leads >= enough)), key=lambda x: x.p_value):
            if impact.is_beyond_chance and impact.ratio < 1:
                sure.setdefault(impact.group, impact)
        return Comparison(reference, impacts, list(sure.values()), (own.low, own.high))

    def against(self, reference: int) -> list[Impact]:
        """Of every group. If the reference is highest, intervals allow that another truly is.

        That other must be large enough to be a reference, or its luck would blur every interval.
        """
        impacts = self.pairs(np.arange(len(self.names)), np.full(len(self.names), reference))
        if self.value[reference] < self.value.max():
            return impacts
        large = can_be_reference(self.total)
        rivals = large if large[reference] else slice(None)
        ends = np.column_stack(ratios_to_highest(self.value, self.total, self.confidence, rivals))
        both = zip(impacts, ends.tolist(), strict=True)
        return [impact._replace(low=low, high=high) for impact, (low, high) in both]

    def leads(self) -> np.ndarray:
        """By how many standard deviations each column's group is ahead of each row's."""
        value, total = self.value, self.total
        return standard_deviations(value[:, None], total[:, None], value, total)

    def pair(self, group: str, against: str) -> Impact:
        return self.pairs(*(np.array([self.names.index(name)]) for name in (group, against)))[0]

    def pairs(self, first: np.ndarray, second: np.ndarray) -> list[Impact]:
        floors, part = (
            ratio_floors(self.value, self.total, self.confidence),
            self.value * self.total,
        )
        p = fisher(part[first], self.total[first], part[second], self.total[second])
        with np.errstate(divide="ignore", invalid="ignore"):
            ratio, high = self.value[first] / self.value[second], 1 / floors[second, first]
        return self.as_impacts(first, second, ratio, floors[first, second], high, p)

    def as_impacts(
        self, first: np.ndarray, second: np.ndarray, *figures: np.ndarray
    ) -> list[Impact]:
        """`figures` are the ratios, the ends of their intervals and the uncorrected p-values."""
        *ratios, p = figures
        table = np.column_stack([*ratios, np.minimum(p * self.tests, 1), p]).tolist()
        rows = zip(first, second, table, strict=True)
        return [
            Impact(self.names[i], self.names[j], *row)._replace(level=self.level)
            for i, j, row in rows
        ]


def standard_deviations(
    value: np.ndarray, total: np.ndarray, other_value: np.ndarray, other_total: np.ndarray
) -> np.ndarray:
    """The pooled two-sample z, which is positive if the other rate is higher."""
    both = (value * total + other_value * other_total) / (total + other_total)
    spread = np.sqrt(np.maximum(both * (1 - both), 0) * (1 / total + 1 / other_total))
    return (other_value - value) / np.where(spread > 0, spread, np.inf)


def against_rest(value: np.ndarray, total: np.ndarray) -> np.ndarray:
    """The p-value that each group's rate is that of the others. Groups are the last axis."""
    part = np.nan_to_num(value) * total
    others = part.sum(axis=-1, keepdims=True) - part, total.sum(axis=-1, keepdims=True) - total
    return fisher(part, total, *others)


def fisher(
    part: np.ndarray | float,
    total: np.ndarray | float,
    other_part: np.ndarray | float,
    other_total: np.ndarray | float,
) -> np.ndarray:
    """Fisher's exact test of two rates: twice the smaller tail. Effective counts are rounded."""
    part, total, other_part, other_total = map(np.rint, (part, total, other_part, other_total))
    law = (total + other_total, part + other_part, total)
    tail = np.minimum(hypergeom.cdf(part, *law), hypergeom.sf(part - 1, *law))
    return np.where((total > 0) & (other_total > 0), np.minimum(2 * tail, 1), np.nan)
