"""The columns that a user names, and what a column's name and content say about its kind."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, shown, suggest
from fairsel.tables import _cells as cells
from fairsel.tables._spelling import clean, fold

AND = " & "  # joins the labels of an intersection
_MOST_CODES = 12  # whole numbers that may well be codes of groups, such as months
_MOST_FRACTIONS = 5


def column_names(key: str, given: Any) -> list[str]:
    """One column's name or a list of names, as a list."""
    names = list(given) if isinstance(given, list | tuple) else [given]
    named = all(isinstance(name, str | int | float) and clean(name) for name in names)
    if not (names and named and len(set(names)) == len(names)):
        raise InputError(
            f"{key} must name a column, or several different ones, not {shown(given)}."
        )
    return [clean(name) for name in names]


def optional_names(key: str, given: Any) -> list[str]:
    """Like `column_names`, for a key that may name no column."""
    return [] if given in (None, [], ()) else column_names(key, given)


def find_columns(column: Any, header: Sequence[str], source: str) -> list[int]:
    """The positions of a name. Letter case counts only between names that differ in no more."""
    name = clean(column)
    found = [at for at, other in enumerate(header) if other == name]
    if not found:
        found = [at for at, other in enumerate(header) if fold(other) == fold(name)]
    if not found:
        choices = suggest(name, [other[:60] for other in dict.fromkeys(header) if other])
        raise InputError(f"There is no column {shown(name)} in {source}. {choices}")
    return found


def crossed_name(labels: Sequence[str]) -> str:
    """The name of an intersection. A label that holds the joining mark is quoted."""
    return AND.join(repr(label) if "&" in label.split() else label for label in labels)


def holds_label(crossed: str, label: Any) -> bool:
    """Whether the name of an intersection has this label, in any letter case."""
    return f"{AND}{crossed_name([fold(label)])}{AND}" in f"{AND}{fold(crossed)}{AND}"


def is_named_as_id(column: pd.Series) -> bool:
    """Whether these are whole numbers under a name such as `id`, `CustomerID` or `case_no`."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", str(column.name))
    if not words or (column.dropna() % 1 != 0).any():
        return False
    last = words[-1].lower()
    if "id" in (words[0].lower(), last):
        return True
    return last in ("no", "nr", "number", "key", "index") and column.is_unique


def counts_rows(column: pd.Series) -> bool:
    """Whether the numbers count up by one, in any order and with few gaps."""
    return bool(column.is_unique and (column.sort_values().diff() == 1).mean() > 0.9)


def id_warning(column: pd.Series) -> str:
    return f"Warning: {column.name} looks like an ID, but is used as a number."


def continuous_group_warnings(column: Any, names: Sequence[str], edges_key: str) -> list[str]:
    """One warning if the names of the groups look like measurements, otherwise none."""
    given = pd.Series([name for name in names if name.lower() not in cells.MISSING], dtype="str")
    numbers = pd.to_numeric(given.str.replace(",", "."), errors="coerce").to_numpy(float)
    numbers = numbers[np.isfinite(numbers)]
    most = _MOST_FRACTIONS if (numbers % 1 != 0).any() else _MOST_CODES
    if len(numbers) <= max(most, len(given) / 2):
        return []
    return [
        f"Warning: each of the {len(numbers):,} numbers in {column}, from {numbers.min():g} to "
        f"{numbers.max():g}, is a group of its own. {edges_key} cuts them into ranges."
    ]
