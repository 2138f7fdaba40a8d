"""Prints the results in brief, fitted to the terminal's width."""

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fairsel.core import printable
from fairsel.report import EXACT, Brief, Report, closing_lines, digest

_NARROWEST_NAMES = 10  # the first column may be folded down to this width
_WIDTH_IN_A_FILE = 140


def show_results(report: Report, how_to_view: dict[str, str]) -> None:
    """Print the digest, where the rest is to be found, and last of all the answer."""
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_IN_A_FILE)
    runs = report.runs
    briefs, notes = digest(runs)
    for brief in briefs:
        console.print(Text.assemble("\n", (brief.title, "bold")))
        console.print(_table(_fitted(brief, console.width)))
    for note in notes:
        console.print(Text(note, "dim"))
    further, last = closing_lines(runs)
    if further:
        console.print("", *further, sep="\n")
    console.print()
    titles = {"results.csv": "Results", "report.html": "Report"}
    places = {titles[file.name]: str(file) for file in report.files if file.name in titles}
    show_places(places | how_to_view)
    if last:
        console.print("", *last[:-1], Text(last[-1], "bold"), sep="\n")


def show_places(places: dict[str, str]) -> None:
    """Each stays on one line, so that it can be copied or clicked."""
    for title, place in places.items():
        print(f"{title:<8} {printable(place)}")


def _fitted(brief: Brief, width: int) -> Brief:
    """The table, less its columns of exact values if it would be too wide with them."""
    widths = [max(map(cell_len, column)) for column in zip(brief.columns, *brief.rows, strict=True)]
    widths[0] = min(widths[0], _NARROWEST_NAMES)
    if sum(widths) + len(widths) - 1 <= width:
        return brief
    kept = [j for j, heading in enumerate(brief.columns) if heading != EXACT]
    rows = [[row[j] for j in kept] for row in brief.rows]
    return brief._replace(columns=[brief.columns[j] for j in kept], rows=rows)


def _table(brief: Brief) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="dim")
    name, *figures = brief.columns
    table.add_column(name, overflow="fold")
    for heading in figures:
        table.add_column(Text(heading), style="cyan" if heading == EXACT else "", no_wrap=True)
    for row in brief.rows:
        table.add_row(*map(Text, row))
    return table
