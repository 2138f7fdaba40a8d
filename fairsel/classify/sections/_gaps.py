"""Classification: accuracy and each gap over the seeds, and what its other sections share."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.measuring._metrics import COMPARED
from fairsel.report import (
    BAND,
    BLUE,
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
    categories,
    count,
    estimates,
    joined,
    left_out,
    number,
    panels,
)

GAPS = ("parity_gap", "opportunity_gap", "odds_gap", "predictive_gap")
MOST_SCENARIOS, MOST_CASES, MOST_GROUPS = 6, 40, 12
UNDEFINED = "undefined"
_GAP, _MOST_NAMED = "odds_gap", 3


def _labelled(runs: Runs) -> list[Scenario]:
    return [x for x in runs.scenarios(having="tp") if x.family in ("classify", "audit")]


def scenarios(runs: Runs) -> list[Scenario]:
    """The first few that have true labels."""
    return _labelled(runs)[:MOST_SCENARIOS]


def omitted(runs: Runs) -> list[Block]:
    sentence = left_out(MOST_SCENARIOS, len(_labelled(runs)), "dataset settings")
    return [sentence.strip()] if sentence else []


def baseline_of(scenario: Scenario) -> Case | None:
    return next((case for case in scenario.cases if case.algorithm == "baseline"), None)


def compared(case: Case) -> list[str]:
    """The groups that set the gaps."""
    return [group for group in case.groups("tp") if case.summary(COMPARED, group).mean != 0]


def cell(case: Case, metric: str, group: str = "") -> Number:
    """A figure's mean with its interval."""
    summary = case.summary(metric, group)
    lacking = f"({UNDEFINED} in {count(summary.undefined, 'run')})" if summary.undefined else ""
    return Number(*summary.estimate, digits=3, note=lacking if summary.runs else "")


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
    findings = [_finding(scenario) for scenario in scenarios(runs)[:2]]
    findings += [found for scenario in scenarios(runs)[:2] for found in _gain_and_cost(scenario)]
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
        rows = count(scenario.details["ungrouped"], "row")
        yield f"{scenario.title}: left out {rows} with no group."


def _draw(cases: list[Case], metrics: tuple[str, ...], figure: Figure) -> None:
    grid = panels(figure, metrics, columns=len(metrics), sharey=True)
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
        axes.grid(axis="x")
        if metric in GAPS:
            axes.set_xlim(left=0)
    categories(grid[0].yaxis, [case.name for case in cases])


def _finding(scenario: Scenario) -> Finding:
    """About the untreated model if it ran, and otherwise the first method."""
    case = baseline_of(scenario) or scenario.cases[0]
    gap, groups = case.summary(_GAP), compared(case)

    def wording(f: Finding) -> str:
        opening = f"For {case.title}, {f.metric} is"
        if not gap.runs:
            lacking = [
                g for g in groups if not all(case.summary(m, g).runs for m in ("tpr", "fpr"))
            ]
            return f"{opening} undefined: {joined(lacking)} had only one label."
        if not case.sample.is_one_table:
            return (
                f"{opening} {number(f.estimate, 3)} on average, and a single seed gives anything "
                f"from {number(gap.min, 3)} to {number(gap.max, 3)}."
            )
        spreads = {m: {g: case.summary(m, g).mean for g in groups} for m in ("fpr", "fnr")}
        metric, rates = max(spreads.items(), key=lambda item: np.ptp(list(item[1].values())))
        least, *_, most = sorted(rates, key=lambda group: (rates[group], group))
        return (
            f"{opening} {Number(f.estimate, f.low, f.high, 3)}: the false "
            f"{'positive' if metric == 'fpr' else 'negative'} rate is {number(rates[most], 3)} for "
            f"{most} and {number(rates[least], 3)} for {least}."
        )

    return case.finding(_GAP, wording)


def _gain_and_cost(scenario: Scenario) -> Iterator[Finding]:
    """On the methods with the smallest gaps, against the baseline if that ran."""

    def gap(case: Case) -> float:
        return case.summary(_GAP).mean

    def both(case: Case) -> str:
        accuracy = number(case.summary("accuracy").mean, 3)
        return f"{case.name} has an {_GAP} of {number(gap(case), 3)} at an accuracy of {accuracy}"

    def change(case: Case, baseline: Case) -> str:
        lost = baseline.summary("accuracy").mean - case.summary("accuracy").mean
        cost = f"a cost of {lost:.3f}" if lost >= 0.0005 else "no cost"
        return f"to {number(gap(case), 3)} with {case.name}, at {cost} in accuracy"

    def wording(f: Finding) -> str:
        if not (baseline and np.isfinite(gap(baseline))):
            return f"On {f.where}, {joined(map(both, fairest))}."
        untreated = f"On {f.where}, {both(baseline)}."
        if changes := [change(case, baseline) for case in fairest if gap(case) < gap(baseline)]:
            return f"{untreated} That gap falls {'; '.join(changes)}."
        return f"{untreated} No other method has a smaller gap."

    baseline = baseline_of(scenario)
    others = [c for c in scenario.cases if c.algorithm != "baseline" and np.isfinite(gap(c))]
    if (fairest := sorted(others, key=gap)[:_MOST_NAMED]) and scenario.family == "classify":
        yield fairest[0].finding(_GAP, wording, against=baseline.name if baseline else "")
