"""The columns of a table: which hold figures, and how they fit the width of a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fairsel.report.page._blocks import Table
from fairsel.report.page._cells import is_figure, shown
from fairsel.report.page._fonts import width

MOST_ROWS = 400  # of one table, on the page and in LaTeX
# Widths are in ems. They agree with page.css, on a screen and on A4.
LONG_WORD = 11  # a wider word may be broken anywhere
_ROOM, _TIGHT_ROOM = 69, 80
_PADDING, _TIGHT_PADDING = 1.5, 0.8
_BOLD = 1.15  # how much wider a heading's type is


class Column(NamedTuple):
    name: str
    cells: list[str]
    is_numeric: bool
    widest_cell: float
    widest_word: float

    @property
    def has_long_words(self) -> bool:
        return self.widest_word > LONG_WORD

    @property
    def least_width(self) -> float:
        """Text keeps room for a few words in a line."""
        wanted = 0 if self.is_numeric else min(self.widest_cell, 7)
        return max(min(self.widest_word, LONG_WORD), wanted)


def columns_of(table: Table) -> list[Column]:
    columns = []
    for j, name in enumerate(table.columns):
        cells = [shown(row[j]) for row in table.rows[:MOST_ROWS]]
        distinct = set(cells)
        words = {word for text in distinct for word in text.split()}
        is_numeric = any(is_figure(row[j]) for row in table.rows)
        cell, word, heading = (
            max(map(width, x), default=0) for x in (distinct, words, name.split())
        )
        columns.append(Column(name, cells, is_numeric, cell, max(word, _BOLD * heading)))
    return columns


def is_tight(columns: Sequence[Column]) -> bool:
    """Whether the table needs smaller type, and its figures wrapped."""
    widths = (max(c.least_width, c.widest_cell if c.is_numeric else 0) for c in columns)
    return sum(widths) + _PADDING * len(columns) > _ROOM


def _tight_width(column: Column) -> float:
    return column.least_width + _TIGHT_PADDING


def parts(
    columns: list[Column],
    width_of: Callable[[Column], float] = _tight_width,
    room: float = _TIGHT_ROOM,
) -> list[list[Column]]:
    """A table too wide for the page as several, each led by the columns that name the rows."""
    leading = columns[:1] if len(columns) < 2 or columns[1].is_numeric else columns[:2]
    found = [list(leading)]
    for column in columns[len(leading) :]:
        if len(found[-1]) > len(leading) and sum(map(width_of, [*found[-1], column])) > room:
            found.append(list(leading))
        found[-1].append(column)
    return found
