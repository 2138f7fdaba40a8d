"""What a mitigation gains in fairness, beside what it costs in accuracy."""

import math

from fairsel.report._runs import Case, Scene
from fairsel.report.page._words import joined, number

GAP = "odds_gap"
_MOST_NAMED = 3


def gain_and_cost(scene: Scene) -> str:
    """A finding on the methods with the smallest gaps, against the baseline if that ran."""
    cases = [c for c in scene.cases if not c.is_audit and math.isfinite(c.summary(GAP).mean)]
    baseline = next((case for case in cases if case.algorithm == "baseline"), None)
    others = [case for case in cases if case.algorithm != "baseline"]
    if not others:
        return ""
    fairest = sorted(others, key=lambda case: case.summary(GAP).mean)[:_MOST_NAMED]
    if baseline is None:
        figures = (f"{case.name} has {_gap_and_accuracy(case)}" for case in fairest)
        return f"On {scene.title}, {joined(figures)}."
    untreated = f"On {scene.title}, {baseline.name} has {_gap_and_accuracy(baseline)}."
    fairer = [case for case in fairest if case.summary(GAP).mean < baseline.summary(GAP).mean]
    if not fairer:
        return f"{untreated} No other method has a smaller gap."
    return f"{untreated} That gap falls {'; '.join(_change(case, baseline) for case in fairer)}."


def _gap_and_accuracy(case: Case) -> str:
    gap, accuracy = (number(case.summary(metric).mean, 3) for metric in (GAP, "accuracy"))
    return f"an {GAP} of {gap} at an accuracy of {accuracy}"


def _change(case: Case, baseline: Case) -> str:
    lost = baseline.summary("accuracy").mean - case.summary("accuracy").mean
    cost = f"at a cost of {lost:.3f} in accuracy" if lost >= 0.0005 else "at no cost in accuracy"
    return f"to {number(case.summary(GAP).mean, 3)} with {case.name}, {cost}"
