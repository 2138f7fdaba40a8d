"""What a page is made of. All text is plain, and is escaped when the page is written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from fairsel.report.page._cells import Cell, shown
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import UNDEFINED

if TYPE_CHECKING:  # the terminal shows findings without loading Matplotlib
    from matplotlib.figure import Figure

WIDTH = 9.6  # inches: a figure as wide as the page
MOST_OPEN_ROWS = 30  # a longer table is folded


@dataclass(frozen=True)
class Table:
    """A column that holds numbers is aligned to the right, and exported as numbers."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    folded: bool = False  # shown as its caption alone, until that is clicked

    def without_empty_columns(self) -> Self:
        """The same table without the columns in which no row says anything."""
        places, empty = range(len(self.columns)), ("", UNDEFINED)
        kept = [j for j in places if any(shown(row[j]) not in empty for row in self.rows)]
        rows = [[row[j] for j in kept] for row in self.rows]
        return replace(self, columns=[self.columns[j] for j in kept], rows=rows)


@dataclass(frozen=True)
class Command:
    text: str  # quoted for a shell


@dataclass(frozen=True)
class Plot:
    """A figure, saved as figures/<name>.png and .pdf. `draw` fills an empty one."""

    name: str
    caption: str
    draw: Callable[["Figure"], object]
    height: float = 3.2
    width: float = WIDTH


@dataclass(frozen=True)
class Definitions:
    """Names, each with its meaning."""

    meanings: Mapping[str, str]
    title: str = ""
    folded: bool = False  # shown as the names alone, until they are clicked


Block = str | Table | Command | Plot | Definitions  # a string is a paragraph


@dataclass(frozen=True)
class Section:
    """A numbered part of the page. Its findings are listed at the top, and link to it."""

    title: str
    blocks: Sequence[Block]
    findings: Sequence[Finding | str] = field(default_factory=list)


def findings_in(*sections: Section) -> list[Finding]:
    given = (found for section in sections for found in section.findings)
    return [x if isinstance(x, Finding) else Finding.remark(x) for x in given]
