"""A plot as PNG and PDF files, its texts wrapped and its height grown to hold them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import matplotlib.style
import wcwidth
from fontTools import subset
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from fairsel.report.page._blocks import Plot
from fairsel.report.page._fonts import LETTER, MAIN_FONT, can_draw, family_for
from fairsel.report.page._names import Names, visible
from fairsel.report.page.drawing._style import STYLE, Categories

DPI = 150
_ISOLATED = "\u200e\u202b\\1\u202c\u200e"  # a right-to-left part of a left-to-right line
_MOST_LINES = 5
_LINE = 0.16  # inches


class Saved(NamedTuple):
    height: float  # in inches: more than the plot asked for, if its names need the room
    key: dict[str, str]  # the whole name behind each stand-in


def save(plot: Plot, stem: Path, names: Names | None = None) -> Saved:
    """Write `stem`.png and `stem`.pdf. The user's Matplotlib settings neither apply nor change."""
    with matplotlib.style.context(STYLE, after_reset=True):
        layout = ConstrainedLayoutEngine()
        figure = Figure((plot.width, plot.height), dpi=DPI, layout=layout)
        FigureCanvasAgg(figure)
        plot.draw(figure)
        key = fit(figure, names or Names())
        layout.execute(figure)
        figure.set_layout_engine(None)  # both files keep that layout, and neither draws twice
        figure.savefig(f"{stem}.png", pil_kwargs={"compress_level": 3})
        subject = "; ".join(f"{stand_in} {name}" for stand_in, name in key.items())
        metadata = {"CreationDate": None, "Subject": subject or None}
        with _without_shaping_tables():
            figure.savefig(f"{stem}.pdf", metadata=metadata)
    return Saved(figure.get_figheight(), key)


@contextmanager
def _without_shaping_tables() -> Iterator[None]:
    """A PDF places each glyph itself. Embedding these tables would take a third of the time."""
    dropped = getattr(subset.Options, "_drop_tables_default", [])
    usual = dropped.copy()
    dropped += ["GDEF", "GPOS", "GSUB", "MATH"]
    try:
        yield
    finally:
        dropped[:] = usual


def fit(figure: Figure, names: Names) -> dict[str, str]:
    """Returns the whole name behind each stand-in."""
    key: dict[str, str] = {}

    def wrap(text: Text, inches: float) -> int:
        """Returns the number of lines gained."""
        before = text.get_text()
        letter = LETTER * float(text.get_fontsize()) / 72
        letter *= 1.15 if text.get_fontweight() == "bold" else 1
        text.set_text(wrapped(before, max(int(inches / letter), 6), names, key))
        _choose_fonts(text)
        return text.get_text().count("\n") - before.count("\n")

    def wrap_names(axis: Axis, inches: float) -> int:
        formatter = axis.get_major_formatter()
        if not isinstance(formatter, Categories) or not axis.get_ticklabels():
            return 0
        formatter.seq = formatter.whole  # a panel that shares the axis may have wrapped them
        labels = axis.get_ticklabels()
        gained = max(wrap(label, inches) for label in labels)
        formatter.seq = [label.get_text() for label in labels]
        return gained

    wide, tall = figure.get_size_inches()
    named = {axes.get_position().x0 for axes in figure.axes if _has_row_names(axes)}
    margins: dict[float, float] = {}  # of each column of panels, by its left edge
    growth: dict[float, float] = {}  # of each row, by its top edge
    for axes in figure.axes:
        box = axes.get_position()
        row_lines = wrap_names(axes.yaxis, wide / (len(named) + 2)) + 1
        wrap(axes.yaxis.label, max(tall * box.height, 1.8))
        for note in axes.texts:
            row_lines = max(row_lines, wrap(note, wide / 3) + 1)
        margins[box.x0] = max(margins.get(box.x0, 0.2), _margin(axes))
        needed = _LINE * (row_lines + 0.3) * len(axes.get_yticks()) if row_lines > 1 else 0
        growth[box.y1] = max(growth.get(box.y1, 0), needed - 0.8 * tall * box.height)
    lines: dict[float, int] = {}
    panel = (wide - sum(margins.values())) / max(len(margins), 1)
    for axes in figure.axes:
        if panel < 2.6 and isinstance(locator := axes.xaxis.get_major_locator(), MaxNLocator):
            locator.set_params(nbins=3 if panel > 1.3 else 2)
        gained = wrap(axes.title, panel) + wrap(axes.xaxis.label, panel)
        gained += wrap_names(axes.xaxis, 0.9 * panel / max(len(axes.get_xticks()), 1))
        top = axes.get_position().y1
        lines[top] = max(lines.get(top, 0), gained)
    tall += sum(growth.values()) + _LINE * sum(lines.values())
    for legend in figure.legends:
        for text in legend.get_texts():
            wrap(text, wide - 1)
        tall += max(legend.get_window_extent().height / figure.dpi - 3 * _LINE, 0)
    figure.set_figheight(tall)
    return key


def wrapped(text: str, letters: int, names: Names, key: dict[str, str]) -> str:
    """In lines of that many letters. What no font draws, or what is cut short, goes in `key`."""
    whole = visible(text)
    pieces = names.split(whole, can_draw)
    key |= {stand_in: name for name, stand_in in pieces if stand_in}
    shown = "".join(stand_in or piece for piece, stand_in in pieces)
    lines = [line for part in shown.split("\n") for line in wcwidth.wrap(part, letters)]
    if len(lines) > _MOST_LINES:
        mark = f"[{names.number(whole)}]"
        key[mark] = whole
        lines = wcwidth.wrap(f"{mark} {shown}", letters, max_lines=_MOST_LINES, placeholder="…")
    return "\n".join(names.right_to_left.sub(_ISOLATED, line) for line in lines)


def _has_row_names(axes: Axes) -> bool:
    return isinstance(axes.yaxis.get_major_formatter(), Categories) and bool(axes.get_yticklabels())


def _margin(axes: Axes) -> float:
    """The inches that the names or numbers at the left of a panel take."""
    box = axes.yaxis.get_tightbbox()
    return 0.2 + (box.width / axes.figure.dpi if box else 0)


def _choose_fonts(text: Text) -> None:
    """Text in a system font is drawn as outlines, since PDFs cannot embed every kind of font."""
    if others := {family_for(character) or MAIN_FONT for character in text.get_text()} - {
        MAIN_FONT
    }:
        text.set(family=[MAIN_FONT, *sorted(others)], weight="normal", path_effects=[Normal()])
