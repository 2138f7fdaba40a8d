"""A plot as PNG and PDF files."""

from pathlib import Path
from typing import NamedTuple

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from fairsel.report.page._blocks import Plot
from fairsel.report.page._names import Names
from fairsel.report.page.drawing._fit import fit
from fairsel.report.page.drawing._style import STYLE

DPI = 150


class Saved(NamedTuple):
    height: float  # in inches: more than the plot asked for, if its names need the room
    key: dict[str, str]  # the whole name behind each stand-in


def save(plot: Plot, stem: Path, names: Names | None = None) -> Saved:
    """Write `stem`.png and `stem`.pdf. The user's Matplotlib settings neither apply nor change."""
    with matplotlib.style.context(STYLE, after_reset=True):
        figure = Figure((plot.width, plot.height), dpi=DPI, layout="constrained")
        FigureCanvasAgg(figure)
        plot.draw(figure)
        key = fit(figure, names or Names())
        figure.savefig(f"{stem}.png", pil_kwargs={"compress_level": 3})
        figure.set_layout_engine(None)  # the PDF keeps the layout of the PNG
        subject = "; ".join(f"{stand_in} {name}" for stand_in, name in key.items())
        figure.savefig(f"{stem}.pdf", metadata={"CreationDate": None, "Subject": subject or None})
    return Saved(figure.get_figheight(), key)
