"""Classification: accuracy and each gap over the seeds, and what its other sections share."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.measuring._confusion import CELLS
from fairsel.classify.sections._costs import gain_and_cost
from fairsel.core._metric import COMPARED
from fairsel.report._runs import Case, Runs, Scene, estimates
from fairsel.report.page._blocks import Block, Plot, Section, Table
from fairsel.report.page._words import count, joined, left_out, number, with_interval
from fairsel.report.page.drawing._style import BAND, BLUE, categories, panels

GAPS = ("parity_gap", "opportunity_gap", "odds_gap", "predictive_gap")
MOST_SCENES, MOST_CASES, MOST_GROUPS = 6, 40, 12
UNDEFINED = "undefined"


def _labelled(runs: Runs) -> list[Scene]:
    return [scene for scene in runs.scenes("classify") if scene.cases[0].groups("tp")]


def scenes(runs: Runs) -> list[Scene]:
    """The first few that have true labels."""
    return _labelled(runs)[:MOST_SCENES]


def omitted(runs: Runs) -> list[Block]:
    sentence = left_out(MOST_SCENES, len(_labelled(runs)), "dataset settings")
    return [sentence.strip()] if sentence else []


def compared(case: Case) -> list[str]:
    """The groups that set the gaps."""
    return [group for group in case.groups("tp") if case.summary(COMPARED, group).mean != 0]


def counts(case: Case) -> np.ndarray:
    """The confusion matrices, indexed by run, group and cell."""
    return np.array([[case.values(cell, g) for g in case.groups("tp")] for cell in CELLS]).T


def cell(case: Case, metric: str, group: str = "") -> str:
    summary = case.summary(metric, group)
    if not summary.runs:
        return UNDEFINED
    lacking = f", {UNDEFINED} in {count(summary.undefined, 'run')}" if summary.undefined else ""
    return with_interval(*summary.estimate, digits=3) + lacking


def sections(runs: Runs) -> Iterator[Section]:
    if not scenes(runs):
        return
    blocks: list[Block] = [
        "A gap is the largest difference between two groups: in the rate of positive decisions "
        "(parity_gap), in the true positive rate (opportunity_gap), in that or the false positive "
        "rate (odds_gap), or in how often a positive decision is right (predictive_gap). It is "
        "never negative, so sampling noise alone keeps it above 0."
    ]
    for scene in scenes(runs):
        blocks += _blocks(scene)
    findings = [sentence for scene in scenes(runs)[:2] if (sentence := _finding(scene))]
    findings += [sentence for scene in scenes(runs)[:2] if (sentence := gain_and_cost(scene))]
    yield Section("Accuracy and gaps", [*blocks, *omitted(runs)], findings)


def _blocks(scene: Scene) -> Iterator[Block]:
    cases, metrics = scene.cases[:MOST_CASES], ("accuracy", *GAPS)
    if not cases[0].is_audit:
        yield from _not_compared(scene)
    rest = left_out(len(cases), len(scene.cases), "methods")
    marks, figures = "a grey dot for each run, and the mean with its", "means"
    if cases[0].is_audit or all(len(case.records) == 1 for case in cases):
        marks, figures = "each figure with its", "the figures"
    yield Plot(
        f"gaps_{scene.title}",
        f"{scene.title}: {marks} 95% interval.{rest}",
        partial(_draw, cases, metrics),
        height=0.9 + 0.27 * len(cases),
    )
    yield Table(
        ["Method", *metrics],
        [[case.name, *(cell(case, metric) for metric in metrics)] for case in cases],
        f"{scene.title}: {figures} with 95% intervals.",
        folded=len(cases) > 10,
    )
    if groups := cases[0].groups("violation_rate")[:MOST_GROUPS]:
        violations = ["violation_rate", "violation_size"]
        rows = [
            [case.name, group or "everyone", *(cell(case, name, group) for name in violations)]
            for case in cases
            for group in ["", *groups]
        ]
        yield Table(
            ["Method", "Group", *violations],
            rows,
            f"{scene.title}: individual fairness. How often two near neighbours' scores differ by "
            "more than their distance, and then by how much more.",
            folded=True,
        )


def _not_compared(scene: Scene) -> Iterator[str]:
    case = scene.cases[0]
    if aside := sorted(set(case.groups("tp")) - set(compared(case))):
        yield (
            f"{scene.title}: not compared or trained on: {joined(aside)}. Their test rows are "
            "decided as if they were of the largest group, and set no gap."
        )
    if "ungrouped" in scene.details:
        rows = count(scene.details["ungrouped"], "row")
        yield f"{scene.title}: left out {rows} with no group."


def _draw(cases: list[Case], metrics: tuple[str, ...], figure: Figure) -> None:
    grid = panels(figure, metrics, columns=len(metrics), sharey=True)
    for axes, metric in zip(grid, metrics, strict=True):
        values = [case.values(metric)[: 1 if case.is_audit else 200] for case in cases]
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


def _finding(scene: Scene) -> str:
    """About the untreated model if it ran, and otherwise the first method."""
    case = next((c for c in scene.cases if c.algorithm == "baseline"), scene.cases[0])
    gap = case.summary("odds_gap")
    if not gap.runs:
        groups = compared(case)
        lacking = [g for g in groups if not all(case.summary(m, g).runs for m in ("tpr", "fpr"))]
        return f"For {case.title}, odds_gap is undefined: {joined(lacking)} had only one label."
    if not case.sample.is_one_table:
        return (
            f"For {case.title}, odds_gap is {number(gap.mean, 3)} on average, and a single seed "
            f"gives anything from {number(gap.min, 3)} to {number(gap.max, 3)}."
        )
    spreads = {m: {g: case.summary(m, g).mean for g in compared(case)} for m in ("fpr", "fnr")}
    metric, rates = max(spreads.items(), key=lambda item: np.ptp(list(item[1].values())))
    ranked = sorted(rates, key=lambda group: (rates[group], group))
    least, most = ranked[0], ranked[-1]
    return (
        f"For {case.title}, odds_gap is {cell(case, 'odds_gap')}: the false "
        f"{'positive' if metric == 'fpr' else 'negative'} rate is {number(rates[most], 3)} for "
        f"{most} and {number(rates[least], 3)} for {least}."
    )
