"""Figures of plain values over seeds: each algorithm's own, and their paired differences."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fairsel.report._runs import Case, Scene, evenly, some_scenes
from fairsel.report.general._headline import named
from fairsel.report.general._matches import Match
from fairsel.report.general._seed_plots import MOST_DOTS, draw_dots, offsets
from fairsel.report.page._blocks import Plot
from fairsel.report.page._words import left_out
from fairsel.report.page.drawing import _style as style
from fairsel.stats._sample import Key

MOST_SCENES = 4
MOST_ROWS = 15  # in one panel
_KEY_TO_MARKS = "Each dot is a seed. The black mark is the mean, with its 95% interval."


class Row(NamedTuple):
    """A dot for each seed, and the mean with its interval."""

    values: np.ndarray
    estimate: tuple[float, float, float]


Panels = dict[str, dict[str, Row]]  # by title, then by the row's label


def values(scenes: list[Scene]) -> Iterator[Plot]:
    """For each scene, a panel for each main metric, with a row for each algorithm."""
    shown = some_scenes(scenes, MOST_SCENES)
    for scene in shown:
        cases = scene.rivals(MOST_ROWS)
        keys = list(dict.fromkeys(key for case in cases for key in case.headline_keys))[:6]
        panels = {
            named(key): {c.name: Row(c.values(*key), c.summary(*key).estimate) for c in cases}
            for key in keys
        }
        has_seeds = any(case.runs > 1 for case in cases)
        marks = _KEY_TO_MARKS if has_seeds else "Each mark is the value of one run."
        caption = f"{scene.title}. {marks}" if scene.title else marks
        caption += left_out(len(cases), len(scene.cases), "settings")
        caption += left_out(len(shown), len(scenes), "datasets")
        caption += left_out(MOST_DOTS, max(case.runs for case in cases), "seeds")
        if panels:
            yield _plot(f"values {scene.title}", caption, panels, mark_zero=False)


def differences(by_key: list[list[Match]]) -> Iterator[Plot]:
    """A panel for each metric, with a row for each pair of algorithms."""
    if not by_key:
        return
    panels = {named(alike[0].key): dict(map(_difference, alike[:MOST_ROWS])) for alike in by_key}
    caption = (
        "The difference between two algorithms in the same seed. An interval that crosses the "
        f"line at 0 could be the seed's doing. {_KEY_TO_MARKS}"
        + left_out(MOST_ROWS, max(map(len, by_key)), "pairs")
    )
    yield _plot("differences", caption, panels, mark_zero=True)


def _difference(match: Match) -> tuple[str, Row]:
    r = match.result
    estimate = (r.difference, r.difference_low, r.difference_high)
    return f"{match.first.name} − {match.second.title}", Row(match.gaps, estimate)


def by_data_seed(case: Case, key: Key) -> Plot:
    sample, column = case.sample, case.sample.column[key]
    rows = evenly(np.flatnonzero(sample.defined[:, column]).tolist(), MOST_DOTS)

    def draw(figure: Figure) -> None:
        (axes,) = style.panels(figure, [f"{named(key)} of {case.title}"])
        data_seeds = np.unique(sample.data_seeds).tolist()
        draw_dots(axes, sample.instance[rows], sample.value[rows, column], style.BLUE, len(rows))
        axes.plot(sample.units[:, column], "_", color=style.INK, ms=12, mew=1.5)
        room = 12 if data_seeds[-1] < 10**6 else 5
        ticks = evenly(list(range(len(data_seeds))), room)
        axes.set_xticks(ticks, [str(data_seeds[i]) for i in ticks])
        axes.set_xlabel("data_seed")
        axes.grid(axis="y")

    caption = "Each dot is a seed. The black marks are the means on the same data."
    return Plot("by data_seed", caption, draw, height=2.8)


def _plot(name: str, caption: str, panels: Panels, mark_zero: bool) -> Plot:
    labels = list(dict.fromkeys(label for rows in panels.values() for label in rows))
    columns = 2 if len(panels) == 4 else 3
    height = math.ceil(len(panels) / columns) * (0.8 + 0.36 * len(labels))
    return Plot(name, caption, partial(_draw, panels, labels, columns, mark_zero), height)


def _draw(panels: Panels, labels: list[str], columns: int, mark_zero: bool, figure: Figure) -> None:
    grid = style.panels(figure, list(panels), columns, sharey=True)
    for axes, rows in zip(grid, panels.values(), strict=True):
        for label, row in rows.items():
            place = labels.index(label)
            _draw_row(axes, place, row, style.BLUE if mark_zero else style.colour(place))
        if mark_zero:
            axes.axvline(0, color=style.MUTED, lw=1)
        style.categories(axes.yaxis, labels)
        axes.locator_params(axis="x", nbins=4)
        axes.grid(axis="x")


def _draw_row(axes: Axes, place: int, row: Row, tint: str) -> None:
    x = row.values[np.isfinite(row.values)]
    if len(x) > MOST_DOTS:
        x = np.array(evenly(sorted(x), MOST_DOTS))
    draw_dots(axes, x, place + offsets(len(x)), tint, len(x))
    mean, low, high = row.estimate
    axes.plot([low, high], [place, place], color=style.INK, lw=2, solid_capstyle="butt")
    axes.plot(mean, place, "|", color=style.INK, ms=11, mew=2)
