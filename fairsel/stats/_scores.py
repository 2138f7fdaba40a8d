"""Figures that are to be compared, side by side: a column for each, and a row for each seed."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from fairsel.stats._intervals import clopper_pearson, quantile
from fairsel.stats._means import differs_by_noise_alone, unlimited_interval, upward_bias
from fairsel.stats._sample import Key, Sample, average, divide, variance
from fairsel.stats._verdict import ALPHA


@dataclass(frozen=True, eq=False)
class Scores:
    """The last axis of each array runs over the columns.

    A row is an independent unit: a data seed where a setting ran several, and otherwise a seed.
    Seeds that only one column has share the last rows, so that the matrices stay small.
    """

    values: np.ndarray  # NaN without a value
    lost: np.ndarray  # the part of a unit's runs that gave no value; NaN if it was not run
    can_pair: np.ndarray  # False in those last rows
    runs: np.ndarray  # that have a value
    undefined: np.ndarray  # that failed, or have none
    below: np.ndarray  # how far the mean's 95% interval reaches, where it rests on counts or
    above: np.ndarray  # standard errors; NaN where it is Student's
    is_counted: np.ndarray  # whether it does
    is_steady: np.ndarray  # whether the runs are known to differ by noise alone
    are_folds: np.ndarray  # whether they are a cross-validation's, and so not independent
    trials: np.ndarray  # behind a rate, in all its runs
    bias: np.ndarray  # the most that noise may have added to the mean
    overlap: np.ndarray  # test rows over training rows, where the units split one table
    least: np.ndarray  # the metric's range
    most: np.ndarray

    @classmethod
    def of(cls, columns: Sequence[tuple[Sample, Key]]) -> Self:
        """A sample that lacks its key has no value in any run."""
        counted = {sample: _counted(sample) for sample in dict.fromkeys(s for s, _ in columns)}
        about = np.tile(_UNCOUNTED, (len(columns), 1))
        units, values = [], []
        for place, (sample, key) in enumerate(columns):
            units.append(sample.unit_of_each_run)
            values.append(np.full(len(units[-1]), np.nan))
            if (j := sample.column.get(key)) is not None:
                values[-1][: len(sample.seeds)] = sample.value[:, j]
                about[place] = counted[sample][j]
        column = np.repeat(np.arange(len(columns)), [len(x) for x in units])
        value = np.concatenate(values)
        row, shared_rows = _rows(np.concatenate(units), column)
        shape = (row.max() + 1, len(columns))

        def total(weights: np.ndarray) -> np.ndarray:
            return np.bincount(row * shape[1] + column, weights, np.prod(shape)).reshape(shape)

        has_value, has_none = total(np.isfinite(value)), total(~np.isfinite(value))
        return cls(
            divide(total(np.nan_to_num(value)), has_value),
            divide(has_none, has_value + has_none),
            np.broadcast_to(np.arange(shape[0])[:, None] < shared_rows, shape),
            has_value.sum(axis=0).astype(int),
            has_none.sum(axis=0).astype(int),
            *_as_fields(about),
        )

    @classmethod
    def of_values(cls, values: np.ndarray, ran: np.ndarray) -> Self:
        """Plain values, with a row for each seed. Each column `ran` so many of the first seeds."""
        was_run = np.arange(len(values))[:, None] < ran
        has_value = was_run & np.isfinite(values)
        return cls(
            np.where(has_value, values, np.nan),
            np.where(was_run, ~has_value, np.nan),
            np.ones(values.shape, bool),
            has_value.sum(axis=0),
            ran - has_value.sum(axis=0),
            *_as_fields(np.tile(_UNCOUNTED, (values.shape[1], 1))),
        )

    def take(self, columns: Sequence[int] | np.ndarray) -> Self:
        return type(self)(*(getattr(self, x.name)[..., columns] for x in fields(self)))

    @cached_property
    def mean(self) -> np.ndarray:
        return average(self.values)

    @cached_property
    def units(self) -> np.ndarray:
        """How many rows have a value."""
        return np.isfinite(self.values).sum(axis=0)

    @cached_property
    def share_lost(self) -> np.ndarray:
        return self.undefined / (self.runs + self.undefined)

    def interval(self, alpha: np.ndarray | float = ALPHA) -> np.ndarray:
        """For columns of one metric, the ends of each mean's interval at the level `alpha`."""
        n, mean = self.units, self.mean
        freedom = np.where(self.is_steady | (n < 2), np.inf, n - 1)
        wider = quantile(freedom, alpha) / quantile(freedom, ALPHA)
        half = _t_half_width(self.values)
        below, above = np.where(self.is_counted, [self.below, self.above], half)
        ends = np.array([mean - self.bias - wider * below, mean + wider * above])
        are_binary = ((self.values == 0) | (self.values == 1)).sum() == n.sum()
        is_outcome = are_binary & ~self.is_counted & (n > 1) & np.isinf(self.least)
        ends = np.where(is_outcome, clopper_pearson(mean, n, alpha / 2), ends)
        return np.clip(ends, self.least, self.most)


# The fields of Scores from `below` on, for a figure of which only the values are known.
_UNCOUNTED = np.array([np.nan, np.nan, 0, 0, 0, np.nan, 0, np.nan, -np.inf, np.inf])


def _as_fields(about: np.ndarray) -> list[np.ndarray]:
    below, above, is_counted, is_steady, are_folds, *others = about.T
    return [below, above, is_counted > 0, is_steady > 0, are_folds > 0, *others]


def _t_half_width(values: np.ndarray) -> np.ndarray:
    """Half the width of Student's 95% interval for each column's mean."""
    n = np.isfinite(values).sum(axis=0)
    return quantile(n - 1, ALPHA) * np.sqrt(divide(variance(values), n))


def _counted(sample: Sample) -> np.ndarray:
    """The fields of Scores from `below` on, with a row for each of a sample's keys."""
    about = np.tile(_UNCOUNTED, (len(sample.keys), 1))
    if not sample.value.size or sample.is_bare:
        return about
    mean, low, high = unlimited_interval(sample)
    half = _t_half_width(sample.units)
    is_students = np.isclose([mean - low, high - mean], half, rtol=1e-6, atol=0).all(axis=0)
    is_counted = ~(is_students & (half > 0)) & np.isfinite(low) & ~sample.is_outcome
    is_counted &= np.isfinite(sample.noise) | (low < high)
    splits = sample.instance.any()
    return np.column_stack(
        [
            mean - low,
            high - mean,
            is_counted,
            differs_by_noise_alone(sample) | sample.same_decisions,
            np.full(len(mean), sample.are_folds),
            np.where(sample.is_rate, np.nansum(sample.denominators, axis=0), np.nan),
            upward_bias(sample),
            np.full(len(mean), sample.held_out / (1 - sample.held_out) if splits else np.nan),
            *sample.limits,
        ]
    )


def _rows(units: np.ndarray, column: np.ndarray) -> tuple[np.ndarray, int]:
    """The row of each run, and the number of rows whose unit is in several columns."""
    labels, unit = np.unique(units, return_inverse=True)
    cells, cell = np.unique(column * len(labels) + unit, return_inverse=True)
    cell_column, cell_unit = np.divmod(cells, len(labels))
    is_shared = np.bincount(cell_unit) > 1
    is_own = ~is_shared[cell_unit]
    own_row = is_shared.sum() + pd.Series(is_own).groupby(cell_column).cumsum().to_numpy() - 1
    rows = np.where(is_own, own_row, np.cumsum(is_shared)[cell_unit] - 1)
    return rows[cell], int(is_shared.sum())
