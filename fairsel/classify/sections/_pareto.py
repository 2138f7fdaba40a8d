"""Classification: which method looks fairest, and which are on the Pareto front, seed by seed."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.sections._gaps import GAPS, MOST_CASES, UNDEFINED, omitted, scenarios
from fairsel.core import grouped
from fairsel.report import (
    INK,
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    colour,
    count,
    estimates,
    joined,
    left_out,
    legend,
    marker,
    panels,
    percent,
)
from fairsel.stats import average

_TIE = 1e-12


def on_front(accuracy: np.ndarray, gap: np.ndarray) -> np.ndarray:
    """Whether no other setting is as good on both and better on one. NaN is never on it.

    >>> on_front(np.array([0.9, 0.8, 0.7]), np.array([0.3, 0.1, 0.2])).tolist()
    [True, True, False]
    """
    ahead, fairer = accuracy[:, None] - accuracy, gap - gap[:, None]
    beats = (ahead >= -_TIE) & (fairer >= -_TIE) & ((ahead > _TIE) | (fairer > _TIE))
    return ~beats.any(axis=0) & ~np.isnan(accuracy + gap)


def by_seed(cases: list[Case], metric: str) -> np.ndarray:
    """A row for each pair of seeds that all the cases ran, and a column for each case."""
    found = [
        {(r.seed, r.data_seed): x for r, x in zip(case.records, case.values(metric), strict=True)}
        for case in cases
    ]
    shared = [seeds for seeds in found[0] if all(seeds in values for values in found)]
    return np.array([[values[s] for values in found] for s in shared]).reshape(-1, len(cases))


def fairest(gaps: np.ndarray) -> np.ndarray:
    """Who has the smallest gap, ties included, in each seed where any has one."""
    gaps = gaps[~np.isnan(gaps).all(axis=1)]
    return gaps <= np.fmin.reduce(gaps, axis=1)[:, None] + _TIE


def sections(runs: Runs) -> Iterator[Section]:
    rivals = [scenario for scenario in scenarios(runs) if len(scenario.cases) > 1]
    seeded = [scenario for scenario in rivals if len(by_seed(scenario.cases, "accuracy")) > 1]
    if seeded:
        findings = [found for scenario in seeded[:2] for found in _fairest_finding(scenario)]
        tables = [_fairest_table(scenario) for scenario in seeded]
        yield Section("Which method looks fairest", [*tables, *omitted(runs)], findings)
    if rivals:
        blocks = [block for scenario in rivals for block in _front_blocks(scenario)]
        findings = [found for scenario in seeded[:1] for found in _front_finding(scenario)]
        intro = (
            "A setting is on the front if no other is at least as good on both accuracy and the "
            "gap, and better on one. Read the panel of the gap that matters for your decision."
        )
        yield Section("Accuracy against fairness", [intro, *blocks, *omitted(runs)], findings)


def _upsets(scenario: Scenario, gap: str) -> tuple[Case, int, int] | None:
    """The fairest case on average, in how many seeds another beats it, and of how many."""
    gaps = by_seed(scenario.cases, gap)
    if not len(wins := fairest(gaps)):
        return None
    best = int(np.nanargmin(average(gaps)))
    return scenario.cases[best], int((~wins[:, best]).sum()), len(wins)


def _fairest_finding(scenario: Scenario) -> Iterator[Finding]:
    if upsets := _upsets(scenario, "odds_gap"):
        best, lost, seeds = upsets
        when = f"in each of {count(seeds, 'seed')}"
        if lost:
            when = f"on average, yet another method looks fairest in {lost} of {seeds} seeds"
        yield best.finding(
            "odds_gap", lambda f: f"On {f.where}, {f.subject} has the smallest {f.metric} {when}."
        )


def _fairest_table(scenario: Scenario) -> Table:
    rows: list[list[Cell]] = []
    for gap in GAPS:
        if not (upsets := _upsets(scenario, gap)):
            rows.append([gap, UNDEFINED, None, ""])
            continue
        best, lost, seeds = upsets
        wins = fairest(by_seed(scenario.cases, gap)).sum(axis=0)
        ranked = [j for j in np.argsort(-wins, kind="stable") if wins[j]]
        winners = joined(f"{scenario.cases[j].name} in {wins[j]}" for j in ranked)
        rows.append([gap, best.name, Number(lost, form=",", note=f"of {seeds}"), winners])
    columns = ["Gap", "Smallest on average", "Seeds where it is not", "Smallest, by seed"]
    caption = f"{scenario.title}: the verdict that a single seed would give. A tie counts for each."
    return Table(columns, rows, caption)


def _means(cases: list[Case], metric: str) -> np.ndarray:
    return np.array([case.summary(metric).mean for case in cases])


def _front_shares(cases: list[Case], gap: str) -> np.ndarray:
    seeds = zip(by_seed(cases, "accuracy"), by_seed(cases, gap), strict=True)
    fronts = [on_front(accuracy, gaps) for accuracy, gaps in seeds if not np.isnan(gaps).all()]
    return np.mean(fronts, axis=0) if fronts else np.full(len(cases), np.nan)


def _front_finding(scenario: Scenario) -> Iterator[Finding]:
    def wording(f: Finding) -> str:
        return (
            f"On {f.where}, {f.estimate:.0f} of {len(shares)} settings are on the front of "
            f"accuracy against {f.metric} for some seed, and {(shares == 1).sum() or 'none'} "
            "for all."
        )

    if not np.isnan(shares := _front_shares(scenario.cases, "odds_gap")).all():
        yield Finding(
            "count", wording, where=scenario.title, metric="odds_gap", estimate=(shares > 0).sum()
        )


def _front_blocks(scenario: Scenario) -> Iterator[Block]:
    cases = scenario.cases
    yield Plot(
        f"pareto_{scenario.title}",
        f"{scenario.title}: means with 95% intervals. Up and to the left is better. The steps join "
        "the settings on the front of the means, which are filled.",
        partial(_draw, cases),
        height=6.2,
    )
    columns = []
    for gap in GAPS:
        front = on_front(_means(cases, "accuracy"), _means(cases, gap))
        shares = np.where(np.isnan(_means(cases, gap)), np.nan, _front_shares(cases, gap))
        marked = zip(shares, np.where(front, "●", "").tolist(), strict=True)
        columns.append([Number(share, form=percent, note=mark) for share, mark in marked])
    rows = [[case.name, *cells] for case, *cells in zip(cases, *columns, strict=True)]
    yield Table(
        ["Setting", *GAPS],
        rows[: 5 * MOST_CASES],
        f"{scenario.title}: how often each setting is on the front, over "
        f"{count(len(by_seed(cases, 'accuracy')), 'seed')}. A dot marks the front of the means."
        + left_out(5 * MOST_CASES, len(rows), "settings"),
    )


def _draw(cases: list[Case], figure: Figure) -> None:
    accuracy = estimates(case.summary("accuracy") for case in cases)
    methods = grouped(range(len(cases)), lambda j: cases[j].algorithm)
    entries: dict[str, Any] = {}
    for axes, gap in zip(panels(figure, GAPS, columns=2, sharey=True), GAPS, strict=True):
        gaps = estimates(case.summary(gap) for case in cases)
        front = on_front(accuracy[0], gaps[0])
        steps = np.flatnonzero(front)[gaps[0, front].argsort()]
        axes.step(gaps[0, steps], accuracy[0, steps], where="post", color=INK, linewidth=0.8)
        for i, (name, chosen) in enumerate(methods.items()):
            x, y, on = gaps[:, chosen], accuracy[:, chosen], front[chosen]
            axes.hlines(y[0], x[1], x[2], color=colour(i), linewidth=0.8, alpha=0.4)
            axes.vlines(x[0], y[1], y[2], color=colour(i), linewidth=0.8, alpha=0.4)
            look: dict[str, Any] = {"marker": marker(i), "color": colour(i), "ls": "", "ms": 6}
            axes.plot(x[0, ~on], y[0, ~on], markerfacecolor="white", **look)
            (entries[name],) = axes.plot(x[0, on], y[0, on], zorder=3, **look)
        axes.set(xlabel="gap", ylabel="accuracy", xlim=(0, None))
    legend(figure, entries)
