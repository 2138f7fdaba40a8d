"""Classification: accuracy and each gap over the seeds."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.sections._answers import gap_findings
from fairsel.classify.sections._cases import (
    GAPS,
    MOST_CASES,
    MOST_GROUPS,
    UNDEFINED,
    cell,
    compared,
    omitted,
    scenarios,
)
from fairsel.core import counted
from fairsel.report import (
    BAND,
    BLUE,
    Block,
    Case,
    Cell,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    categories,
    estimates,
    joined,
    left_out,
    panels,
)

_TITLES = {
    "accuracy": "Accuracy",
    "parity_gap": "Gap in positive decisions",
    "opportunity_gap": "Gap in true positive rate",
    "odds_gap": "Gap in error rates",
    "predictive_gap": "Gap in precision",
}


def sections(runs: Runs) -> Iterator[Section]:
    if not scenarios(runs):
        return
    blocks: list[Block] = [
        "A gap is the largest difference between two groups: in the rate of positive decisions "
        "(parity_gap), in the true positive rate (opportunity_gap), in that or the false positive "
        "rate (odds_gap), or in how often a positive decision is right (predictive_gap). It is "
        "never negative, so sampling noise alone keeps it above 0."
    ]
    for scenario in scenarios(runs):
        blocks += _blocks(scenario)
    findings = [found for scenario in scenarios(runs)[:2] for found in gap_findings(scenario)]
    yield Section("Accuracy and gaps", [*blocks, *omitted(runs)], findings)


def _blocks(scenario: Scenario) -> Iterator[Block]:
    cases, metrics = scenario.cases[:MOST_CASES], ("accuracy", *GAPS)
    if not cases[0].setting.same_decisions:
        yield from _not_compared(scenario)
    rest = left_out(len(cases), len(scenario.cases), "methods")
    marks, figures = "a grey dot for each run, and the mean with its", "means"
    if cases[0].setting.same_decisions or all(case.runs == 1 for case in cases):
        marks, figures = "each figure with its", "the figures"
    yield Plot(
        f"gaps_{scenario.title}",
        f"{scenario.title}: {marks} 95% interval.{rest}",
        partial(_draw, cases, metrics),
        height=0.9 + 0.27 * len(cases),
    )
    yield Table(
        ["Method", *metrics],
        [[case.name, *(cell(case, metric) for metric in metrics)] for case in cases],
        f"{scenario.title}: {figures} with 95% intervals.",
        folded=len(cases) > 10,
    )
    if groups := cases[0].groups("violation_rate")[:MOST_GROUPS]:
        violations = ["violation_rate", "violation_size"]
        rows: list[list[Cell]] = [
            [case.name, group or "everyone", *(cell(case, name, group) for name in violations)]
            for case in cases
            for group in ["", *groups]
        ]
        yield Table(
            ["Method", "Group", *violations],
            rows,
            f"{scenario.title}: individual fairness. How often two near neighbours' scores differ "
            "by more than their distance, and then by how much more.",
            folded=True,
        )


def _not_compared(scenario: Scenario) -> Iterator[str]:
    case = scenario.cases[0]
    if aside := sorted(set(case.groups("tp")) - set(compared(case))):
        yield (
            f"{scenario.title}: not compared or trained on: {joined(aside)}. Their test rows are "
            "decided as if they were of the largest group, and set no gap."
        )
    if "ungrouped" in scenario.details:
        rows = counted(scenario.details["ungrouped"], "row")
        yield f"{scenario.title}: left out {rows} with no group."


def _draw(cases: list[Case], metrics: tuple[str, ...], figure: Figure) -> None:
    grid = panels(
        figure, [_TITLES[metric] for metric in metrics], columns=len(metrics), sharey=True
    )
    for axes, metric in zip(grid, metrics, strict=True):
        values = [
            case.values(metric)[: 1 if case.setting.same_decisions else 200] for case in cases
        ]
        rows = [i + np.linspace(-0.22, 0.22, len(v) + 2)[1:-1] for i, v in enumerate(values)]
        axes.plot(np.concatenate(values), np.concatenate(rows), ".", color=BAND, markersize=4)
        mean, low, high, _ = estimates(case.summary(metric) for case in cases)
        axes.hlines(range(len(cases)), low, high, color=BLUE, zorder=3)
        axes.plot(mean, range(len(cases)), "o", color=BLUE, markersize=4)
        for i in np.flatnonzero(np.isnan(mean)).tolist():
            axes.text(0.05, i, UNDEFINED, transform=axes.get_yaxis_transform(), va="center")
        axes.locator_params(axis="x", nbins=3 if metric in GAPS else 2)
        axes.xaxis.set_major_formatter(lambda x, _: f"{100 * x:.4g}%")
        axes.grid(axis="x")
        if metric in GAPS:
            axes.set_xlim(left=0)
    categories(grid[0].yaxis, [case.name for case in cases])
