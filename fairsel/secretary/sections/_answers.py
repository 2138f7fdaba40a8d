"""The answer to what a sweep with one seat asks, by the key that it sweeps."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from fairsel.core import counted, grouped, is_number, label
from fairsel.report import Case, Finding, Measure, Runs, Scenario, headline, joined, percent
from fairsel.secretary._rule import CLASSIC
from fairsel.secretary.rules._thresholds import optimal_thresholds
from fairsel.secretary.sections._cause import rests_on_a_few
from fairsel.secretary.sections._scored import by_source, findings_on_scores
from fairsel.selection import level_with
from fairsel.stats import NOISE

THRESHOLD, ERROR, SUCCESS = "algorithm.thresholds", "dataset.prediction_error", "best_rate"
MOST_DATASETS, MOST_RULES = 3, 4  # that one sentence tells of
_EVEN = 0.015  # a share this close to its target is called that
_RATE = Measure(percent=True)


def answers(runs: Runs) -> Iterator[Finding]:
    scenarios = runs.scenarios("secretary", having="pick_rate")
    cases = [case for scenario in scenarios for case in scenario.cases]
    if runs.question.is_asked or runs.results.races:
        return
    if sources := by_source(runs):
        yield from findings_on_scores(*next(iter(sources.items())))
    elif curves := _along(cases, ERROR):
        yield _by_error(curves).as_answer("predictions")
    elif curves := _along(cases, THRESHOLD):
        yield _peaks(curves).as_answer("thresholds")
        yield from _near_peaks(curves)
    elif _is_steady(scenarios) and len(cases) == len(runs.cases()):
        yield _with_seeds(shares(scenarios), cases).as_answer("shares")
        yield from rests_on_a_few(runs)


def _along(cases: list[Case], key: str) -> list[list[Case]]:
    """For each rule, its cases in the order of this key, in the first setting of all else."""

    def others(case: Case) -> str:
        return label({name: x for name, x in case.shared.items() if name != key})

    def own(case: Case) -> str:
        return label({name: x for name, x in case.setting.changed.items() if name != key})

    placed = [case for case in cases if is_number(case.params.get(key))]
    for alike in grouped(placed, lambda case: (case.dataset, others(case))).values():
        rules = grouped(alike, lambda case: (case.algorithm, own(case))).values()
        if curves := [sorted(x, key=lambda c: c.params[key]) for x in rules if len(x) > 1]:
            return curves
    return []


def _rule(curve: list[Case], curves: list[list[Case]]) -> str:
    """Without the swept key, unless another setting of the rule needs telling apart."""
    case = curve[0]
    words = case.declared.terms.algorithm_words.get(case.algorithm)
    if sum(other[0].algorithm == case.algorithm for other in curves) > 1:
        return case.called
    return f"{words} ({case.algorithm})" if words and words in case.called else case.algorithm


def _by_error(curves: list[list[Case]]) -> Finding:
    first, last = (curves[0][end].params[ERROR] for end in (0, -1))
    curves = [x for x in curves if (x[0].params[ERROR], x[-1].params[ERROR]) == (first, last)]

    def change(curve: list[Case]) -> str:
        ends = [curve[end].summary("mean_value") for end in (0, -1)]
        error = max(max(end.high - end.low, abs(end.mean) / 100) for end in ends) / 2
        before, after = (Measure().value(end.mean, error) for end in ends)
        moves = f"stays near {after}" if before == after else f"goes from {before} to {after}"
        return f"{moves} with {_rule(curve, curves)}"

    rivals = [curve[-1] for curve in curves]
    sign = -1 if rivals[0].params.get("dataset.lower_is_better") else 1
    best = max(rivals, key=lambda case: sign * case.summary("mean_value").mean)
    close = level_with(best, rivals, "mean_value", sign)
    text = (
        f"On {best.dataset}, as the predictions' error grows from {_RATE.span(first, last, 0.05)}, "
        f"the average value picked {joined(map(change, curves), MOST_RULES)}."
    )
    if len(rivals) > 1 and best.runs > 1:
        sure = f"though not surely better than {joined(close)}" if close else "and not by luck"
        text += f" At the largest error {best.name} is best, {sure} ({counted(best.runs, 'seed')})."
    return best.finding("mean_value", lambda _: text, verdict="tied" if close else "best")


def _has_law(curve: list[Case]) -> bool:
    return all(math.isfinite(case.summary(SUCCESS).exact) for case in curve)


def peak(curve: list[Case]) -> Case:
    """The case that picks the best candidate most often, by the exact law where it is known."""
    field = "exact" if _has_law(curve) else "mean"
    return max(curve, key=lambda case: getattr(case.summary(SUCCESS), field))


def optimum(case: Case) -> float:
    """NaN for a rule with no known optimum, or with a different one for each group."""
    if case.algorithm != "fair":
        return CLASSIC if case.algorithm in ("sa", "scsa") else math.nan
    optimal = optimal_thresholds(tuple(case.details["p"].values()))
    return optimal[0] if np.ptp(optimal) < 1e-9 else math.nan


def _peaks(curves: list[list[Case]]) -> Finding:
    def waits(curve: list[Case]) -> str:
        theory = optimum(curve[0])
        known = f" ({_RATE.value(theory, 0.05)} in theory)" if math.isfinite(theory) else ""
        return f"{_RATE.value(peak(curve).params[THRESHOLD])} of the time{known}"

    parts = (
        f"{wait} with {joined((_rule(curve, curves) for curve in alike), MOST_RULES)}"
        for wait, alike in grouped(curves, waits).items()
    )
    text = (
        f"On {curves[0][0].scenario}, of the thresholds tried, the best candidate is picked most "
        f"often if the rule lets everyone pass for the first "
        f"{', and '.join(list(parts)[:MOST_RULES])}."
    )
    if all(map(_has_law, curves)):
        text += " These peaks come from exact chances, so they owe nothing to sampling noise."
    return peak(curves[0]).finding(SUCCESS, lambda _: text, verdict="peak")


def _near_peaks(curves: list[list[Case]]) -> Iterator[Finding]:
    for curve in (curve for curve in curves[:MOST_RULES] if not _has_law(curve)):
        if close := level_with(peak(curve), curve, SUCCESS, 1):
            yield Finding.doubt(f"These runs cannot tell {peak(curve).name} from {joined(close)}.")


def _is_steady(scenarios: list[Scenario]) -> bool:
    """Whether one sentence can tell who is picked, and the seed is no part of that story."""
    if not 0 < len(scenarios) <= MOST_DATASETS:
        return False
    if any(len(x.cases) > MOST_RULES or len(x.details["sizes"]) < 2 for x in scenarios):
        return False
    return all(
        case.runs == 1 or (headline(case).verdict == NOISE and np.ptp(case.setting.data_seeds) > 0)
        for scenario in scenarios
        for case in scenario.cases
    )


def _misses(case: Case, field: str = "mean") -> dict[str, float]:
    """By how much each group's share of the picks exceeds its target."""
    targets = case.details["p"].items()
    return {group: getattr(case.summary("pick_share", group), field) - p for group, p in targets}


