"""What differential privacy costs: accuracy, and each group's error, against ε."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from fairsel.classify.sections._tradeoffs import NOT_PRIVATE, Tradeoff, cost, epsilon, tradeoffs_of
from fairsel.report import (
    INK,
    MUTED,
    Block,
    Case,
    Cell,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    colour,
    evenly,
    left_out,
    legend,
    marker,
    panels,
)

MOST_TRADEOFFS = 4
MOST_GROUPS = 8

_WHY_NOT_PRIVATE = (
    "These runs are seeded experiments, and their records are not private: the seed gives the "
    "noise away, the test rows are measured exactly, and many models share the same people. "
    "To publish counts, use fairsel.classify.release_audit."
)


def sections(runs: Runs) -> Iterator[Section]:
    if not (tradeoffs := list(tradeoffs_of(runs))):
        return
    shown = tradeoffs[:MOST_TRADEOFFS]
    blocks: list[Block] = [_WHY_NOT_PRIVATE + left_out(len(shown), len(tradeoffs), "settings")]
    for tradeoff in shown:
        if len(tradeoff.cases) > 1:
            caption = f"{tradeoff.title}: means over seeds with 95% intervals." + left_out(
                MOST_GROUPS, len(tradeoff.groups), "groups"
            )
            blocks.append(Plot(f"privacy {tradeoff.title}", caption, partial(_draw, tradeoff)))
        blocks.append(_table(tradeoff))
    yield Section("The cost of privacy", blocks, [*map(cost, shown[:2]), NOT_PRIVATE])


def _error(case: Case, group: str) -> tuple[float, float, float]:
    accuracy = case.summary("accuracy", group)
    return 1 - accuracy.mean, 1 - accuracy.high, 1 - accuracy.low


def _accuracy(case: Case) -> tuple[float, float, float]:
    return case.summary("accuracy").estimate


def _table(tradeoff: Tradeoff) -> Table:
    groups = tradeoff.groups[:MOST_GROUPS]
    named = [(f"{epsilon(case):g}", case) for case in tradeoff.cases]
    named += [("not private", tradeoff.plain)] if tradeoff.plain else []
    rows: list[list[Cell]] = [
        [name, *(Number(*x, 3) for x in (_accuracy(c), *(_error(c, g) for g in groups)))]
        for name, c in named
    ]
    caption = f"{tradeoff.title}: accuracy and each group's error, with 95% intervals."
    caption += left_out(len(groups), len(tradeoff.groups), "groups")
    columns = ["ε", "Accuracy", *(f"Error, {group}" for group in groups)]
    return Table(columns, rows, caption, folded=len(tradeoff.cases) > 1)


def _draw(tradeoff: Tradeoff, figure: Figure) -> None:
    left, right = panels(figure, ["Accuracy", "Each group's error"])
    x = [epsilon(case) for case in tradeoff.cases]
    series: list[tuple[Any, str, Any, str]] = [(left, "everyone", _accuracy, INK)]
    for j, group in enumerate(tradeoff.groups[:MOST_GROUPS]):
        series.append((right, group, partial(_error, group=group), colour(j)))
    entries: dict[str, Any] = {}
    for j, (axes, name, figures, ink) in enumerate(series):
        mean, low, high = np.array([figures(case) for case in tradeoff.cases]).T
        axes.fill_between(x, low, high, color=ink, alpha=min(0.15, 0.45 / len(series)), lw=0)
        (entries[name],) = axes.plot(x, mean, c=ink, marker=marker(j))
        if tradeoff.plain:
            axes.axhline(figures(tradeoff.plain)[0], c=ink, lw=0.9, ls=":")
    if tradeoff.plain:
        entries["baseline, not private"] = Line2D([], [], c=MUTED, lw=0.9, ls=":")
    for axes in (left, right):
        axes.set_xscale("log", subs=[])
        if x[-1] < 100 * x[0]:  # too few powers of ten to read it by
            axes.set_xticks(evenly(x, 5))
        axes.xaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlabel("ε (smaller is more private)")
        axes.grid(axis="y")
    legend(figure, entries)
