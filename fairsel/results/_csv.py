"""Read a file of results: a sweep's `results.csv`, also once re-saved, or one from elsewhere."""

import sys
from contextlib import suppress
from pathlib import Path

import pandas as pd

from fairsel.core._checks import InputError
from fairsel.core._warn import warn
from fairsel.results import _columns as columns
from fairsel.results import _external as external
from fairsel.tables._files import Files
from fairsel.tables._reader import read_table
from fairsel.tables._table import Table


def read_csv(path: Path) -> pd.DataFrame:
    """Undoes `ResultsTable.write`. Other columns are left out, unless each metric has its own."""
    table = read_table(
        Files(), path, external.ESSENTIAL, everything=True, prefix="", marks_data="metric"
    )
    written = dict(zip(external.standard_names(table.columns), table.columns, strict=True))
    present = list(written)
    names = [x for x in columns.RUN if x in present] + list(filter(columns.is_swept, present))
    metrics = []
    if external.is_long(present):
        names += [x for x in columns.KEY + columns.FIGURES if x in [*present, "metric", "value"]]
        names += columns.descriptions_among(present)
    else:
        names += [name for name in present if name == "group"]
        metrics = external.metric_columns(present)
    read = {name: _column(table, name, written.get(name, name)) for name in names}
    read |= {name: _metric(table, written[name]) for name in metrics}
    warn(table.notes[1:])  # the first only counts the rows
    return pd.DataFrame(read).reset_index(drop=True)


def _metric(table: Table, column: str) -> pd.Series:
    """Its numbers, or its text if it is no metric."""
    try:
        return table.numbers(column, largest=sys.float_info.max)
    except InputError:
        if external.holds_numbers(table.text(column)):
            raise
        return table.text(column)


def _column(table: Table, name: str, written: str) -> pd.Series:
    if name in columns.FIGURES or name in columns.DESCRIBING_NUMBERS:
        return table.numbers(written, largest=sys.float_info.max)
    if name in columns.COUNTS:
        with suppress(ValueError, OverflowError):  # a float would round a long seed
            return table.text(written).astype(int)
        counts = table.numbers(written)
        if (odd := counts % 1 != 0).any():
            raise InputError(f"In {table.source}, row {odd.idxmax()} needs a whole {name}.")
        return counts.astype(int)
    if "." in name:  # a swept key, which may hold numbers or text
        with suppress(InputError):
            return table.numbers(written)
    text = table.text(written)
    return (text if name == "group" else text.str.strip()).str.removeprefix("'")
