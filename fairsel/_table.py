"""A user's table, from a file or a DataFrame: its columns as labels, numbers and groups."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from fairsel import _cells as cells
from fairsel import _checks as checks
from fairsel._checks import InputError

_AND = " & "


class Table:
    """Columns are found whatever their letter case and spacing.

    What the methods return is indexed by the rows' numbers as the user sees them, and has NaN
    where a cell is missing. What the user should hear is appended to `notes`. `prefix` is that
    of the config keys in messages. Without one, the user has no `decimal` option.
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        *,
        source: str = "the table",
        decimal: str = "auto",
        point_is_usual: bool = True,
        prefix: str = "",
        notes: list[str] | None = None,
    ) -> None:
        self.source = source
        self.notes = [] if notes is None else notes
        self.columns = [cells.clean(name) for name in frame.columns]
        self._frame, self._point_is_usual, self._prefix = frame, point_is_usual, prefix
        self._decimal = checks.one_of(f"{prefix}decimal", decimal, cells.DECIMALS)

    def __len__(self) -> int:
        return len(self._frame)

    def name(self, column: Any) -> str:
        """The entry of `columns` that the user means."""
        return self.columns[find_column(column, self.columns, self.source)]

    def labels(self, column: Any) -> pd.Series:
        """Categorical text. Only an empty cell is missing, so `NA` and `None` are labels."""
        raw = self._cells(column)
        found, merged = cells.labels(raw)
        if merged:
            spellings = checks.listed((f"{text!r} as {kept!r}" for text, kept in merged), 5)
            self._note(f"In column {raw.name}, read {spellings}.")
        return pd.Series(found, raw.index, name=raw.name)

    def text(self, column: Any) -> pd.Series:
        """Text exactly as typed, and empty where a cell is."""
        raw = self._cells(column).fillna("")
        if raw.dtype != "str":
            raw = raw.map(lambda cell: cell if isinstance(cell, str) else cells.clean(cell))
        return raw.astype("str")

    def numbers(self, column: Any, largest: float = cells.LARGEST) -> pd.Series:
        """Finite floats. Text is refused, except for such marks of a missing number as `NA`."""
        raw, key = self._cells(column), self._prefix and f"{self._prefix}decimal"
        try:
            found, doubt = cells.numbers(
                raw, self._decimal, point_is_usual=self._point_is_usual, largest=largest
            )
        except cells.AmbiguousError as error:
            named = f"Name the decimal mark: {key}=point or {key}=comma."
            advice = named if key else "Give plain numbers, such as 1234 or 1.2340."
            raise InputError(f"In {self.source}, {error}. {advice}") from None
        except InputError as error:
            raise type(error)(f"In {self.source}, {error}") from None
        if doubt:
            other = f"; {key}=comma reads it as thousands" if key else ""
            self._note(f"In {self.source}, {doubt}. It is read as a decimal point{other}.")
        return pd.Series(found, raw.index, name=raw.name)

    def infer(self, column: Any) -> pd.Series:
        """Numbers or labels. Text among numbers is refused unless a tenth of the cells are text."""
        try:
            return self.numbers(column)
        except cells.NotNumbersError:
            labels = self.labels(column)
            counts = labels.value_counts()
            counts = counts[~counts.index.str.lower().isin(cells.MISSING)]
            numeric = counts.index.str.fullmatch(r"[-+]?[0-9.,]*[0-9]")
            if counts[numeric].sum() > 0.9 * counts.sum() and numeric.sum() > 10:
                raise
            return labels

    def groups(self, group: Any, edges: Any = None) -> pd.Series:
        """Categorical groups from one column or a list of them.

        `edges` cuts a column of numbers: a list, or a mapping from column to list. Each edge is
        the last value of its bin.
        """
        names = [self.name(column) for column in column_names(f"{self._prefix}group", group)]
        if len(set(names)) < len(names):
            raise InputError(f"{self._prefix}group names a column twice: {checks.listed(names)}.")
        cuts = self._cuts(names, edges)
        parts = [self._bins(n, cuts[n]) if n in cuts else self.labels(n) for n in names]
        for part in parts:
            if len(part.cat.categories) > checks.MAX_GROUPS:
                raise InputError(
                    f"Column {part.name} has {len(part.cat.categories):,} different labels, over "
                    f"the limit of {checks.MAX_GROUPS:,} groups. {self._prefix}edges bins numbers."
                )
            for alike in cells.look_alikes(part.cat.categories)[:5]:
                shown = " and ".join(map(repr, alike))
                self._note(f"In column {part.name}, {shown} look alike, but are separate groups.")
        return parts[0] if len(parts) == 1 else _crossed(parts)

    def complete(self, *columns: pd.Series) -> list[pd.Series]:
        """The columns without the rows where any is missing. A note counts those rows."""
        kept = np.ones(len(self), bool)
        for column in columns:
            if (lost := np.flatnonzero(column.isna().to_numpy() & kept)).size:
                raw = self._cells(column.name) if column.name in self.columns else column
                shown = raw.iloc[lost[:5]].astype("str").fillna("").str.strip()
                rows = [f"{row} {text!r}" if text else str(row) for row, text in shown.items()]
                s, more = "s" * (len(lost) > 1), ", ..." * (len(lost) > 5)
                self._note(
                    f"Left out {len(lost):,} row{s} with no {column.name} "
                    f"(row{s} {', '.join(rows)}{more})."
                )
                kept[lost] = False
        if not kept.any():
            needed = " and ".join(str(column.name) for column in columns)
            raise InputError(f"No row of {self.source} has a value for {needed}.")
        return [_without_unused(column if kept.all() else column[kept]) for column in columns]

    def _cells(self, column: Any) -> pd.Series:
        at = find_column(column, self.columns, self.source)
        return self._frame.iloc[:, at].rename(self.columns[at])

    def _cuts(self, names: list[str], edges: Any) -> dict[str, list[float]]:
        key = f"{self._prefix}edges"
        if edges is None:
            return {}
        if not isinstance(edges, Mapping):
            if len(names) > 1:
                raise InputError(
                    f"With several group columns, name the one to cut: {key}={{a:[30]}}."
                )
            edges = {names[0]: edges}
        if strays := [str(c) for c in edges if cells.fold(c) not in map(cells.fold, names)]:
            raise InputError(f"{key} cuts {strays[0]}, which is not among the group columns.")
        return {self.name(column): checks.rising(key, cut) for column, cut in edges.items()}

    def _bins(self, column: str, edges: list[float]) -> pd.Series:
        values, shown = self.numbers(column), [cells.clean(edge) for edge in edges]
        between = (f"{low}to{high}" for low, high in pairwise(shown))
        names = [f"upto{shown[0]}", *between, f"over{shown[-1]}"]
        bins = pd.cut(values, [-np.inf, *edges, np.inf], labels=names)
        if empty := [name for name, size in bins.value_counts(sort=False).items() if not size]:
            raise InputError(
                f"No {column} falls in {checks.listed(empty)}: it runs from {values.min():g} to "
                f"{values.max():g}. Change {self._prefix}edges."
            )
        return bins

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)


