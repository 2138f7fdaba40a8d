"""A user's table, from a file or a DataFrame: its columns as labels, numbers and groups."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from fairsel import core
from fairsel.core import InputError
from fairsel.tables import _cells as cells
from fairsel.tables._columns import (
    column_names,
    continuous_group_warnings,
    crossed_name,
    find_columns,
)
from fairsel.tables._spelling import clean, fold


class Table:
    """Columns are found whatever their letter case and spacing.

    What the methods return is indexed by the rows' numbers as the user sees them, and has NaN
    where a cell is missing. What the user should hear is appended to `notes`. `prefix` is that
    of the config keys in messages. Without one, the user has no `decimal` option.
    `missing` has more marks of a missing value: a list, or a mapping from column to list.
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
        missing: Any = None,
    ) -> None:
        self.source = source
        self.notes = [] if notes is None else notes
        self.sheet: str | None = None  # of a workbook
        self.set_aside: dict[str, int] = {}  # the file's rows that are not people, by reason
        self.repeated = 0  # rows that repeat an earlier one whole, ID included; they are kept
        self.incomplete: dict[str, int] = {}  # the rows that `complete` left out, by column
        self._any_of: dict[str, str] = {}  # what a row lacks if it has no "a and b": "a or b"
        self.columns = [clean(name) for name in frame.columns]
        self._frame, self.point_is_usual, self._prefix = frame, point_is_usual, prefix
        self._decimal = core.one_of(f"{prefix}decimal", decimal, cells.DECIMALS)
        self._marks, self._marks_by_column = self._read_marks(missing)

    def __len__(self) -> int:
        return len(self._frame)

    def name(self, column: Any) -> str:
        """The entry of `columns` that the user means."""
        return self.columns[find_columns(column, self.columns, self.source)[0]]

    def count_unnamed(self) -> int:
        """How many columns hold something, but have no name."""
        unnamed = [self._frame.iloc[:, at] for at, name in enumerate(self.columns) if not name]
        return sum(bool(_typed(column).any()) for column in unnamed)

    def labels(self, column: Any, *, is_group: bool = False) -> pd.Series:
        """Categorical text, in which `NA` and `None` are labels.

        An empty cell is missing. So are the user's marks, but in a group column only its own.
        """
        raw = self._cells(column)
        marks = self._marks_by_column.get(str(raw.name), [] if is_group else self._marks)
        with self._single_values(raw):
            found, merged = cells.labels(cells.without(raw, marks))
        if merged:
            spellings = core.listed((f"{text!r} as {kept!r}" for text, kept in merged), 5)
            self.note(f"In column {raw.name}, read {spellings}.")
        return pd.Series(found, raw.index, name=raw.name)

    def text(self, column: Any) -> pd.Series:
        """Text exactly as typed, and empty where a cell is."""
        raw = self._cells(column).fillna("")
        if raw.dtype != "str":
            raw = raw.map(lambda cell: cell if isinstance(cell, str) else clean(cell))
        return raw.astype("str")

    def numbers(
        self, column: Any, largest: float = cells.LARGEST, missing: Iterable[str] = ()
    ) -> pd.Series:
        """Finite floats. Text is refused, except for `missing` and such marks as `NA`."""
        raw = self._cells(column)
        key = f"{self._prefix}decimal" if self._prefix else ""
        marks = [*self._marks_by_column.get(str(raw.name), self._marks), *missing]
        with self._single_values(raw):
            try:
                found, doubt = cells.numbers(
                    cells.without(raw, marks),
                    self._decimal,
                    point_is_usual=self.point_is_usual,
                    largest=largest,
                )
            except cells.AmbiguousError as error:
                named = f"Name the decimal mark: {key}=point or {key}=comma."
                advice = named if key else "Give plain numbers, such as 1234 or 1.2340."
                raise InputError(f"In {self.source}, {error}. {advice}") from None
            except InputError as error:
                raise type(error)(f"In {self.source}, {error}") from None
        if doubt:
            other = f"; {key}=comma reads it as thousands" if key else ""
            self.note(f"In {self.source}, {doubt}. It is read as a decimal point{other}.")
        return pd.Series(found, raw.index, name=raw.name)

    def groups(self, group: Any, edges: Any = None, *, needs_every_range: bool = True) -> pd.Series:
        """Categorical groups from one column or a list of them.

        `edges` cuts a column of numbers: a list, or a mapping from column to list. Each edge is
        the last value of its bin.
        """
        names = self.group_names(group)
        if len(set(names)) < len(names):
            raise InputError(f"{self._prefix}group names a column twice: {core.listed(names)}.")
        cuts = self._cuts(names, edges)
        parts = [
            self._bins(name, cuts[name], needs_every_range)
            if name in cuts
            else self.labels(name, is_group=True)
            for name in names
        ]
        for part in parts:
            if len(part.cat.categories) > core.MAX_GROUPS:
                raise InputError(
                    f"Column {part.name} has {len(part.cat.categories):,} different labels, over "
                    f"the limit of {core.MAX_GROUPS:,} groups. {self._prefix}edges bins numbers."
                )
            for alike in cells.look_alikes(part.cat.categories)[:5]:
                shown = " and ".join(map(repr, alike))
                self.note(f"In column {part.name}, {shown} look alike, but are separate groups.")
            edges_key = f"{self._prefix}edges"
            for warning in continuous_group_warnings(part.name, part.cat.categories, edges_key):
                self.note(warning)
        groups = parts[0] if len(parts) == 1 else _crossed(parts)
        self._any_of[str(groups.name)] = " or ".join(names)
        return groups

    def group_names(self, group: Any) -> list[str]:
        return [self.name(column) for column in column_names(f"{self._prefix}group", group)]

    def is_cut(self, name: str, group: Any, edges: Any) -> bool:
        """Whether `edges` cuts this one of the group's columns into ranges."""
        return name in self._cuts(self.group_names(group), edges)

    def positions(self, rows: pd.Index) -> np.ndarray:
        """Where these rows are among the table's, counted from 0."""
        return self._frame.index.get_indexer(rows)

    def complete(self, *columns: pd.Series) -> list[pd.Series]:
        """The columns without the rows where any is missing. A note counts those rows."""
        kept, self.incomplete = np.ones(len(self), bool), {}
        for column in columns:
            if (lost := np.flatnonzero(column.isna().to_numpy() & kept)).size:
                lacking = self._any_of.get(str(column.name), str(column.name))
                self._note_lost_rows(column, lacking, lost)
                self.incomplete[lacking] = len(lost)
                kept[lost] = False
        if not kept.any():
            needed = " and ".join(str(column.name) for column in columns)
            raise InputError(f"No row of {self.source} has a value for {needed}.")
        for column in columns:
            self._note_uneven_loss(column, kept)
        return [self._without_unused(column if kept.all() else column[kept]) for column in columns]

    def note(self, note: str) -> None:
        """Tell the user, once."""
        if note not in self.notes:
            self.notes.append(note)

    def _note_lost_rows(self, column: pd.Series, lacking: str, lost: np.ndarray) -> None:
        raw = self._cells(column.name) if column.name in self.columns else column
        first = _typed(raw.iloc[lost[:6]])
        rows = cells.row_list([f"{row} {text!r}" if text else row for row, text in first.items()])
        self.note(f"Left out {core.counted(len(lost), 'row')} with no {lacking} ({rows}).")

    def _note_uneven_loss(self, column: pd.Series, kept: np.ndarray) -> None:
        """Name the labels that lose a fifth of their rows or more, yet keep some."""
        if kept.all() or not isinstance(column.dtype, pd.CategoricalDtype):
            return
        before, lost = column.value_counts(sort=False), column[~kept].value_counts(sort=False)
        hit = before.index[(lost > 1) & (5 * lost >= before) & (lost < before)]
        if losses := [f"{name} loses {lost[name]:,} of its {before[name]:,} rows" for name in hit]:
            self.note(f"In column {column.name}, {core.listed(losses)} to missing values.")

    def _without_unused(self, column: pd.Series) -> pd.Series:
        if not isinstance(column.dtype, pd.CategoricalDtype):
            return column
        counts = column.value_counts(sort=False)
        if gone := list(counts.index[counts == 0]):
            self.note(f"That leaves no row whose {column.name} is {core.listed(gone)}.")
        return column.cat.set_categories(list(counts.index[counts > 0]))

    def _cells(self, column: Any) -> pd.Series:
        """Columns of one name are one column, if they hold the same."""
        found = find_columns(column, self.columns, self.source)
        name = self.columns[found[0]]
        first, *twins = (self._frame.iloc[:, at] for at in found)
        for twin in twins:
            if (differs := _typed(first).to_numpy() != _typed(twin).to_numpy()).any():
                raise InputError(
                    f"{len(found)} columns of {self.source} are called {name!r}, and they differ "
                    f"in row {first.index[differs.argmax()]}. Rename one."
                )
        if isinstance(first.dtype, np.dtype) and not first.dtype.isnative:
            first = first.astype(first.dtype.newbyteorder())
        return first.rename(name)

    @contextmanager
    def _single_values(self, raw: pd.Series) -> Iterator[None]:
        """A DataFrame's cells can hold anything, such as lists, on which pandas fails."""
        try:
            yield
        except (TypeError, OverflowError, UnicodeError) as error:
            raise InputError(
                f"In {self.source}, {raw.name} must hold one ordinary number or text in each row."
            ) from error

    def _read_marks(self, missing: Any) -> tuple[list[Any], dict[str, list[Any]]]:
        """The marks of every column, and those of single columns."""

        def as_marks(given: Any) -> list[Any]:
            marks = list(given) if isinstance(given, list | tuple) else [given]
            if not all(isinstance(mark, str | int | float | None) for mark in marks):
                raise InputError(
                    f"{self._prefix}missing must be a list such as [unknown,-99], or name "
                    f"columns, as in {{age:[0]}}, not {core.shown(missing)}."
                )
            return [mark for mark in marks if mark is not None]

        if isinstance(missing, Mapping):
            return [], {self.name(column): as_marks(marks) for column, marks in missing.items()}
        return as_marks(missing), {}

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
        if strays := [str(c) for c in edges if fold(c) not in map(fold, names)]:
            raise InputError(f"{key} cuts {strays[0]}, which is not among the group columns.")
        return {self.name(column): core.rising(key, cut) for column, cut in edges.items()}

    def _bins(self, column: str, edges: list[float], needs_every_range: bool) -> pd.Series:
        values, shown = self.numbers(column), [clean(edge) for edge in edges]
        between = (f"{low}to{high}" for low, high in pairwise(shown))
        names = [f"upto{shown[0]}", *between, f"over{shown[-1]}"]
        bins = pd.cut(values, [-np.inf, *edges, np.inf], labels=names)
        empty = [name for name, size in bins.value_counts(sort=False).items() if not size]
        if empty and needs_every_range:
            raise InputError(
                f"No {column} falls in {core.listed(empty)}: it runs from {values.min():g} to "
                f"{values.max():g}. Change {self._prefix}edges."
            )
        return bins


def _typed(column: pd.Series) -> pd.Series:
    """The cells as text without padding, and empty where one is missing."""
    return column.astype("str").fillna("").str.strip()


def _crossed(parts: list[pd.Series]) -> pd.Series:
    """The combinations that occur."""
    frame = pd.DataFrame({part.name: part.array for part in parts})
    grouped = frame.groupby(list(frame), observed=True)
    names = [crossed_name(combination) for combination in grouped.size().index]
    codes = grouped.ngroup().fillna(-1).to_numpy(int)
    name = " and ".join(str(part.name) for part in parts)
    return pd.Series(pd.Categorical.from_codes(codes, names), parts[0].index, name=name)
