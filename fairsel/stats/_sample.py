"""The runs of one setting as matrices: a row for each run, a column for each metric and group."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeVar

import numpy as np

from fairsel.core import MetricInfo
from fairsel.results import FOLDS, UNDECLARED, FailedRun, Key, Setting
from fairsel.stats._intervals import effective_total

T = TypeVar("T")
_ROUNDING = 1e-9


def divide(top: np.ndarray | float, bottom: np.ndarray) -> np.ndarray:
    """NaN where there is nothing to divide by."""
    return top / np.where(bottom > 0, bottom, np.nan)


def average(x: np.ndarray) -> np.ndarray:
    """The mean of what is defined in each column. Equal values give exactly that value."""
    origin = np.fmin.reduce(x)
    return origin + divide(np.nansum(x - origin, axis=0), np.isfinite(x).sum(axis=0))


def variance(x: np.ndarray) -> np.ndarray:
    """Infinite for values that have diverged beyond 1e154."""
    with np.errstate(over="ignore"):
        return divide(np.nansum((x - average(x)) ** 2, axis=0), np.isfinite(x).sum(axis=0) - 1)


def safe_scale(*matrices: np.ndarray) -> np.ndarray:
    """A power of 2 to divide each column by, so that no square overflows and no digit is lost."""
    largest = np.nan_to_num(np.fmax.reduce(np.abs(np.vstack(matrices))))
    return 2.0 ** (np.frexp(largest)[1] - 1)


def median(x: np.ndarray) -> np.ndarray:
    """The lower median of what is defined in each column."""
    middle = np.maximum(np.isfinite(x).sum(axis=0) - 1, 0) // 2
    return np.take_along_axis(np.sort(x, axis=0), np.expand_dims(middle, 0), axis=0)[0]


@dataclass(frozen=True, eq=False)
class Sample:
    """The runs of one setting. Each matrix has a row for each run and a column for each key.

    NaN is undefined or unknown. Runs that share a data seed met the same instance.
    """

    keys: list[Key]
    seeds: np.ndarray
    data_seeds: np.ndarray
    trials: np.ndarray
    value: np.ndarray
    se: np.ndarray
    exact: np.ndarray
    total: np.ndarray  # what each rate is out of
    metrics: Mapping[str, MetricInfo] = field(default_factory=dict)
    headline_keys: Sequence[Key] = ()
    held_out: float = math.nan  # the part of one table that a data seed holds out
    same_decisions: bool = False  # every run measures the same decisions
    failed: Sequence[FailedRun] = ()  # these have no row
    are_folds: bool = False  # of a cross-validation, which share their training rows

    @classmethod
    def of(cls, s: Setting) -> Self:
        runs = (s.keys, s.seeds, s.data_seeds, s.trials, s.value, s.se, s.exact, s.total)
        about = (s.metrics, s.headline_keys, s.held_out, s.same_decisions)
        return cls(*runs, *about, s.failed, are_folds=s.engine == FOLDS)

    def values(self, metric: str, group: str = "") -> np.ndarray:
        """The value of one figure in each run. All NaN if the runs lack it."""
        if (metric, group) not in self.column:
            return np.full(len(self.seeds), np.nan)
        return self.value[:, self.column[metric, group]]

    def by_key(self, items: list[T]) -> dict[Key, T]:
        """One item for each column, under that column's metric and group."""
        return dict(zip(self.keys, items, strict=True))

    @property
    def reuses_rows(self) -> bool:
        """Whether all seeds measure on the rows of one table."""
        return self.same_decisions or math.isfinite(self.held_out)

    @property
    def is_one_table(self) -> bool:
        """Whether there is just one result: that of a single run, or of given decisions."""
        return len(self.seeds) == 1 or self.same_decisions

    @cached_property
    def info(self) -> list[MetricInfo]:
        return [self.metrics.get(metric, UNDECLARED) for metric, _ in self.keys]

    @cached_property
    def limits(self) -> tuple[np.ndarray, np.ndarray]:
        """Each column's range. It has none if its values, such as percents, lie outside it."""
        low = np.where(self.is_rate, 0, [info.low for info in self.info])
        high = np.where(self.is_rate, 1, [info.high for info in self.info])
        outside = ((self.value < low - _ROUNDING) | (self.value > high + _ROUNDING)).any(axis=0)
        return np.where(outside, -np.inf, low), np.where(outside, np.inf, high)

    @cached_property
    def column(self) -> dict[Key, int]:
        return {key: j for j, key in enumerate(self.keys)}

    @cached_property
    def defined(self) -> np.ndarray:
        return np.isfinite(self.value)

    @cached_property
    def runs(self) -> np.ndarray:
        """How many runs have a value, in each column."""
        return self.defined.sum(axis=0)

    def undefined(self, key: Key) -> int:
        """How many runs failed, or have no value for this figure."""
        return len(self.seeds) + len(self.failed) - int(self.runs[self.column[key]])

    @cached_property
    def mean(self) -> np.ndarray:
        return average(self.value)

    @cached_property
    def instance(self) -> np.ndarray:
        """Each run's instance, numbered from 0."""
        return np.unique(self.data_seeds, return_inverse=True)[1]

    @cached_property
    def instances(self) -> np.ndarray:
        """How many instances have a value, in each column."""
        return (self.repeats > 0).sum(axis=0)

    @cached_property
    def repeats(self) -> np.ndarray:
        """The runs of each instance that have a value."""
        return self.sum_by_instance(self.defined)

    def sum_by_instance(self, x: np.ndarray) -> np.ndarray:
        sums = np.zeros((self.instance.max() + 1, x.shape[1]))
        np.add.at(sums, self.instance, np.where(self.defined, x, 0))
        return sums

    def mean_by_instance(self, x: np.ndarray) -> np.ndarray:
        origin = np.fmin.reduce(x)
        return origin + divide(self.sum_by_instance(x - origin), self.repeats)

    @cached_property
    def units(self) -> np.ndarray:
        """The independent observations: instances, or runs if there is only one instance."""
        return self.mean_by_instance(self.value) if self.instance.any() else self.value

    @cached_property
    def unit_of_each_run(self) -> np.ndarray:
        """The data seed or, if there is only one, the seed. The failed runs come last."""
        seeds, data_seeds = self.seeds, self.data_seeds
        if self.failed:
            seeds = np.append(seeds, [run.seed for run in self.failed])
            data_seeds = np.append(data_seeds, [run.data_seed for run in self.failed])
        return data_seeds if (data_seeds != data_seeds[0]).any() else seeds

    @cached_property
    def is_bare(self) -> bool:
        """Whether the values are all that is known: no error, total, range or split."""
        is_declared = any(math.isfinite(x) for info in self.info for x in (info.low, info.high))
        has_more = np.isfinite(self.se).any() or np.isfinite(self.total).any()
        return not (is_declared or has_more or self.reuses_rows)

    @cached_property
    def is_outcome(self) -> np.ndarray:
        """The columns of bare outcomes, 0 or 1, whose mean is therefore a rate."""
        is_binary = (self.value == 0) | (self.value == 1)
        is_bare = np.isnan(self.se) & np.isnan(self.total)
        has_range = np.isfinite([info.low for info in self.info])
        return (is_binary & is_bare | ~self.defined).all(axis=0) & (self.runs > 1) & ~has_range

    @cached_property
    def is_rate(self) -> np.ndarray:
        counted = (self.total > 0) & (self.value >= 0) & (self.value <= 1)
        return (counted | ~self.defined).all(axis=0) & (self.runs > 0)

    @cached_property
    def is_count(self) -> np.ndarray:
        """The rates whose standard error is binomial, which shows that trials are independent."""
        rate = np.where(self.is_rate, self.value, np.nan)
        binomial = divide(rate * (1 - rate), self.total)
        agrees = np.isclose(self.se**2, binomial, rtol=1e-3, atol=1e-24) | np.isnan(self.se)
        return self.is_rate & (agrees | ~self.defined).all(axis=0)

    @cached_property
    def denominators(self) -> np.ndarray:
        """For a column of rates, the independent trials behind each. NaN for other columns."""
        sizes = np.where(self.is_rate & self.defined, self.total, np.nan)
        j = self.is_rate & ~self.is_count
        sizes[:, j] = effective_total(self.value[:, j], self.se[:, j], sizes[:, j])
        return sizes

    @cached_property
    def has_law(self) -> np.ndarray:
        """The columns whose exact value is known in every run."""
        return (np.isfinite(self.exact) | ~self.defined).all(axis=0) & (self.runs > 0)

    @cached_property
    def noise(self) -> np.ndarray:
        """The variance of one run on a given instance, from the law or the standard errors."""
        m = self.denominators
        by_law = average(np.maximum(self.exact * (1 - self.exact), 0) / m)
        by_counts = average(divide(self.se**2 * m, m - 1))  # y(1 − y)/m is low by (m − 1)/m
        stated = average(np.where(self.defined, self.se**2, np.nan))
        return np.select([self.is_count & self.has_law, self.is_count], [by_law, by_counts], stated)

    def max_over_groups(self, x: np.ndarray) -> np.ndarray:
        """For each column, the largest `x` of its metric's groups. An overall one keeps its own."""
        labels: dict[tuple[str, bool], int] = {}
        index = [labels.setdefault((name, not group), len(labels)) for name, group in self.keys]
        picked = np.full(len(labels), np.nan)
        np.fmax.at(picked, index, x)
        return picked[index]
