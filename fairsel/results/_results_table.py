"""Check a user's table of results, and fill in what older tables and those from elsewhere lack."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._metric import Metric
from fairsel.core._totals import RATES, with_totals
from fairsel.results import _external as external
from fairsel.results._tidy import COUNT_COLUMNS, FIGURE_COLUMNS, is_swept

CASE = ["dataset", "algorithm", "setting"]
SEEDS = ["seed", "data_seed"]
KEY = ["metric", "group"]
_OF_A_SWEEP = [*CASE, *KEY, *COUNT_COLUMNS, "value", "se", "exact"]


def checked(results: Any, name: str = "results") -> pd.DataFrame:
    """A copy with "" for absent text, without repeated rows, and with a total for every rate."""
    table = _with_columns(results, name)
    for column in (*CASE, *KEY):
        table[column] = table[column].astype(str).fillna("")
    for column in (*COUNT_COLUMNS, *FIGURE_COLUMNS):
        table[column] = _numbers(table[column], f"{name}: {column}", column in COUNT_COLUMNS)
    identity = [*CASE, *SEEDS, *KEY]
    table = table.drop_duplicates([*identity, "value"], ignore_index=True)
    if len(twice := table[table.duplicated(identity)]):
        row = twice.iloc[0]
        where = f" on {row.dataset}" if row.dataset else ""
        raise checks.InputError(
            f"{name} has two values of {row.metric} for {row.algorithm}{where} with seed "
            f"{row.seed}. Give runs that differ in anything else a `setting` of their own."
        )
    lacking = table["total"].isna() & ~has_own_metrics(table)
    if "total" in results:  # old runs may have been joined to new ones
        lacking &= table["metric"].isin(RATES) & table["value"].notna()
    return table.assign(total=_filled_totals(table, lacking.to_numpy())) if lacking.any() else table


def has_own_metrics(table: pd.DataFrame) -> pd.Series:
    """The rows whose metrics a user named: results from elsewhere, or those of a plain function.

    A function's runs have one trial each, and no standard error or exact value.
    """
    is_bare = (table["trials"] == 1) & table["se"].isna() & table["exact"].isna()
    is_own = is_bare.groupby([table[column] for column in CASE]).transform("all")
    return is_own | table.reindex(columns=["engine"])["engine"].isin([external.EXTERNAL])


def _with_columns(results: Any, name: str) -> pd.DataFrame:
    """A copy with each column of `results.csv`, once, and a plain index."""
    if not isinstance(results, pd.DataFrame):
        raise checks.InputError(
            f"{name} must be a DataFrame or a file's path, not a {type(results).__name__}."
        )
    in_index = [x for x in results.index.names if x is not None and x not in results.columns]
    table = results.reset_index(in_index) if in_index else results
    columns = [external.standard_name(column) for column in table.columns]
    table = table.set_axis(columns, axis=1).dropna(how="all").reset_index(drop=True)
    is_long = external.is_long(columns)
    needed = [*external.ESSENTIAL, "metric", "value"] if is_long else external.ESSENTIAL
    if missing := [x for x in needed if x not in columns]:
        raise checks.InputError(f"{name} lacks the columns {checks.listed(missing)}.")
    used = [x for x in columns if x in (*_OF_A_SWEEP, "total", "engine") or is_swept(x)]
    if not is_long:
        used = list(filter(None, columns))
    if repeated := [x for x, times in Counter(used).items() if times > 1]:
        raise checks.InputError(f"{name} has more than one column {checks.listed(repeated)}.")
    if set(_OF_A_SWEEP) <= set(columns):
        return table if "total" in columns else table.assign(total=np.nan)
    return external.completed(table if is_long else external.lengthened(table, name), name)


def _numbers(cells: pd.Series, name: str, whole: bool) -> pd.Series:
    """Figures may be absent. Seeds and trials may not, and are whole."""

    def refuse(bad: pd.Series, kind: str) -> None:
        if bad.any():
            raise checks.InputError(f"{name} must be {kind}, not {cells[bad].tolist()[0]!r}.")

    is_plain = cells.dtype.kind in "biuf"
    numbers = cells if is_plain else pd.to_numeric(cells.astype(str), errors="coerce")
    refuse(numbers.isna() if whole else numbers.isna() & cells.notna(), "a number")
    if not whole:
        return numbers.astype(float)
    too_large = numbers >= 2**63 if numbers.dtype.kind in "uf" else False
    refuse((numbers % 1 != 0) | (numbers < -checks.MAX_SEED) | too_large, "a whole number")
    return numbers.astype(np.int64)


def _filled_totals(table: pd.DataFrame, lacking: np.ndarray) -> np.ndarray:
    """The column of totals, with the `lacking` ones worked out from the rest of their runs."""
    totals, trials = table["total"].to_numpy(copy=True), table["trials"].to_numpy()
    cells = table[list(Metric._fields)].to_numpy(object)
    for rows in table.groupby([*CASE, *SEEDS], sort=False).indices.values():
        if lacking[rows].any():
            metrics = with_totals([Metric(*row) for row in cells[rows]], trials[rows[0]])
            totals[rows] = np.where(lacking[rows], [m.total for m in metrics], totals[rows])
    return totals
