"""Learning curves: each setting's mean with its bands, and from which step one surely leads."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import EngFormatter, MaxNLocator

from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general import _off_scale as off_scale
from fairsel.report.general._entrants import Contests
from fairsel.report.general._leads import Rivalry, during, findings, rivalries
from fairsel.report.general._step_note import step_text
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Plot, Section, Table
from fairsel.report.page._cells import Cell
from fairsel.report.page.drawing._style import BLUE, INK, MUTED, colour, legend, panels
from fairsel.stats import Band, as_typed, band_of, curve_keys

MOST_METRICS = 6
MOST_PANELS = 12
MOST_RIVALS = 6  # in a panel
_MOST_ANSWERED = 3  # metrics
_MOST_DRAWN_STEPS = 400
_FAR = 10  # times the largest mean of the first setting, beyond which another is off the scale
_WIDE, _NARROW = 0.1, 0.24  # the opacity of the two bands
_BANDS = (
    " The pale band holds the whole of the true curve with 95% confidence. The darker one holds "
    "it only at one step that was chosen beforehand."
)


def sections(runs: Runs) -> Iterator[Section]:
    keys = curve_keys(runs.table.settings)
    keys.sort(key=lambda key: (as_typed(key) != runs.question.metric, bool(key[1])))
    names = Contests(runs)
    every = (rivalries(names, runs.comparer.goal(key)) for key in keys[:MOST_METRICS])
    if not (by_metric := list(filter(None, every))):
        return
    answered = by_metric[: 1 if runs.question.metric else _MOST_ANSWERED]
    blocks: list[Block] = [_means(by_metric, len(keys)), *_differences(answered)]
    if rows := [row for found in by_metric for rivalry in found for row in _rows(rivalry)]:
        columns = ["Metric", "Condition", "First", "Against", "First surely leads"]
        columns += ["The other surely leads", "Steps compared"]
        caption = (
            "Where the band on the difference leaves out 0, at the steps that all runs of the two "
            "reach. Of several such stretches, the final one is given, or else the longest."
        )
        table = Table(columns, rows, caption, folded=len(rows) > MOST_OPEN_ROWS // 2)
        blocks.append(table.without_empty_columns())
    yield Section("Learning curves", blocks, [x for found in answered for x in findings(found)])


def _rows(rivalry: Rivalry) -> Iterator[list[Cell]]:
    for name, found in rivalry.leads.items():
        if found:
            sure = [during(x, found) if x else "at no step" for x in (found.ahead, found.behind)]
            steps = f"{step_text(found.difference.steps[0])} to {step_text(found.last)}"
            yield [as_typed(rivalry.goal.key), rivalry.where, rivalry.best, name, *sure, steps]


def _title(rivalry: Rivalry) -> str:
    return f"{as_typed(rivalry.goal.key)}{rivalry.at}"


def _grid(count: int) -> tuple[int, float]:
    """The columns and the height of a figure with this many panels."""
    columns = 2 if count in (2, 4) else min(count, 3)
    return columns, 0.7 + (2.8 if columns < 3 else 2.2) * math.ceil(count / columns)


def _means(by_metric: list[list[Rivalry]], metrics: int) -> Plot:
    shown = [x for found in by_metric for x in evenly(found, MOST_PANELS // len(by_metric))]
    drawn = [
        {name: band_of(s, x.goal.key) for name, s in islice(x.settings.items(), MOST_RIVALS)}
        for x in shown
    ]
    bands = [band for panel in drawn for band in panel.values()]
    caption = "Each setting's mean over its seeds."
    if any(np.isfinite(band.low).any() for band in bands):
        caption += _BANDS
    if any(_is_partial(band).any() for band in bands):
        caption += " A line is dotted where only some of the runs have a value."
    if any(len(band.steps) > _MOST_DRAWN_STEPS for band in bands):
        caption += f" {_MOST_DRAWN_STEPS} steps of each curve are drawn, and all are compared."
    if any(len(_on_scale(list(panel.values()))) < len(panel) for panel in drawn):
        caption += off_scale.NOTE
    parts = [f"{len(by_metric)} of {metrics:,} metrics"] if len(by_metric) < metrics else []
    if len(shown) < (total := sum(map(len, by_metric))):
        parts.append(f"{len(shown)} of {total:,} panels")
    if any(len(rivalry.settings) > MOST_RIVALS for rivalry in shown):
        parts.append(f"the first {MOST_RIVALS} settings of each ranking")
    if parts:
        caption += f" Shown: {', '.join(parts)}; report.curves gives them all."
    draw = partial(_draw_means, list(map(_title, shown)), drawn)
    return Plot("learning_curves", caption, draw, _grid(len(shown))[1])


def _draw_means(titles: list[str], drawn: list[dict[str, Band]], figure: Figure) -> None:
    names = list(dict.fromkeys(name for panel in drawn for name in panel))
    for axes, panel in zip(panels(figure, titles, _grid(len(titles))[0]), drawn, strict=True):
        _draw_bands(axes, [(band, colour(names.index(name))) for name, band in panel.items()])
    lines = {name: Line2D([], [], c=colour(i)) for i, name in enumerate(names)}
    has_bands = any(np.isfinite(band.low).any() for panel in drawn for band in panel.values())
    legend(figure, lines | (_band_keys(MUTED) if has_bands else {}))


def _differences(by_metric: list[list[Rivalry]]) -> Iterator[Plot]:
    """The best against the runner-up, where the page has a sentence for each condition."""
    pairs = [
        (f"{_title(rivalry)}: {rivalry.best} − {name}", lead)
        for found in by_metric
        for rivalry in found
        for name, lead in islice(rivalry.leads.items(), 1)
        if lead
    ]
    if not 0 < len(pairs) <= MOST_PANELS // 2:
        return
    columns, height = _grid(len(pairs))

    def draw(figure: Figure) -> None:
        grid = panels(figure, [title for title, _ in pairs], columns)
        for axes, (_, lead) in zip(grid, pairs, strict=True):
            _draw_bands(axes, [(lead.difference, BLUE)], with_zero=True)
            axes.axhline(0, c=INK, lw=0.8)
            if lead.since is not None:
                axes.axvline(lead.since, c=INK, lw=0.8, ls="--")
        mark = {"a sure lead from here on": Line2D([], [], c=INK, lw=0.8, ls="--")}
        has_mark = any(lead.since is not None for _, lead in pairs)
        legend(figure, _band_keys(BLUE) | (mark if has_mark else {}))

    caption = "The first of the ranking minus the second. A lead is sure where the pale band leaves"
    caption += " out 0. With more than three settings, or several conditions, both bands are wider."
    yield Plot("learning_curve_differences", caption, draw, height)


def _band_keys(tint: str) -> dict[str, Any]:
    return {
        "at one step": Patch(fc=tint, alpha=_NARROW + _WIDE),
        "at all steps at once": Patch(fc=tint, alpha=_WIDE),
    }


def _is_partial(band: Band) -> np.ndarray:
    return band.runs < band.runs.max(initial=0)


def _size(band: Band) -> float:
    return float(np.fmax.reduce(np.abs(band.mean), initial=0))


def _on_scale(bands: list[Band]) -> list[Band]:
    """The bands to fit the axis to: those that are not far larger than the first."""
    return [band for band in bands if _size(band) / _FAR <= (_size(bands[0]) or np.inf)]


def _draw_bands(axes: Axes, bands: list[tuple[Band, str]], with_zero: bool = False) -> None:
    """The scale is that of the means, since a band on few seeds can be many times as wide."""
    view = _view(_on_scale([band for band, _ in bands]), with_zero)
    reach = view[0] - np.ptp(view), view[1] + np.ptp(view)
    for whole, tint in reversed(bands):
        count = len(whole.steps)
        places = np.linspace(0, count - 1, min(count, _MOST_DRAWN_STEPS)).astype(int)
        steps = whole.steps[places]
        mean, low, high, near_low, near_high = (np.clip(x[places], *reach) for x in whole[1:6])
        beyond = np.flatnonzero((mean < view[0]) | (mean > view[1]))
        low[beyond] = near_low[beyond] = np.nan
        for i in beyond[:1]:
            shape = "v" if mean[i] < view[0] else "^"
            axes.plot(steps[i], np.clip(mean[i], *view), shape, c=tint, ms=6, mew=0, clip_on=False)
        axes.fill_between(steps, low, high, color=tint, alpha=_WIDE, lw=0)
        axes.fill_between(steps, near_low, near_high, color=tint, alpha=_NARROW, lw=0)
        width = 1.6 if count < 100 else 1.1
        if (is_partial := _is_partial(whole)[places]).any():
            axes.plot(steps, mean, c=tint, lw=width, ls=":")
        axes.plot(steps, np.where(is_partial, np.nan, mean), c=tint, lw=width)
    axes.set(ylim=view, xlabel="step")
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
    if axes.get_xlim()[1] >= 1e4:
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(axis="y")


def _view(bands: list[Band], with_zero: bool) -> tuple[float, float]:
    means = np.concatenate([*(band.mean for band in bands), [0] * with_zero])
    if not (means := means[np.isfinite(means)]).size:
        return 0, 1
    halves = np.concatenate([band.high - band.mean for band in bands])
    usual = np.median(halves[np.isfinite(halves)]) if np.isfinite(halves).any() else 0
    spread = np.ptp(means) or np.abs(means).max() or 1
    margin = np.clip(1.3 * usual, 0.06 * spread, (1.5 if with_zero else 0.3) * spread)
    return float(means.min() - margin), float(means.max() + margin)