def _largest(cases: list[Case], size: Callable[[Case, str], float]) -> float:
    sizes = [size(case, group) for case in cases for group in case.groups("pick_share")]
    return np.fmax.reduce(sizes, initial=0)


def _points(bound: float) -> str:
    """Rounded up, since it is a bound."""
    return counted(max(math.ceil(100 * bound - 1e-9), 1), "point")


def _favourite(case: Case) -> str:
    misses = _misses(case)
    return max(misses, key=misses.__getitem__)


def _is_even(case: Case) -> bool:
    by_law, seen = (np.abs(list(_misses(case, x).values())).max() for x in ("exact", "mean"))
    return math.isfinite(seen) and (by_law if math.isfinite(by_law) else seen) < _EVEN


def shares(scenarios: list[Scenario]) -> Finding:
    """Whom each rule favours most, against the targets. Its figure is the largest such share."""
    cases = [case for scenario in scenarios for case in scenario.rivals(MOST_RULES)]

    def gives(case: Case) -> str:
        where, group = f" on {case.scenario}" * (len(scenarios) > 1), _favourite(case)
        if math.isnan(case.summary("pick_share", group).mean):
            return f"nobody a pick{where}"
        share = percent(case.summary("pick_share", group).mean)
        target = percent(case.details["p"][group])
        return f"{share} of its picks{where} to the group {group} (target {target})"

    rules = grouped(cases, lambda case: case.called)
    even = [
        rule
        for rule, own in rules.items()
        if len(own) == len(scenarios) and all(map(_is_even, own))
    ]
    parts = [
        f"{rule} gives {joined(map(gives, rules[rule]))}" for rule in rules if rule not in even
    ]
    if even:
        own = [case for rule in even for case in rules[rule]]
        within = _points(_largest(own, lambda case, group: abs(_misses(case)[group])))
        verb = "gives" if len(even) == 1 else "give"
        parts.append(f"{joined(even)} {verb} every group its target share, to within {within}")
    opening = f"On {scenarios[0].title}" if len(scenarios) == 1 else "On average"
    if len(scenarios) == 1 and cases[0].runs > 1:
        opening += ", on average"
    elif len(scenarios) > 1 and len(even) == len(rules):
        opening = f"On {joined(scenario.title for scenario in scenarios)}"
    most = max(cases, key=lambda case: np.nan_to_num(_misses(case)[_favourite(case)]))
    return most.finding("pick_share", lambda _: f"{opening}, {'; '.join(parts)}.", _favourite(most))


def _with_seeds(found: Finding, cases: list[Case]) -> Finding:
    """With a second sentence, on how far luck moves the shares."""

    def reach(case: Case, group: str) -> float:
        s = case.summary("pick_share", group)
        low, high = (s.min, s.max) if case.runs > 1 else (s.low, s.high)
        return max(high - s.mean, s.mean - low)

    if not (widest := _largest(cases, reach)):
        return found
    bound, seeds = _points(widest), min(case.runs for case in cases)
    luck = f"Sampling noise could move a share by up to {bound}."
    if seeds > 1:
        luck = f"None of {seeds:,} seeds moves a share more than {bound} from its mean."
    return replace(found, wording=lambda f: f"{found.wording(f)} {luck}")
