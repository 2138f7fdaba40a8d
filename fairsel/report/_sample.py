"""The runs of one setting as matrices: a row for each run, a column for each metric and group."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

Key = tuple[str, str]  # metric and group


def divide(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """NaN where there is nothing to divide by."""
    return top / np.where(bottom > 0, bottom, np.nan)


def average(x: np.ndarray) -> np.ndarray:
    """The mean of what is defined in each column. Equal values give exactly that value."""
    origin = np.fmin.reduce(x)
    return origin + divide(np.nansum(x - origin, axis=0), np.isfinite(x).sum(axis=0))


def variance(x: np.ndarray) -> np.ndarray:
    return divide(np.nansum((x - average(x)) ** 2, axis=0), np.isfinite(x).sum(axis=0) - 1)


@dataclass(frozen=True, eq=False)
class Sample:
    """NaN is undefined or unknown. Runs that share a data seed met the same instance."""

    keys: list[Key]
    seeds: np.ndarray
    data_seeds: np.ndarray
    trials: np.ndarray
    value: np.ndarray
    se: np.ndarray
    exact: np.ndarray

    @classmethod
    def of(cls, keys: list[Key], runs: np.ndarray, cells: np.ndarray) -> Self:
        """From each run's (seed, data seed, trials), and each cell's (value, se, exact)."""
        return cls(keys, *runs.T, *np.where(np.isinf(cells), np.nan, cells).transpose(2, 0, 1))

    @cached_property
    def column(self) -> dict[Key, int]:
        return {key: j for j, key in enumerate(self.keys)}

    @cached_property
    def defined(self) -> np.ndarray:
        return np.isfinite(self.value)

    @cached_property
    def runs(self) -> np.ndarray:
        return self.defined.sum(axis=0)

    @cached_property
    def mean(self) -> np.ndarray:
        return average(self.value)

    @cached_property
    def instance(self) -> np.ndarray:
        """Each run's instance, numbered from 0."""
        return np.unique(self.data_seeds, return_inverse=True)[1]

    @cached_property
    def instances(self) -> np.ndarray:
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
    def denominators(self) -> np.ndarray:
        """For a column of rates, the number that each count is out of. NaN for other columns.

        A rate shows itself by its error: se² = y(1 − y)/m, with m and ym whole. A rate of 0 or 1
        hides its m, which is then taken from other runs, or other groups, or else the trials.
        """
        y = self.value
        m = divide(y * (1 - y), self.se**2)
        whole = (np.abs(m - np.rint(m)) < 1e-3 + 1e-9 * m) & (m > 1.5)
        whole &= np.abs(y * m - np.rint(y * m)) < 1e-3 + 1e-9 * m
        extreme = ((y == 0) | (y == 1)) & (self.se == 0)
        is_rate = (whole | extreme | ~self.defined).all(axis=0)
        m = np.where(whole & is_rate, np.rint(m), np.nan)
        usual = average(m)
        usual = np.where(np.isnan(usual), self.over_groups(np.fmin, usual), usual)
        m = np.where(whole, m, np.fmin(usual, self.trials[:, None]))
        return np.where(is_rate & self.defined, m, np.nan)

    @cached_property
    def is_rate(self) -> np.ndarray:
        return np.isfinite(self.denominators).any(axis=0)

    @cached_property
    def has_law(self) -> np.ndarray:
        return (np.isfinite(self.exact) | ~self.defined).all(axis=0) & (self.runs > 0)

    @cached_property
    def noise(self) -> np.ndarray:
        """The variance of one run on a given instance, from the law or the standard errors."""
        m = self.denominators
        by_law = average(np.maximum(self.exact * (1 - self.exact), 0) / m)
        by_counts = average(divide(self.se**2 * m, m - 1))  # y(1 − y)/m is low by (m − 1)/m
        stated = average(np.where(self.defined, self.se**2, np.nan))
        return np.select([self.is_rate & self.has_law, self.is_rate], [by_law, by_counts], stated)

    def over_groups(self, pick: np.ufunc, x: np.ndarray) -> np.ndarray:
        """`np.fmin` or `np.fmax` over each metric's groups. An overall column stands alone."""
        labels: dict[tuple[str, bool], int] = {}
        index = [labels.setdefault((name, not group), len(labels)) for name, group in self.keys]
        picked = np.full(len(labels), np.nan)
        pick.at(picked, index, x)
        return picked[index]

    def take(self, rows: np.ndarray | list[int]) -> Self:
        names = ("seeds", "data_seeds", "trials", "value", "se", "exact")
        return replace(self, **{name: getattr(self, name)[rows] for name in names})
