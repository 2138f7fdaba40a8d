"""Curves in a table that has a row for each run, metric and step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fairsel.core import Curve, InputError, shown
from fairsel.results import _columns as columns
from fairsel.results._external import standard_names
from fairsel.results._setting import Key, Setting
from fairsel.results._table import ResultsTable

_NAMING = [*columns.SETTING, *columns.SEEDS, *columns.KEY, "status"]


class Points(NamedTuple):
    """One run's rows of one metric. A row without a step has no place in `steps`."""

    steps: np.ndarray
    values: np.ndarray
    last: float


def has_steps(results: Any) -> bool:
    if not isinstance(results, pd.DataFrame):
        return False
    names = standard_names(results.columns)
    return "metric" in names and "value" in names and _step_column(names) is not None


def _step_column(names: list[str]) -> int | None:
    return next((j for j, name in enumerate(names) if name.lower() == columns.STEP), None)


def without_steps(results: pd.DataFrame, name: str) -> tuple[pd.DataFrame, list[Points]]:
    """A row for each run and metric, whose value is the place of its series in the list."""
    names = standard_names(results.columns)
    step_column = _step_column(names)
    steps = _numbers(results.iloc[:, step_column], f"{name}: step")
    values = _numbers(results.iloc[:, names.index("value")], f"{name}: value")
    naming = [j for j, x in enumerate(names) if x in _NAMING or columns.is_swept(x)]
    by = [results.iloc[:, j] for j in naming]
    by += [results.index.get_level_values(x) for x in results.index.names if x in _NAMING]
    number = results.groupby(by, sort=False, dropna=False).ngroup().to_numpy()
    order = np.argsort(number, kind="stable")
    starts = np.flatnonzero(np.diff(number[order], prepend=-1))
    series = []
    for rows in np.split(order, starts)[1:]:
        final = rows[~np.isfinite(steps[rows])]
        rows = rows[np.isfinite(steps[rows])]
        curve = Curve.of("", "", values[rows], steps[rows])
        last = values[final[-1]] if len(final) else curve.last
        series.append(Points(curve.steps, curve.values, last))
    kept = [j for j, x in enumerate(names) if j != step_column and x not in columns.FIGURES]
    firsts = results.iloc[order[starts], kept]
    firsts = firsts.astype(dict.fromkeys(firsts.select_dtypes("category"), object))
    is_blank = firsts.isna().all(axis=1).to_numpy()
    if "exact" in names:  # which marks the columns that describe the runs as ours
        firsts = firsts.assign(se=np.nan, exact=np.nan)
    return firsts.assign(value=np.arange(len(series)))[~is_blank], series


def _numbers(cells: pd.Series, name: str) -> np.ndarray:
    if cells.dtype.kind in "biuf":
        return cells.to_numpy(float, na_value=np.nan)
    text = cells.astype(str).fillna("").str.strip()
    numbers = pd.to_numeric(text, errors="coerce")
    if (bad := numbers.isna() & ~text.str.lower().isin(["", "nan"])).any():
        raise InputError(f"{name} must be a number, not {shown(text[bad].iloc[0])}.")
    return numbers.to_numpy(float, na_value=np.nan)


def with_steps(table: ResultsTable, series: Sequence[Points]) -> ResultsTable:
    """The table that was made of `without_steps`, with its true values and its curves."""
    return replace(table, settings=[_with_series(setting, series) for setting in table.settings])


def _with_series(setting: Setting, series: Sequence[Points]) -> Setting:
    value = np.full(setting.value.shape, np.nan)
    curves: dict[Key, list[Curve | None]] = {}
    for j, i in np.argwhere(setting.given.T).tolist():
        steps, values, last = series[int(setting.value[i, j])]
        value[i, j] = last if np.isfinite(last) else np.nan
        if len(steps) > 1:
            key = setting.keys[j]
            if key not in curves:
                curves[key] = [None] * len(value)
            curves[key][i] = Curve(*key, steps, values)
    return replace(setting, value=value, curves=curves)