def column_names(key: str, given: Any) -> list[str]:
    """One column's name or a list of names, as a list."""
    names = list(given) if isinstance(given, list | tuple) else [given]
    named = all(isinstance(name, str | int | float) and cells.clean(name) for name in names)
    if not (names and named and len(set(names)) == len(names)):
        raise InputError(f"{key} must name a column, or several different ones, not {given!r}.")
    return [cells.clean(name) for name in names]


def find_column(column: Any, header: Sequence[str], source: str) -> int:
    """Letter case counts only between columns that differ in nothing else."""
    name = cells.clean(column)
    found = [at for at, other in enumerate(header) if other == name]
    found = found or [
        at for at, other in enumerate(header) if cells.fold(other) == cells.fold(name)
    ]
    if not found:
        choices = checks.suggest(name, [other[:60] for other in header if other])
        raise InputError(f"There is no column {name!r} in {source}. {choices}")
    if len(found) > 1:
        raise InputError(f"{len(found)} columns of {source} are called {name!r}. Rename one.")
    return found[0]


def _crossed(parts: list[pd.Series]) -> pd.Series:
    """The combinations that occur. A label that holds the joining mark is quoted."""
    grouped = pd.concat(parts, axis=1).groupby([part.name for part in parts], observed=True)
    names = [
        _AND.join(repr(label) if "&" in label.split() else label for label in combination)
        for combination in grouped.size().index
    ]
    codes = grouped.ngroup().fillna(-1).to_numpy(int)
    name = " or ".join(str(part.name) for part in parts)
    return pd.Series(pd.Categorical.from_codes(codes, names), parts[0].index, name=name)


def _without_unused(column: pd.Series) -> pd.Series:
    if not isinstance(column.dtype, pd.CategoricalDtype):
        return column
    counts = column.value_counts(sort=False)
    return column.cat.set_categories(list(counts.index[counts > 0]))
