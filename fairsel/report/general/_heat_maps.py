"""The main metrics over a grid of two swept keys."""

from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from fairsel.report._cases import Case
from fairsel.report._choosing import evenly
from fairsel.report.general._off_scale import usual_range
from fairsel.report.page._blocks import Plot
from fairsel.report.page._words import left_out, number
from fairsel.report.page.drawing._style import INK, panels

MOST_GRIDS = 4
MOST_STEPS = 12  # along each side
_MOST_WRITTEN = 6  # columns whose cells have room for their values


class HeatMap(NamedTuple):
    """Cases that differ in two keys alone, by their places across and up."""

    name: str
    cells: dict[tuple[float, float], Case]

    def steps(self, side: int) -> list[float]:
        return sorted({place[side] for place in self.cells})


def heat_map(across: str, up: str, grids: list[HeatMap]) -> Plot:
    shown = evenly(grids, MOST_GRIDS)
    steps = max(len(grid.steps(side)) for grid in shown for side in (0, 1))
    caption = (
        f"The main metrics over {across} and {up}: means over seeds, where darker is higher. "
        "The curves have the intervals."
        + left_out(len(shown), len(grids), "grids")
        + left_out(MOST_STEPS, steps, "values of a key")
    )
    return Plot(f"grid {across} {up}", caption, partial(_draw, across, up, shown), 2.6 * len(shown))


def _draw(across: str, up: str, grids: list[HeatMap], figure: Figure) -> None:
    metrics = next(iter(grids[0].cells.values())).main_metrics
    cells = [(grid, metric) for grid in grids for metric in metrics]
    titles = [f"{metric} of {grid.name}" for grid, metric in cells]
    for axes, (grid, metric) in zip(panels(figure, titles, len(metrics)), cells, strict=True):
        xs, ys = (evenly(grid.steps(side), MOST_STEPS) for side in (0, 1))
        means = np.array([[_mean(grid, (x, y), metric) for x in xs] for y in ys])
        low, high = _range(grids, metric)
        mesh = axes.pcolormesh(
            means.clip(low, high), cmap="Blues", vmin=low, vmax=high, edgecolors="white", lw=1
        )
        turn = 0 if len(xs) <= _MOST_WRITTEN else 90
        axes.set_xticks(np.arange(len(xs)) + 0.5, [f"{x:g}" for x in xs], rotation=turn)
        axes.set_yticks(np.arange(len(ys)) + 0.5, [f"{y:g}" for y in ys])
        axes.set(xlabel=across, ylabel=up)
        if len(xs) > _MOST_WRITTEN:
            figure.colorbar(mesh, ax=axes)
            continue
        for (row, column), mean in np.ndenumerate(means):
            ink = "white" if mean > low + 0.6 * (high - low) else INK
            text = number(mean, 3)
            axes.text(column + 0.5, row + 0.5, text, c=ink, size=7.5, ha="center", va="center")


def _mean(grid: HeatMap, place: tuple[float, float], metric: str) -> float:
    return grid.cells[place].summary(metric).mean if place in grid.cells else np.nan


def _range(grids: list[HeatMap], metric: str) -> tuple[float, float]:
    """One scale of colours for a metric, so that the grids can be compared."""
    means = np.array([_mean(grid, place, metric) for grid in grids for place in grid.cells])
    known = means[np.isfinite(means)]
    if view := usual_range(known):  # what has diverged gets the darkest or the lightest colour
        known = known[(view[0] <= known) & (known <= view[1])]
    if not known.size:
        return 0, 1
    return known.min(), known.max() if np.ptp(known) > 1e-12 else known.max() + 1
