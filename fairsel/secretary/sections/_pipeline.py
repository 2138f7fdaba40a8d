"""From scores to selection: whom each model and rule pick, and how often that pick was right."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.core import grouped, label
from fairsel.report import (
    INK,
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    categories,
    colour,
    joined,
    left_out,
    legend,
    marker,
    number,
    panels,
    percent,
)

MOST_SOURCES = 3
MOST_MODELS = 16
MOST_RULES = 6
MOST_GROUPS = 5


def sections(runs: Runs) -> Iterator[Section]:
    cases = runs.cases("secretary", having="pick_rate")
    scored = [case for case in cases if "dataset.model" in case.params]
    if not scored:
        return
    sources = grouped(scored, _source)
    blocks: list[Block] = [
        "Each seed splits the rows and fits the model. Its scores on the test rows are the "
        "candidates' values, and a pick is judged by that person's true outcome. Compare models "
        "to see what repairing the scores does, and rules to see what repairing the selection "
        "does. Picks come from the very top of the scores, so few people decide each seed's result."
        + left_out(MOST_SOURCES, len(sources), "sources")
    ]
    if any(_model(case).startswith("private") for case in scored):
        blocks.append("The private model's runs are seeded, so these records are not private.")
    if any(_model(case).startswith(("equalized_odds", "equal_opportunity")) for case in scored):
        blocks.append(
            "Randomised thresholds give only the chance of each decision, so their top scores tie "
            "and a pick among them can be less often right."
        )
    for source, cases in list(sources.items())[:MOST_SOURCES]:
        models, rules = list(grouped(cases, _model)), list(grouped(cases, lambda c: c.name))
        groups = cases[0].groups("pick_share")
        omitted = (
            left_out(MOST_MODELS, len(models), "models")
            + left_out(MOST_RULES, len(rules), "rules")
            + left_out(MOST_GROUPS, len(groups), "groups")
        )
        models, rules, groups = models[:MOST_MODELS], rules[:MOST_RULES], groups[:MOST_GROUPS]
        shown = [case for case in cases if _model(case) in models and case.name in rules]
        caption = f"{source}: means over seeds, with 95% intervals.{omitted}"
        height = 0.5 + math.ceil((len(groups) + 1) / 3) * (0.8 + 0.13 * len(models) * len(rules))
        draw = partial(_draw, shown, models, rules, groups)
        blocks += [
            Plot(f"pipeline {source}", caption, draw, height),
            _table(shown, groups, caption),
        ]
    yield Section("From scores to selection", blocks, _findings(*next(iter(sources.items()))))


def _linked(config: Any, **rest: Any) -> str:
    """A linked config is its name, or a mapping with its name and the keys that were set."""
    keys = (dict(config) if isinstance(config, dict) else {"name": config}) | rest
    name = keys.pop("name", None) or keys.pop("_target_", "")
    return f"{name} ({label(keys)})" if keys else str(name)


def _model(case: Case) -> str:
    return _linked(case.params["dataset.model"])


def _source(case: Case) -> str:
    rest = {k: x for k, x in case.shared.items() if k not in ("dataset.source", "dataset.model")}
    return _linked(case.params.get("dataset.source", case.dataset), **rest)


def _findings(source: str, cases: list[Case]) -> list[Finding]:
    rules = list(grouped(cases, lambda case: case.name).items())[:MOST_RULES]

    def by_rule(metric: str, opening: str, word: Callable[[float], str]) -> Finding:
        """Each rule's range over the models. Its figure is the highest of all."""
        ranges = []
        for rule, alike in rules:
            means = [case.summary(metric).mean for case in alike]
            ends = dict.fromkeys(word(pick.reduce(means)) for pick in (np.fmin, np.fmax))
            ranges.append(f"{' to '.join(ends)} under {rule}")
        highest = max(cases, key=lambda case: np.nan_to_num(case.summary(metric).mean))
        return highest.finding(metric, lambda _: f"{opening} {joined(ranges)}.")

    models = list(grouped(cases, _model))
    scores = f"the scores of {models[0] if len(models) == 1 else f'{len(models)} models'}"
    gap = f"On {source}, with {scores}, the picks' share gap is"
    return [
        by_rule("share_gap", gap, partial(number, digits=3)),
        by_rule("favourable_share", "The pick truly had the favourable outcome in", percent),
    ]


def _table(cases: list[Case], groups: list[str], caption: str) -> Table:
    keys = [*(("pick_share", g) for g in groups), ("favourable_share", ""), ("pick_rate", "")]
    rows: list[list[Cell]] = [
        [model, case.name, *(Number(*case.summary(*key).estimate, form=".3f") for key in keys)]
        for model, alike in grouped(cases, _model).items()
        for case in alike
    ]
    shares = (f"Share, {group}" for group in groups)
    columns = ["Model", "Rule", *shares, "Truly favourable", "Picks at all"]
    return Table(columns, rows, f"The figures for {caption}", folded=True)


def _draw(
    cases: list[Case], models: list[str], rules: list[str], groups: list[str], figure: Figure
) -> None:
    keys = [*(("pick_share", group) for group in groups), ("favourable_share", "")]
    titles = [*groups, "Truly favourable"]
    entries: dict[str, Any] = {}
    for axes, (metric, group) in zip(panels(figure, titles, sharey=True), keys, strict=True):
        for case in cases:
            i = rules.index(case.name)
            y = models.index(_model(case)) + 0.7 * (i - (len(rules) - 1) / 2) / len(rules)
            mean, low, high = case.summary(metric, group).estimate
            axes.plot([low, high], [y, y], c=colour(i), lw=1.2)
            (entries[case.name],) = axes.plot(mean, y, c=colour(i), marker=marker(i), ls="")
        if group:
            axes.axvline(cases[0].details["p"][group], c=INK, lw=0.8, ls=":")
            axes.set_xlim(-0.03, 1.03)
        axes.set_xlabel("share of picks")
        categories(axes.yaxis, models)
        axes.set_yticks(np.arange(len(models) - 1) + 0.5, minor=True)
        axes.tick_params(axis="y", which="minor", length=0)
        axes.grid(axis="y", which="minor")
    legend(figure, entries | {"the target share, p": Line2D([], [], c=INK, lw=0.8, ls=":")})
