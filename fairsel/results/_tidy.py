"""The tidy table of results, one row for each run, metric and group, and its CSV form."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core._checks import is_number
from fairsel.core._metric import Metric
from fairsel.core._records import Record, show
from fairsel.results._settings import TEST_SIZE, USUAL_TEST_SIZE

RUN_COLUMNS = ["run_id", "dataset", "algorithm", "setting", "seed", "data_seed", "engine", "trials"]
COUNT_COLUMNS = ["seed", "data_seed", "trials"]
FIGURE_COLUMNS = ["value", "se", "exact", "total"]
_RUNS_IN_A_PIECE = 2000


def is_swept(column: Any) -> bool:
    return str(column).startswith(("dataset.", "algorithm."))


def swept_keys(records: Sequence[Record]) -> list[str]:
    """The `dataset.*` and `algorithm.*` keys that were set, and to more than one value."""
    changed = dict.fromkeys(key for record in records for key in record.changed)
    return [
        key
        for key in changed
        if len({show(record.params[key]) for record in records if key in record.params}) > 1
    ]


def tidy(records: Sequence[Record]) -> pd.DataFrame:
    """The table of `results.csv`. Text that is absent is empty, and a number is NaN."""
    return _with_metrics(_runs(records), records)


def write_results(records: Sequence[Record], path: Path) -> None:
    """Write `tidy(records)` a piece at a time, so that the whole table is never in memory."""
    runs = _guarded(_runs(records))
    with path.open("w", encoding="utf-8", newline="") as file:
        for start in range(0, len(records), _RUNS_IN_A_PIECE):
            piece = slice(start, start + _RUNS_IN_A_PIECE)
            table = _with_metrics(runs.iloc[piece], records[piece])
            table[["metric", "group"]] = _guarded(table[["metric", "group"]])
            table.to_csv(file, index=False, header=start == 0)


def _runs(records: Sequence[Record]) -> pd.DataFrame:
    runs = pd.DataFrame({name: [getattr(r, name) for r in records] for name in RUN_COLUMNS})
    for key in dict.fromkeys([*swept_keys(records), *_unusual_split(records)]):
        runs[key] = _column([record.params.get(key) for record in records])
    return runs


def _with_metrics(runs: pd.DataFrame, records: Sequence[Record]) -> pd.DataFrame:
    rows = np.repeat(runs.index, [len(record.metrics) for record in records])
    metrics = pd.DataFrame(
        [m for record in records for m in record.metrics], columns=Metric._fields
    )
    return pd.concat([runs.loc[rows].reset_index(drop=True), metrics], axis=1)


def _unusual_split(records: Sequence[Record]) -> list[str]:
    """The test size, if a dataset's own file sets one that no setting's label would show."""
    unstated = (record for record in records if TEST_SIZE not in record.changed)
    is_unusual = any(r.params.get(TEST_SIZE, USUAL_TEST_SIZE) != USUAL_TEST_SIZE for r in unstated)
    return [TEST_SIZE] if is_unusual else []


def _column(values: list[Any]) -> pd.Series:
    if all(value is None or is_number(value) for value in values):
        return pd.Series(values, dtype=float)
    return pd.Series(["" if value is None else show(value) for value in values])


def _guarded(table: pd.DataFrame) -> pd.DataFrame:
    """Text that a spreadsheet would run as a formula or trim gets a leading apostrophe."""
    guarded = {
        name: table[name].str.replace(r"^([=+\-@\t\r '])", r"'\1", regex=True)
        for name in table.select_dtypes(exclude="number")
    }
    return table.assign(**guarded)
