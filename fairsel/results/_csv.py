"""Read a file of results: a sweep's `results.csv`, also once re-saved, or one from elsewhere."""

import math
import sys
from contextlib import suppress
from pathlib import Path

import pandas as pd

from fairsel.core import InputError, warn
from fairsel.results import _columns as columns, _external as external
from fairsel.results._roles import named_like, names_a_run, sounds_like_setting
from fairsel.tables import Files, Table, read_table


def read_csv(path: Path) -> pd.DataFrame:
    """Undoes `ResultsTable.write`. Of any other file, each column is numbers or else text."""
    try:
        table = _table(path, external.ESSENTIAL)
    except InputError:  # its columns may have other names
        table = _table(path, [])
    written = dict(zip(external.standard_names(table.columns), table.columns, strict=True))
    present = list(written)
    if external.is_from_a_sweep(present):
        needed = [*external.ESSENTIAL, "metric", "value"]
        names = [x for x in columns.RUN if x in present + needed]
        names += filter(columns.is_swept, present)
        names += [x for x in columns.KEY + columns.FIGURES if x in present + needed]
        names += columns.descriptions_among(present)
        read = {name: _column(table, name, written.get(name, name)) for name in names}
    else:
        if "" in written and table.columns.count("") > 1:
            del written[""]
        read = {name: _foreign_column(table, name, written[name]) for name in written}
    warn(table.notes[1:])  # the first only counts the rows
    return pd.DataFrame(read).reset_index(drop=True)


def _table(path: Path, wanted: list[str]) -> Table:
    return read_table(
        Files(), path, wanted, everything=True, prefix="", marks_data="metric", by_program=True
    )


def _numbers(table: Table, column: str) -> pd.Series:
    """An infinite value is that of a run that diverged, which has none."""
    return table.numbers(column, largest=sys.float_info.max, missing=external.INFINITE)


def _foreign_column(table: Table, name: str, written: str) -> pd.Series:
    text = table.text(written)
    if name in (*columns.SETTING, *columns.KEY, "run_id"):
        return _column(table, name, written)
    if text.str.fullmatch(r"\s*-?[0-9]{1,18}\s*").all():  # a float would round a long seed
        return text.astype(int)
    if text.str.lower().isin(["true", "false"]).all():
        return text.str.lower() == "true"
    try:
        numbers = _numbers(table, written)
    except InputError:
        has_errors = text.str.fullmatch(external.WITH_ERROR).any()
        could_be_words = name.startswith(("param", "config")) or columns.is_swept(name)
        if external.holds_numbers(text) and not (has_errors or could_be_words or _is_label(name)):
            raise
        return text.str.strip()
    if numbers.isna().all() and text.str.strip().nunique() > 1:
        return text.str.strip()
    return numbers.mask(text.str.strip().str.lower().isin(external.INFINITE), math.inf)


def _is_label(name: str) -> bool:
    """Whether words may stand among its numbers, as in a dataset called 20."""
    is_role = named_like("algorithm", [name]) or named_like("dataset", [name])
    return bool(is_role) or names_a_run(name) or sounds_like_setting(name)


def _column(table: Table, name: str, written: str) -> pd.Series:
    if name in columns.FIGURES or name in columns.DESCRIBING_NUMBERS:
        return _numbers(table, written)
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
