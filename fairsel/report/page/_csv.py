"""A table as CSV: the page's figures as plain numbers, and users' text as text."""

import csv
import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from fairsel.report.page._blocks import Table
from fairsel.report.page._cells import Cell, Interval, Number, is_figure
from fairsel.report.page._finding import Finding, findings_frame
from fairsel.report.page._words import UNDEFINED
from fairsel.results import as_csv_text


def write_csv(table: Table, path: Path) -> None:
    """All rows are written. A mean with its interval becomes three columns."""
    written: list[list[str]] = []
    for j, name in enumerate(table.columns):
        cells = [row[j] for row in table.rows]
        if any(map(is_figure, cells)):
            written += _numbers(name, cells)
        else:
            written.append([as_csv_text(str(cell)) for cell in (name, *cells)])
    _write(zip(*written, strict=True), path)


def write_findings(findings: Sequence[Finding], path: Path) -> None:
    frame = findings_frame(findings)
    rows = frame.itertuples(index=False)
    cells = ([as_csv_text(x) if isinstance(x, str) else _digits(x) for x in row] for row in rows)
    _write([list(frame), *cells], path)


def _write(rows: Iterable[Sequence[str]], path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        csv.writer(file).writerows(rows)


def _numbers(heading: str, cells: list[Cell]) -> list[list[str]]:
    """The columns of the values, of the ends of their intervals, and of words beside them."""
    name = heading.removesuffix(" (95% interval)")
    values, lows, highs, notes = zip(*map(_parts, cells), strict=True)
    columns = []
    if not any(isinstance(cell, Interval) for cell in cells) or any(values):
        columns.append([as_csv_text(name), *values])
    if any(lows) or not columns:
        columns += [[as_csv_text(f"{name}, low"), *lows], [as_csv_text(f"{name}, high"), *highs]]
    if any(notes):
        columns.append([as_csv_text(f"{name}, note"), *map(as_csv_text, notes)])
    return columns


def _parts(cell: Cell) -> tuple[str, str, str, str]:
    if isinstance(cell, Number):
        return _digits(cell.value), _digits(cell.low), _digits(cell.high), cell.note
    if isinstance(cell, Interval):
        return "", _digits(cell.low), _digits(cell.high), ""
    if isinstance(cell, str):
        return "", "", "", "" if cell == UNDEFINED else cell
    return _digits(cell), "", "", ""


def _digits(x: float | None) -> str:
    return "" if x is None or math.isnan(x) else str(x)
