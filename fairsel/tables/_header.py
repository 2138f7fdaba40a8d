"""Where a table starts among a file's first rows, and whether it has a header at all."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode
from typing import Any, Literal, NamedTuple

from fairsel.core import InputError
from fairsel.tables._cells import MISSING
from fairsel.tables._columns import find_columns
from fairsel.tables._spelling import clean, fold

Row = Sequence[Any]

NUMBER = re.compile(r"[-+−]?[$€£¥]? ?[.,]?[0-9][0-9.,' ]*(e[-+]?[0-9]+)? ?[%$€£¥]?")
_YEAR = re.compile(r"(19|20)[0-9]{2}")


class Start(NamedTuple):
    """The first row of a table, and the names of its columns."""

    at: int
    is_header: bool
    names: list[str]
    note: str = ""


def holds(row: Row, wanted: list[str]) -> bool:
    return set(map(fold, wanted)) <= set(map(fold, row))


def find_start(rows: list[Row], wanted: list[str]) -> Start | None:
    """Under the first header that holds `wanted`. Without one, `wanted` may be column numbers."""
    if not wanted:
        return _first_header(rows)
    first = _first_full_row(rows)
    if first is not None and all(re.fullmatch("[0-9]{1,3}", name) for name in wanted):
        kind = _kind(rows, first)
        if kind == "data" or (kind == "unsure" and not holds(rows[first], wanted)):
            return _numbered(rows, first, wanted)
    for at, row in enumerate(rows):
        if holds(row, wanted) and (kind := _kind(rows, at)) != "data":
            note = ""
            if kind == "unsure":
                note = f"Warning: row {at + 1} is read as the header, although it holds numbers."
            return Start(at, is_header=True, names=[clean(cell) for cell in row], note=note)
    return None


def refusal(rows: list[Row], wanted: list[str], source: str) -> InputError:
    """Why `find_start` found nothing: no header, or a column that the likeliest header lacks."""
    first = _first_full_row(rows)
    if first is not None and _kind(rows, first) == "data":
        sample = ", ".join(clean(cell)[:20] for cell in rows[first][:6])
        return InputError(
            f"The header of {source} is missing: row {first + 1} holds data ({sample}). Add a "
            f"header, or name the columns by number, from 1 to {len(rows[first])}."
        )

    def likeness(row: Row) -> tuple[int, int]:
        return len(set(map(fold, wanted)) & set(map(fold, row))), _filled(row)

    for row in sorted(rows, key=likeness, reverse=True):
        if _filled(row) and not holds(row, wanted) and _kind(rows, rows.index(row)) != "data":
            try:
                for name in wanted:
                    find_columns(name, [clean(cell) for cell in row], source)
            except InputError as error:
                return error
    if any(map(_filled, rows)):
        return InputError(f"The header of {source} is missing. Add a row of column names.")
    return InputError(f"{source} is empty.")


def _first_header(rows: list[Row]) -> Start | None:
    """The first row that is as full as those below it, but for the corner above an index."""
    usual = mode([count for count in map(_filled, rows) if count] or [1])
    for at, row in enumerate(rows):
        if _filled(row) and _filled(row) + (not str(row[0]).strip()) >= usual:
            is_header = _kind(rows, at) != "data"
            return Start(at, True, [clean(cell) for cell in row]) if is_header else None
    return None


def _numbered(rows: list[Row], first: int, wanted: list[str]) -> Start | None:
    width = mode(len(row) for row in rows[first:] if _filled(row))
    names = [str(number) for number in range(1, width + 1)]
    if not set(wanted) <= set(names):
        return None
    note = f"It has no header: row {first + 1} is data, and its columns are numbered 1 to {width}."
    return Start(first, is_header=False, names=names, note=note)


def _filled(row: Row) -> int:
    return sum(bool(str(cell).strip()) for cell in row)


def _first_full_row(rows: list[Row]) -> int | None:
    """The first row that has too many cells to be a title."""
    counts = [_filled(row) for row in rows]
    usual = mode([count for count in counts if count] or [0])
    return next((at for at, count in enumerate(counts) if count >= max(2, usual / 2)), None)


def _kind(rows: list[Row], at: int) -> Literal["header", "data", "unsure"]:
    """Compares each cell of a row with the rest of its column: a name is unlike what it heads."""
    row = rows[at]
    others = [other for other in rows if other != row]
    numbers: list[str] = []
    recurring, strange = 0, 0
    for position, cell in enumerate(map(fold, row)):
        if cell in MISSING:
            continue
        column = [fold(other[position]) for other in others if position < len(other)]
        column = [text for text in column if text not in MISSING]
        is_number = bool(NUMBER.fullmatch(cell))
        among_numbers = sum(bool(NUMBER.fullmatch(text)) for text in column) > len(column) / 2
        if column and is_number != among_numbers and cell not in column:
            return "header"
        if is_number:
            numbers.append(cell)
        elif cell in column:
            recurring += 1
        elif len(set(column)) <= len(column) / 2:
            strange += 1
    if recurring and not strange:
        return "data"
    if all(_YEAR.fullmatch(number) for number in numbers):
        return "header"
    return "unsure" if strange > recurring or _count_up(numbers) else "data"


def _count_up(numbers: list[str]) -> bool:
    """Like the 0, 1, 2 that pandas writes above columns without names."""
    if len(numbers) < 2 or not all(number.isdigit() for number in numbers):
        return False
    return all(int(high) - int(low) == 1 for low, high in pairwise(numbers))
