"""Classification: the search for a less discriminatory alternative, and its confirmation."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fairsel.classify.alternative._figures import RATIO, accuracy
from fairsel.classify.alternative._findings import PICTURE, Telling
from fairsel.classify.alternative._found import Found, Trial
from fairsel.report import (
    BLUE,
    FAINT,
    INK,
    MUTED,
    RED,
    Block,
    Cell,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    categories,
    left_out,
    legend,
)

MOST_RUNS = 200


def sections(runs: Runs) -> Iterator[Section]:
    if not (found := Found.from_stored(runs.results.records, runs.results.alternative)):
        return
    told = Telling(runs, found)
    fresh_rows = found.records[0].trials - found.halves.rows
    caption = "Each point is a model. Those in the shade are within the tolerance."
    if found.trial:
        caption += (
            " The chosen one's 95% intervals must lie wholly in the shade, which favours a model "
            "with accuracy to spare."
        )
    blocks: list[Block] = [
        f"The test rows were halved, by group and label. The search saw {found.halves.rows:,} of "
        f"them, and kept the models within {told.tolerance} of the incumbent's accuracy. It chose "
        "at most one: that with the largest gain, times the chance that its accuracy would be "
        f"confirmed. The other {fresh_rows:,} rows are the fresh ones. It is confirmed only "
        "if, on those, it is surely fairer and its accuracy is surely within the tolerance.",
        Plot(PICTURE, caption, partial(_draw, told), height=3.4),
        "Other models, and other measures of fairness, may give another answer. The rest of this "
        "page uses all the test rows, so a model that is picked from it is not confirmed.",
        _table(told),
    ]
    if found.trial and found.trial.is_confirmed:
        blocks.insert(2, "The sweep wrote the confirmed model to model.pkl, in its folder.")
    yield Section("A less discriminatory alternative", blocks, list(told.findings()))


def _table(told: Telling) -> Table:
    found, metric = told.found, told.found.fairness.metric
    figures = [f(half) for half in found.halves[:2] for f in (found.fairness.value, accuracy)]
    standing = np.where(
        found.choice.eligible, "within the tolerance", "not accurate enough"
    ).tolist()
    for run in np.flatnonzero(np.isnan(figures[0])):
        standing[run] = "undefined"
    for run in np.flatnonzero(found.choice.one_sided):
        standing[run] = "decides nearly everyone alike"
    named = {found.incumbent: "incumbent", found.choice.run: "chosen"}
    unfairness = found.fairness.unfairness(found.halves.searched)
    order = np.lexsort([unfairness, ~found.choice.eligible]).tolist()
    order.sort(key=lambda run: run not in named)
    rows: list[list[Cell]] = [
        [
            told.cases[run].name,
            found.records[run].seed,
            named.get(run, standing[run]),
            *(Number(column[run], form=".1%") for column in figures),
        ]
        for run in order[:MOST_RUNS]
    ]
    headings = [f"{x}, {half}" for half in ("searched", "fresh") for x in (metric, "accuracy")]
    caption = "Each model on both halves." + left_out(len(rows), len(order), "models")
    return Table(["Setting", "Seed", "Standing", *headings], rows, caption, folded=True)


def _draw(told: Telling, figure: Figure) -> None:
    found = told.found
    if found.trial is None or found.choice.run is None:
        _draw_search(told, figure, figure.subplots())
        return
    grid = figure.subplot_mosaic([["search", "gain"], ["search", "accuracy"]])
    _draw_search(told, figure, grid["search"])
    _draw_trial(told, found.choice.run, found.trial, grid["gain"], grid["accuracy"])


def _draw_search(told: Telling, figure: Figure, axes: Axes) -> None:
    found = told.found
    x, y = found.fairness.value(found.halves.searched), accuracy(found.halves.searched)
    one_sided = found.choice.one_sided
    kinds: list[tuple[str, Any, dict[str, Any]]] = [
        ("other models", ~one_sided, {"marker": "o", "color": MUTED, "alpha": 0.5, "ms": 4}),
        ("decides nearly everyone alike", one_sided, {"marker": "x", "color": MUTED}),
        (f"incumbent: {told.name(found.incumbent)}", [found.incumbent], _mark("s", RED)),
    ]
    if (chosen := found.choice.run) is not None:
        kinds.append((f"chosen: {told.name(chosen)}", [chosen], _mark("D", BLUE)))
    drawn = {
        name: axes.plot(x[at], y[at], ls="", **look)[0] for name, at, look in kinds if len(x[at])
    }
    floor = y[found.incumbent] - found.tolerance
    axes.update_datalim([(x[found.incumbent], floor)])
    axes.autoscale_view()
    axes.set_ylim(axes.get_ylim())
    axes.axhspan(floor, 2, color=FAINT, zorder=0, lw=0)
    axes.set_title("The search", x=0, ha="left")
    better = "higher" if found.fairness.metric == RATIO else "lower"
    axes.set(xlabel=f"{told.figure} ({better} is fairer)", ylabel="accuracy")
    axes.locator_params(nbins=5)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")
    legend(figure, drawn)


def _mark(shape: str, colour: str) -> dict[str, Any]:
    return {"marker": shape, "color": colour, "ms": 8, "mec": "white"}


def _draw_trial(told: Telling, chosen: int, trial: Trial, top: Axes, bottom: Axes) -> None:
    found = told.found
    before, after = accuracy(found.halves.searched[[found.incumbent, chosen]])
    parts = [
        (top, "Gain in fairness, in points", told.apparent_gains()[chosen], trial.gain, 0.0),
        (bottom, "Change in accuracy, in points", after - before, trial.accuracy, -found.tolerance),
    ]
    for axes, title, apparent, fresh, least in parts:
        axes.plot(100 * apparent, 0, "D", color=BLUE, mfc="white", ms=6)
        axes.plot([100 * fresh.low, 100 * fresh.high], [1, 1], color=BLUE)
        axes.plot(100 * fresh.estimate, 1, "D", color=BLUE, ms=6)
        axes.axvline(100 * least, color=INK, lw=0.8)
        axes.set_xlim(axes.get_xlim())
        axes.axvspan(100 * least, 200, color=FAINT, zorder=0, lw=0)
        axes.set_title(title, x=0, ha="left")
        categories(axes.yaxis, ["searched rows", "fresh rows"])
