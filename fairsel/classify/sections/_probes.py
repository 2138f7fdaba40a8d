"""The causal probes: counterfactual, sensitivity and intervention."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.sections._cases import cell
from fairsel.core import show
from fairsel.report import (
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
    joined,
    left_out,
    legend,
    marker,
    panels,
    percent,
)
from fairsel.stats import average

MOST_CASES = 40
MOST_CURVES = 8
MOST_GROUPS = 8


def sections(runs: Runs) -> Iterator[Section]:
    probed = [case for case in runs.cases("classify") if case.groups("flip_rate")]
    if not probed:
        return
    cases = probed[:MOST_CASES]
    titles = _titles(cases)
    blocks: list[Block] = [
        "Each test row is put in every other group in turn. With all else fixed, a changed "
        "decision shows that the model reads the group itself. Through the graph, the group's "
        "effects on other columns change too. The graph is an assumption that the data do not "
        "test." + left_out(len(cases), len(probed), "settings"),
        *(f"Causes assumed: {graph}." for graph in dict.fromkeys(map(_graph, cases)) if graph),
        _flips(titles),
    ]
    if curves := {t: case for t, case in titles.items() if "sensitivity" in case.details}:
        caption = (
            "The same question if an unmeasured confounder explains a share of the variance of "
            "the group and of each of its children; the sign is the direction of its bias. The "
            "effect is the favourable rate with everyone in the deprived group, less that in the "
            "others: where it crosses 0, that confounder would explain it away. Means over seeds."
        ) + left_out(MOST_CURVES, len(curves), "settings")
        blocks.append(Plot("sensitivity", caption, partial(_draw, curves), 3.6))
    if changed := {t: case for t, case in titles.items() if "intervention" in case.details}:
        blocks.append(_interventions(changed))
    yield Section("Had the group been different", blocks, [_finding(titles)])


def _titles(cases: list[Case]) -> dict[str, Case]:
    """Graphs and interventions are long, so they are in a title only if it needs them."""
    short = {f"{case.name} on {case.dataset}": case for case in cases}
    return short if len(short) == len(cases) else {case.title: case for case in cases}


def _graph(case: Case) -> str:
    graph = case.params.get("dataset.graph") or {}
    arrows = ((c, p if isinstance(p, list) else [p]) for c, p in graph.items() if p)
    return "; ".join(f"{joined(map(str, parents), 50)} → {child}" for child, parents in arrows)


def _groups(case: Case) -> list[str]:
    return ["", *case.groups("flip_rate")[:MOST_GROUPS]]


def _omitted(titles: dict[str, Case]) -> str:
    return left_out(MOST_GROUPS, max(len(c.groups("flip_rate")) for c in titles.values()), "groups")


def _finding(titles: dict[str, Case]) -> Finding:
    title, case = next(iter(titles.items()))
    total = case.summary("graph_flip_rate").mean
    through = "" if np.isnan(total) else f", and {percent(total)} through the causal graph"
    start = f"For {title}, changing only a person's group changes"
    return case.finding(
        "flip_rate", lambda f: f"{start} {percent(f.estimate)} of decisions{through}."
    )


def _flips(titles: dict[str, Case]) -> Table:
    metrics = {"All else fixed": "flip_rate"}
    if any(case.groups("graph_flip_rate") for case in titles.values()):
        metrics["Through the graph"] = "graph_flip_rate"
    rows: list[list[Cell]] = [
        [
            "" if group else title,
            group or "everyone",
            *(cell(case, x, group) for x in metrics.values()),
        ]
        for title, case in titles.items()
        for group in _groups(case)
    ]
    caption = f"The share of decisions that change, with 95% intervals.{_omitted(titles)}"
    return Table(["Method", "Group", *metrics], rows, caption)


def _over_seeds(case: Case, *path: str) -> np.ndarray:
    """The mean of a list that is stored in each run's details."""
    found = [record.details for record in case.records]
    for key in path:
        found = [part[key] for part in found]
    return average(np.array(found, dtype=float))


def _interventions(titles: dict[str, Case]) -> Table:
    def moved(case: Case, name: str, group: str) -> list[Number]:
        return [Number(x, digits=3) for x in _over_seeds(case, "intervention", name, group)]

    rows: list[list[Cell]] = []
    for title, case in titles.items():
        setting = show(case.params.get("dataset.intervene")).strip("{}")
        columns = list(case.details["intervention"])[1:]
        for group in _groups(case):
            about = ["", "", group] if group else [title, setting, "everyone"]
            effect = cell(case, "intervention_effect", group)
            downstream = "; ".join("{} {} → {}".format(x, *moved(case, x, group)) for x in columns)
            rows.append([*about, *moved(case, "favourable_rate", group), effect, downstream])
    header = ["Method", "Set", "Group", "Favourable rate", "After", "Change", "Means downstream"]
    width = len(header) if any(row[-1] for row in rows) else len(header) - 1
    caption = f"Before and after values are imposed on everyone.{_omitted(titles)}"
    return Table(header[:width], [row[:width] for row in rows], caption)


def _draw(titles: dict[str, Case], figure: Figure) -> None:
    names = {"graph_flip_rate": "Decisions that change", "effect": "Effect of being deprived"}
    entries: dict[str, Any] = {}
    for axes, name in zip(panels(figure, list(names.values())), names, strict=True):
        for i, (title, case) in enumerate(list(titles.items())[:MOST_CURVES]):
            x, y = (_over_seeds(case, "sensitivity", key) for key in ("strength", name))
            (entries[title],) = axes.plot(x, y, c=colour(i), marker=marker(i))
        axes.axhline(0, c=MUTED, lw=0.8)
        axes.set_xlabel("the confounder's strength")
        axes.grid()
    legend(figure, entries)
