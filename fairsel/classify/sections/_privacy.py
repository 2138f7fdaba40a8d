"""What differential privacy costs: accuracy, and each group's error, against ε."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.classify.sections._gaps import baseline_of
from fairsel.core import grouped, short_labels
from fairsel.report import (
    INK,
    MUTED,
    Block,
    Case,
    Cell,
    Finding,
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
    number,
    panels,
)

MOST_TRADEOFFS = 4
MOST_GROUPS = 8
MOST_POINTS = 40

NOT_PRIVATE = (
    "These runs are seeded experiments, and their records are not private: the seed gives the "
    "noise away, the test rows are measured exactly, and many models share the same people. "
    "To publish counts, use fairsel.classify.release_audit."
)


class Tradeoff(NamedTuple):
    """Private models that differ in ε alone, in its order, and the plain model if it ran."""

    title: str
    cases: list[Case]
    plain: Case | None

    @property
    def groups(self) -> list[str]:
        return self.cases[0].groups("accuracy")


def sections(runs: Runs) -> Iterator[Section]:
    if not (tradeoffs := list(_tradeoffs(runs))):
        return
    shown = tradeoffs[:MOST_TRADEOFFS]
    blocks: list[Block] = [NOT_PRIVATE + left_out(len(shown), len(tradeoffs), "settings")]
    for tradeoff in shown:
        if len(tradeoff.cases) > 1:
            caption = (
                f"{tradeoff.title}: means over seeds with 95% intervals. A smaller ε is more "
                "private." + left_out(MOST_GROUPS, len(tradeoff.groups), "groups")
            )
            blocks.append(Plot(f"privacy {tradeoff.title}", caption, partial(_draw, tradeoff)))
        blocks.append(_table(tradeoff))
    findings = [_finding(tradeoff) for tradeoff in shown[:2]]
    yield Section("The cost of privacy", blocks, [*findings, "These records are not private."])


def _epsilon(case: Case) -> float:
    return case.details["privacy_epsilon"]


def _tradeoffs(runs: Runs) -> Iterator[Tradeoff]:
    def others(case: Case) -> dict[str, Any]:
        own = case.first.changed.keys() - case.shared.keys() - {"algorithm.epsilon"}
        return {key.removeprefix("algorithm."): case.first.changed[key] for key in sorted(own)}

    for scenario in runs.scenarios("classify"):
        plain = baseline_of(scenario)
        private = [case for case in scenario.cases if "privacy_epsilon" in case.details]
        labels = dict(zip(private, short_labels(list(map(others, private))), strict=True))
        for rest, cases in grouped(private, labels.__getitem__).items():
            ordered = evenly(sorted(cases, key=_epsilon), MOST_POINTS)
            yield Tradeoff(
                f"{scenario.title} with {rest}" if rest else scenario.title, ordered, plain
            )


def _error(case: Case, group: str) -> tuple[float, float, float]:
    accuracy = case.summary("accuracy", group)
    return 1 - accuracy.mean, 1 - accuracy.high, 1 - accuracy.low


def _accuracy(case: Case) -> tuple[float, float, float]:
    return case.summary("accuracy").estimate


def _finding(tradeoff: Tradeoff) -> Finding:
    """A sentence on the model whose ε is nearest to 1, the usual choice."""
    case = min(tradeoff.cases, key=lambda case: abs(np.log(_epsilon(case))))
    start = f"On {tradeoff.title}, privacy at ε = {_epsilon(case):g}"
    if tradeoff.plain is None or not (paired := case.against(tradeoff.plain))["accuracy", ""].pairs:
        return case.finding(
            "accuracy", lambda f: f"{start} leaves an accuracy of {number(f.estimate, 3)}."
        )
    group = min(tradeoff.groups, key=lambda name: paired["accuracy", name].difference)
    worst = paired["accuracy", group]
    rise = Number(-worst.difference, -worst.difference_high, -worst.difference_low, 3)
    start += f" takes accuracy from {number(_accuracy(tradeoff.plain)[0], 3)}"
    end = f"The error of {group}, which fares worst, changes by {rise}."
    return case.finding("accuracy", lambda f: f"{start} to {number(f.estimate, 3)}. {end}")


def _table(tradeoff: Tradeoff) -> Table:
    groups = tradeoff.groups[:MOST_GROUPS]
    named = [(f"{_epsilon(case):g}", case) for case in tradeoff.cases]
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
    x = [_epsilon(case) for case in tradeoff.cases]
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
        axes.set_xlabel("ε")
        axes.grid(axis="y")
    legend(figure, entries)
