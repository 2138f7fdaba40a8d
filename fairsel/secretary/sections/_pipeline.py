"""From scores to selection: whom each model and rule pick, and how often that pick was right."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.core import grouped
from fairsel.report import (
    INK,
    Block,
    Case,
    Cell,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    categories,
    colour,
    left_out,
    legend,
    marker,
    panels,
)
from fairsel.secretary.sections._scored import MOST_RULES, by_source, findings_on_scores, model_of

MOST_SOURCES = 3
MOST_MODELS = 16
MOST_GROUPS = 5


def sections(runs: Runs) -> Iterator[Section]:
    if not (sources := by_source(runs)):
        return
    scored = [case for cases in sources.values() for case in cases]
    blocks: list[Block] = [
        "Each seed splits the rows and fits the model. Its scores on the test rows are the "
        "candidates' values, and a pick is judged by that person's true outcome. Compare models "
        "to see what repairing the scores does, and rules to see what repairing the selection "
        "does. Picks come from the very top of the scores, so few people decide each seed's result."
        + left_out(MOST_SOURCES, len(sources), "sources")
    ]
    if any(model_of(case).startswith("private") for case in scored):
        blocks.append("The private model's runs are seeded, so these records are not private.")
    if any(model_of(case).startswith(("equalized_odds", "equal_opportunity")) for case in scored):
        blocks.append(
            "Randomised thresholds give only the chance of each decision, so their top scores tie "
            "and a pick among them can be less often right."
        )
    for source, cases in list(sources.items())[:MOST_SOURCES]:
        models, rules = list(grouped(cases, model_of)), list(grouped(cases, lambda c: c.name))
        groups = cases[0].groups("pick_share")
        omitted = (
            left_out(MOST_MODELS, len(models), "models")
            + left_out(MOST_RULES, len(rules), "rules")
            + left_out(MOST_GROUPS, len(groups), "groups")
        )
        models, rules, groups = models[:MOST_MODELS], rules[:MOST_RULES], groups[:MOST_GROUPS]
        shown = [case for case in cases if model_of(case) in models and case.name in rules]
        caption = f"{source}: means over seeds, with 95% intervals.{omitted}"
        height = 0.5 + math.ceil((len(groups) + 1) / 3) * (0.8 + 0.11 * len(models) * len(rules))
        draw = partial(_draw, shown, models, rules, groups)
        blocks += [
            Plot(f"pipeline {source}", caption, draw, height),
            _table(shown, groups, caption),
        ]
    yield Section(
        "From scores to selection", blocks, findings_on_scores(*next(iter(sources.items())))
    )


def _table(cases: list[Case], groups: list[str], caption: str) -> Table:
    keys = [*(("pick_share", g) for g in groups), ("favourable_share", ""), ("pick_rate", "")]
    rows: list[list[Cell]] = [
        [model, case.name, *(Number(*case.summary(*key).estimate, form=".3f") for key in keys)]
        for model, alike in grouped(cases, model_of).items()
        for case in alike
    ]
    shares = (f"Share, {group}" for group in groups)
    columns = ["Model", "Rule", *shares, "Truly favourable", "Picks at all"]
    return Table(columns, rows, f"The figures for {caption}", folded=True)


def _draw(
    cases: list[Case], models: list[str], rules: list[str], groups: list[str], figure: Figure
) -> None:
    keys = [*(("pick_share", group) for group in groups), ("favourable_share", "")]
    titles = [*(f"To {group}" for group in groups), "Favourable true outcome"]
    entries: dict[str, Any] = {}
    for axes, (metric, group) in zip(panels(figure, titles, sharey=True), keys, strict=True):
        for case in cases:
            i = rules.index(case.name)
            y = models.index(model_of(case)) + 0.7 * (i - (len(rules) - 1) / 2) / len(rules)
            mean, low, high = case.summary(metric, group).estimate
            axes.plot([low, high], [y, y], c=colour(i), lw=1.2)
            (entries[case.name],) = axes.plot(mean, y, c=colour(i), marker=marker(i), ls="")
        if group:
            axes.axvline(cases[0].details["p"][group], c=INK, lw=0.8, ls=":")
            axes.set_xlim(-0.03, 1.03)
        axes.set_xlabel("share of picks")
        axes.xaxis.set_major_formatter("{x:.0%}")
        categories(axes.yaxis, models)
        axes.set_yticks(np.arange(len(models) - 1) + 0.5, minor=True)
        axes.tick_params(axis="y", which="minor", length=0)
        axes.grid(axis="y", which="minor")
    legend(figure, entries | {"the target share, p": Line2D([], [], c=INK, lw=0.8, ls=":")})
