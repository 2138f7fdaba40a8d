"""Which sheet of a workbook holds the table, and its cells as a spreadsheet shows them."""

from pathlib import Path
from typing import Any, NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from fairsel.core import InputError, listed, shown, suggest
from fairsel.tables._header import Row, Start, find_start, refusal
from fairsel.tables._limits import HEADER_WITHIN, check_cells
from fairsel.tables._spelling import clean, fold


class Sheet(NamedTuple):
    name: str
    is_alone: bool  # the workbook has no other
    rows: list[list[Any]]
    start: Start


def read_sheet(path: Path, wanted: list[str], name: Any, key: str) -> Sheet:
    """The sheet that the config's `key` names, or the one visible sheet that has the columns."""
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
        names = book.sheet_names
        hidden = [x.name for x in book.sheets_metadata if x.visible != SheetVisibleEnum.Visible]
        if name is None:
            searched = [x for x in names if x not in hidden]
        elif not (searched := [x for x in names if fold(x) == fold(name)]):
            choices = suggest(clean(name), names)
            raise InputError(f"There is no sheet {shown(clean(name))} in {path.name}. {choices}")
        heads: list[Row] = []
        fitting: dict[str, tuple[CalamineSheet, Start]] = {}
        empty: dict[str, tuple[CalamineSheet, Start]] = {}  # with a header alone
        for candidate in searched:
            sheet = book.get_sheet_by_name(candidate)
            heads += _rows(path, sheet, HEADER_WITHIN)
            if start := _start(path, sheet, wanted):
                is_empty = sheet.total_height < start.at + start.is_header
                (empty if is_empty else fitting)[candidate] = sheet, start
        if len(fitting) > 1:
            first = next(iter(fitting))
            advice = f"Name one, as in \"{key}='{first}'\"." if key else "Hide all but one."
            raise InputError(
                f"Sheets {listed(map(repr, fitting))} of {path.name} each have the "
                f"columns. {advice}"
            )
        for found, (sheet, start) in (fitting or empty).items():
            return Sheet(found, len(names) == 1, _rows(path, sheet), start)
        for other in hidden if name is None else []:
            if _start(path, book.get_sheet_by_name(other), wanted):
                advice = f"Unhide it, or set \"{key}='{other}'\"." if key else "Unhide it."
                raise InputError(
                    f"No visible sheet of {path.name} has the columns, but the hidden sheet "
                    f"{other!r} does. {advice}"
                )
    source = path.name if name is None else f"{path.name} (sheet {searched[0]})"
    raise refusal(heads, wanted, source)


def _start(path: Path, sheet: CalamineSheet, wanted: list[str]) -> Start | None:
    """A header of two rows may hold all the names only once its merged cells are filled."""
    typed = sheet.to_python(skip_empty_area=False, nrows=HEADER_WITHIN)
    return find_start(list(typed), wanted) or find_start(
        list(_rows(path, sheet, HEADER_WITHIN)), wanted
    )


def _rows(path: Path, sheet: CalamineSheet, most: int | None = None) -> list[list[Any]]:
    """A merged cell holds its value in each of its rows. Across columns it stays in the first."""
    rows = sheet.to_python(skip_empty_area=False, nrows=most)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        if top >= len(rows) or left >= len(rows[top]) or rows[top][left] == "":
            continue
        if left == right and most is None:  # the last rows may hold nothing else
            check_cells(path, (bottom + 1) * len(rows[top]))
            rows += ([""] * len(rows[top]) for _ in range(len(rows), bottom + 1))
        for row in rows[top + 1 : bottom + 1]:
            if left == right or any(cell != "" for cell in row):  # else it is a box of text
                row[left] = rows[top][left]
    return rows
