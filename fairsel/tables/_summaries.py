"""Rows that are not people: totals, subtotals, averages and a repeated header.

A word such as Total only makes a row a suspect, since it may be a real group, employer or surname.
The suspects that have the same labels are judged together, by their shape and by their numbers.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import MAX_GROUPS, InputError, counted, listed
from fairsel.tables import _cells as cells
from fairsel.tables._cells import row_list
from fairsel.tables._header import NUMBER, Row
from fairsel.tables._spelling import clean, fold
from fairsel.tables._suspects import Label, Suspects, label_of

_NEVER_A_NAME = re.compile("grand |sub-? ?total|zwischensumme|gesamt(summe|ergebnis)")


class Summaries:
    """Judges the suspects. `frame` has the columns that were read, under their positions.

    A row with something in the column `marker` is data, whatever its labels.
    """

    def __init__(
        self,
        suspects: Suspects,
        frame: pd.DataFrame,
        head: dict[int, Row],
        id_at: int | None,
        marker: int | None,
    ) -> None:
        self._rows, self._frame, self._id_at = suspects.rows, frame, id_at
        self._distinct: dict[int, set[str]] = {}
        self.headers: list[int] = []
        self._alike: dict[tuple[Label, ...], list[int]] = defaultdict(list)
        for number, row in sorted(self._rows.items()):
            if suspects.is_header(row):
                self.headers.append(number)
            elif (marker is None or not clean(row[marker])) and (labels := suspects.labels(row)):
                self._alike[labels].append(number)
        self._suspected = {number for rows in self._alike.values() for number in rows}
        self._suspected.update(self.headers)
        self._head = [row for number, row in head.items() if number not in self._suspected]

    def judge(self, named: Sequence[int]) -> tuple[list[int], list[str]]:
        """The rows of totals or averages, and notes. `named` are the wanted columns."""
        found, names, notes = [], [], []
        kept: dict[str, list[int]] = {}
        for labels, numbers in self._alike.items() if self._head else []:
            typed = repr(clean(self._rows[numbers[0]][labels[0].column]))
            if self._are_summaries(labels, numbers):
                found += numbers
                names.append(typed)
            elif any(self._may_mislead(label, named) for label in labels):
                kept.setdefault(typed, []).extend(numbers)
        if found := sorted(found):
            notes.append(
                f"Left out {counted(len(found), 'row')} of totals or averages: "
                f"{listed(dict.fromkeys(names), 5)} ({row_list(found)})."
            )
        for typed, numbers in list(kept.items())[:3]:
            notes.append(
                f"Kept {counted(len(numbers), 'row')} with {typed} ({row_list(sorted(numbers))}), "
                "since nothing else marks a total or an average. Delete any that is one."
            )
        return found, notes

    def _may_mislead(self, label: Label, named: Sequence[int]) -> bool:
        if label.kind == "total":
            return label.column in named or not label.subject
        return label.kind == "mean" and not label.subject and label.column in (0, *named)

    def _are_summaries(self, labels: tuple[Label, ...], numbers: list[int]) -> bool:
        kinds = {label.kind for label in labels}
        return (
            any(map(self._is_never_a_name, labels))
            or all(self._has_their_shape(labels, number) for number in numbers)
            or (len(numbers) == 1 and self._stands_apart(labels[0], numbers[0]))
            or ("total" in kinds and self._add_up(numbers))
            or (any(x.text in ("all", "overall") for x in labels) and self._add_up(numbers))
            or ("mean" in kinds and all(map(self._is_mean, numbers)))
        )

    def _is_never_a_name(self, label: Label) -> bool:
        """Such as Grand Total, or Female Total in a column that holds Female."""
        if _NEVER_A_NAME.match(label.text) and not (label.subject and "grand " in label.text):
            return True
        return bool(label.subject) and label.subject in self._labels_of(label.column)

    def _has_their_shape(self, labels: tuple[Label, ...], number: int) -> bool:
        """Blanks where all others have something, or numbers and words in each other's places."""
        row = self._rows[number]
        others = [at for at in range(len(row)) if at not in [label.column for label in labels]]
        figures = [at for at in others if _is_number(row[at])]
        blanks = [at for at in others if at in self._always_filled and not clean(row[at])]
        for label in labels:  # such as the seed "mean"
            if label.column in self._only_numbers and figures and label.column < figures[0]:
                return True
        if blanks and figures and not self._has_text(row) and _leads(row, labels[0]):
            return True
        return any(label.kind == "total" and not label.subject for label in labels) and (
            len(blanks) > 1 or self._id_at in blanks or not self._only_text.isdisjoint(figures)
        )

    def _stands_apart(self, label: Label, number: int) -> bool:
        """A word and figures alone: a total above or below the table, or one of a row of such."""
        row, (first, last) = self._rows[number], self._ordinary[[0, -1]]
        if label.subject or self._has_text(row) or not _leads(row, label):
            return False
        if label.kind == "total":
            return not first < number < last
        foot = [numbers for numbers in self._alike.values() if numbers[0] > last]
        return number > last and len(foot) > 1

    def _add_up(self, numbers: list[int]) -> bool:
        """Together they total a column, or each totals the rows just above it or just below."""
        for column in self._numeric:
            figures, rest = column.loc[numbers], column.loc[self._ordinary]
            if figures.isna().any():
                continue
            if figures.max() > rest.max() and _is_close(figures.sum(), rest.sum()):
                return True
            for side in (0, 1):
                blocks = (rest.iloc[self._blocks(number)[side]] for number in numbers)
                pairs = zip(figures, blocks, strict=True)
                if figures.max() > rest.median() + 1 and all(
                    len(block) > 1 and _is_close(figure, block.sum()) for figure, block in pairs
                ):
                    return True
        return False

    def _is_mean(self, number: int) -> bool:
        """Each of its figures is the mean of its column, or of the rows just above it."""
        filled = [column for column in self._numeric if pd.notna(column[number])]
        if not filled or (self._id_at is not None and self._has_text(self._rows[number])):
            return False
        for rows in (self._ordinary, self._ordinary[self._blocks(number)[0]]):
            means = ((x[number], x.loc[rows].mean()) for x in filled)
            if len(rows) > 1 and all(_is_close(*pair) for pair in means):
                return True
        return False

    def _blocks(self, number: int) -> tuple[slice, slice]:
        """The runs of ordinary rows above and below a suspect, as positions among those rows."""
        at, ends = int(np.searchsorted(self._ordinary, number)), self._block_ends
        before, after = bisect_left(ends, at) - 1, bisect_right(ends, at)
        return slice(ends[max(before, 0)], at), slice(at, ends[min(after, len(ends) - 1)])

    def _has_text(self, row: Row) -> bool:
        return any(clean(x) and not _is_number(x) and not label_of(0, x) for x in row)

    def _labels_of(self, at: int) -> set[str]:
        if at not in self._distinct:
            read = self._frame[at].unique()[:MAX_GROUPS] if at in self._frame else []
            self._distinct[at] = set(map(fold, [*read, *(row[at] for row in self._head)]))
        return self._distinct[at]

    @cached_property
    def _ordinary(self) -> np.ndarray:
        """The numbers of the rows that are no suspects."""
        return self._frame.index[~self._frame.index.isin(list(self._suspected))].to_numpy()

    @cached_property
    def _block_ends(self) -> list[int]:
        ends = np.searchsorted(self._ordinary, list(self._suspected))
        return sorted({0, *ends.tolist(), len(self._ordinary)})

    @cached_property
    def _numeric(self) -> list[pd.Series]:
        """The columns of numbers among those that were read."""
        found = []
        for at in self._frame.columns.difference(list(self._only_text)):
            column = self._frame[at].drop(self.headers)
            for decimal in ("point", "comma"):
                with suppress(InputError, TypeError):
                    values, _ = cells.numbers(column, decimal, point_is_usual=True, largest=np.inf)
                    found.append(pd.Series(values, column.index))
                    break
        return found

    def _columns_where_all(self, test: Callable[[Any], Any]) -> set[int]:
        return {
            at for at, column in enumerate(zip(*self._head, strict=True)) if all(map(test, column))
        }

    @cached_property
    def _always_filled(self) -> set[int]:
        return self._columns_where_all(clean)

    @cached_property
    def _only_numbers(self) -> set[int]:
        return self._columns_where_all(_is_number)

    @cached_property
    def _only_text(self) -> set[int]:
        blank = self._columns_where_all(lambda cell: fold(cell) in cells.MISSING)
        return self._columns_where_all(lambda cell: not _is_number(cell)) - blank


def _is_number(cell: Any) -> bool:
    return bool(NUMBER.fullmatch(fold(cell)))


def _leads(row: Row, label: Label) -> bool:
    return not any(map(clean, row[: label.column]))


def _is_close(shown: float, exact: float) -> bool:
    """Equal but for rounding to the digits that are shown, and to within 1%."""
    digits = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
    return abs(shown - exact) <= min(0.51 * 10**-digits, 0.01 * abs(exact))
