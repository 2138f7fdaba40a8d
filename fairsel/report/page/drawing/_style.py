"""The look that all figures share. Give these helpers whole names: `fit` makes room for them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import rcsetup
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FixedFormatter

from fairsel.report.page._fonts import MAIN_FONT, can_draw, width

INK, MUTED, FAINT, BAND = "#1c2430", "#5b6675", "#e3e7ec", "#c9d1db"
# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness
PALETTE = ("#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#4d4d4d", "#b8a800")
BLUE, RED, GREEN = PALETTE[:3]
MARKERS = "osD^vPX"
FONT_SIZE = 9
EM = FONT_SIZE / 72  # in inches

STYLE: dict[Any, Any] = {  # laid over Matplotlib's defaults
    "text.parse_math": False,
    "font.family": MAIN_FONT,
    "font.size": FONT_SIZE,
    "pdf.fonttype": 42,  # TrueType, since publishers refuse Type 3
    **dict.fromkeys(["text.color", "axes.labelcolor"], INK),
    **dict.fromkeys(["xtick.labelcolor", "ytick.labelcolor"], MUTED),
    **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], BAND),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "legend.frameon"], False),
    "axes.prop_cycle": rcsetup.cycler(color=PALETTE),
    "axes.titlesize": 9.5,
    "axes.titleweight": "bold",
    "axes.titley": 1.0,  # spares Matplotlib a search for the place, in every pass
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "figure.constrained_layout.w_pad": 0.08,
    "figure.constrained_layout.h_pad": 0.06,
    "grid.color": FAINT,
    "lines.linewidth": 1.6,
    "lines.markersize": 4.5,
}


def colour(index: int) -> str:
    """Colours repeat after eight, so tell more series apart by `marker` or by position."""
    return PALETTE[index % len(PALETTE)]


def marker(index: int) -> str:
    return MARKERS[index % len(MARKERS)]


class Categories(FixedFormatter):
    """The names along an axis, which are wrapped where numbers are not."""

    def __init__(self, names: Sequence[str]) -> None:
        self.whole = [name.replace("\n", "\\n") for name in names]
        super().__init__(self.whole)


def categories(axis: Axis, names: Sequence[str]) -> None:
    """Name the positions 0, 1, 2, … of `axes.xaxis` or, from the top down, of `axes.yaxis`."""
    axis.set_ticks(range(len(names)))
    axis.set_major_formatter(Categories(names))
    axis.set_tick_params(length=0, labelcolor=INK)
    if axis is axis.axes.yaxis:
        axis.axes.set_ylim(len(names) - 0.5, -0.5)
    else:
        axis.axes.set_xlim(-0.5, len(names) - 0.5)


def panels(figure: Figure, titles: Sequence[str], columns: int = 3, **shared: Any) -> list[Axes]:
    """A grid with one titled panel for each title. `shared` is `sharex` or `sharey`."""
    columns = min(columns, len(titles))
    grid = figure.subplots(math.ceil(len(titles) / columns), columns, squeeze=False, **shared)
    for axes, title in zip(grid.flat, titles, strict=False):
        set_title(axes, title)
    for axes in grid.flat[len(titles) :]:
        axes.remove()
    return list(grid.flat[: len(titles)])


def set_title(axes: Axes, title: str) -> None:
    """A title at the left of a panel, and few enough ticks for it."""
    axes.set_title(title, x=0, ha="left")
    axes.locator_params(nbins=5)


def bars(
    axes: Axes, places: Any, start: Any, end: Any, width: float, tint: Any, across: bool = False
) -> PolyCollection:
    """Upright bars, or bars `across`, as one artist: many times quicker than `Axes.bar`."""
    places, start, end = np.broadcast_arrays(places, start, end)
    near, far = places - width / 2, places + width / 2
    corners = np.array([[near, start], [near, end], [far, end], [far, start]]).transpose(2, 0, 1)
    corners = np.flip(corners, axis=-1) if across else corners
    shapes = PolyCollection(list(corners), facecolors=[tint], lw=0)
    axes.add_collection(shapes)
    axes.autoscale_view()
    return shapes


def legend(figure: Figure, entries: Mapping[str, Any]) -> None:
    """One legend under all panels, from each name to something that was drawn for it."""
    names, room = list(entries), figure.get_figwidth() / EM - 1
    # In ems: each name, its mark and the gaps, and its stand-in if it cannot be drawn
    widths = [width(name) + (4.8 if all(map(can_draw, name)) else 14) for name in names] or [1]
    columns = len(widths) if sum(widths) <= room else max(int(room / max(widths)), 1)
    made = figure.legend(list(entries.values()), names, loc="outside lower center", ncols=columns)
    for line in made.get_lines():
        line.set_markersize(max(line.get_markersize(), 5))
