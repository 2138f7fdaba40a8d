"""What a classification sweep found, for the page and the terminal alike."""

import math
from collections.abc import Iterator

import numpy as np

from fairsel.classify.sections import _methods
from fairsel.classify.sections._cases import (
    GAPS,
    baseline_of,
    compared,
    paired,
    scenarios,
    splits_of,
)
from fairsel.classify.sections._tradeoffs import NOT_PRIVATE, cost, tradeoffs_of
from fairsel.report import Case, Finding, Measure, Runs, Scenario, joined, unranked_doubts
from fairsel.stats import Scores, rank

_GAP = "odds_gap"
_CHEAP = 0.01  # a loss of accuracy that many would accept
_MOST_IN_ROWS = 10  # methods; more are shown by accuracy against the gap
_RATE = Measure(percent=True)


def answers(runs: Runs) -> Iterator[Finding]:
    """On the first dataset, unless another question was asked. One method asks about the seed."""
    every = [x for x in scenarios(runs) if x.family == "classify"]
    if not every or runs.question.is_asked or runs.results.races or runs.results.alternative:
        return
    scenario = every[0]
    treated = {case.algorithm for case in scenario.cases} - {"baseline"}
    if treated == {"private"} and (tradeoffs := list(tradeoffs_of(runs))):
        first = tradeoffs[0]
        yield cost(first).as_answer(
            f"privacy {first.title}" if first.cases[1:] else f"gaps_{scenario.title}"
        )
        yield from (NOT_PRIVATE, *(cost(other).as_answer() for other in tradeoffs[1:2]))
    elif len(treated) == 1 and treated <= _methods.METHODS.keys():
        yield _methods.finding(min(treated), scenario.cases).as_answer(f"gaps_{scenario.title}")
    elif ranked := _fairest(scenario):
        picture = "gaps" if len(scenario.cases) <= _MOST_IN_ROWS else "pareto"
        yield _smallest_gap(scenario, ranked).as_answer(f"{picture}_{scenario.title}")
        yield from unranked_doubts(scenario.cases, _GAP)
        yield from _doubts(scenario, ranked)
        yield from (found.as_answer() for found in _cheapest(scenario, ranked))
        yield from (found.as_answer() for found in _parity(scenario, ranked))
        yield from (
            _smallest_gap(x, cases).as_answer() for x in every[1:3] if (cases := _fairest(x))
        )
    elif all(case.runs == 1 for case in scenario.cases):
        yield _untreated(scenario).as_answer(f"gaps_{scenario.title}")


def gap_findings(scenario: Scenario) -> Iterator[Finding]:
    yield _untreated(scenario)
    if scenario.family == "classify" and (ranked := _fairest(scenario)):
        yield _smallest_gap(scenario, ranked)


def _mean(case: Case, metric: str = _GAP) -> str:
    """In percent, or in points for a gap."""
    mean, low, high = case.summary(metric).estimate
    return _RATE.value(mean, (high - low) / 2).removesuffix("%")


def _from_to(first: Case, second: Case, metric: str) -> list[str]:
    """Two means, as `_mean` gives one, with the same digits."""
    both = [case.summary(metric) for case in (first, second)]
    error = max(x.high - x.low for x in both) / 2
    return [x.removesuffix("%") for x in _RATE.apart(both[0].mean, both[1].mean, error)]


def _untreated(scenario: Scenario) -> Finding:
    """About the untreated model if it ran, and otherwise the first method."""
    case = baseline_of(scenario) or scenario.cases[0]
    gap, groups = case.summary(_GAP), compared(case)
    who = "" if case.setting.same_decisions else f" with {case.called}"

    def wording(f: Finding) -> str:
        opening = f"On {f.where}{who}, the {case.measure(_GAP).name} is"
        if not gap.runs:
            lacking = [
                g for g in groups if not all(case.summary(m, g).runs for m in ("tpr", "fpr"))
            ]
            return f"{opening} undefined: {joined(lacking)} had only one label."
        if not case.sample.is_one_table:
            span = _RATE.span(gap.min, gap.max).replace("%", "")
            return f"{opening} {_mean(case)} points on average, and {span} depending on the seed."
        spreads = {m: {g: case.summary(m, g).mean for g in groups} for m in ("fpr", "fnr")}
        metric, rates = max(spreads.items(), key=lambda item: np.ptp(list(item[1].values())))
        least, *_, most = sorted(rates, key=lambda group: (rates[group], group))
        high, low = _RATE.apart(rates[most], rates[least], (f.high - f.low) / 2)
        return (
            f"{opening} {_RATE.difference(*gap.estimate)}: the {case.measure(metric).name} is "
            f"{high} for {most} and {low} for {least}."
        )

    return case.finding(_GAP, wording)


def _fairest(scenario: Scenario) -> list[Case]:
    """The methods by their mean gap, without the ordinary model. Empty if none has a rival."""
    cases = [case for case in scenario.cases if case.summary(_GAP).runs]
    others = [x for x in cases if x is not _baseline(scenario) and not x.unranked(_GAP)]
    return sorted(others, key=lambda case: case.summary(_GAP).mean) if len(cases) > 1 else []


def _baseline(scenario: Scenario) -> Case | None:
    case = baseline_of(scenario)
    return case if case and case.summary(_GAP).runs else None


def _smallest_gap(scenario: Scenario, ranked: list[Case]) -> Finding:
    """The interval allows for the method's having been picked from the others."""
    best, baseline = ranked[0], _baseline(scenario)
    gap = f"the {best.measure(_GAP).name}"
    if not baseline:
        text = (
            f"On {scenario.title}, {gap} is smallest with {best.called}: "
            f"{_RATE.difference(*best.summary(_GAP).estimate)}, at an accuracy of "
            f"{_mean(best, 'accuracy')}%."
        )
        return best.finding(_GAP, lambda _: text, verdict="smallest")
    cut, low, high = paired(baseline, best, (_GAP, ""), tests=len(ranked))

    def wording(f: Finding) -> str:
        gaps, accuracy = (_from_to(baseline, best, metric) for metric in (_GAP, "accuracy"))
        at_best = "at best " if len(ranked) > 1 else ""
        text = (
            f"On {f.where}, {gap} is {gaps[0]} points with {baseline.called}, and {at_best}"
            f"{gaps[1]} points with {best.called}, which takes accuracy from {accuracy[0]}% to "
            f"{accuracy[1]}%."
        )
        if math.isnan(low) or best.runs == 1:
            return f"{text} These runs cannot tell how much of that is the seed."
        change, size = ("fall", (cut, low, high)) if cut >= 0 else ("rise", (-cut, -high, -low))
        seed = "could be" if f.verdict == "unsure" else "is not"
        return (
            f"{text} The gap's {change} {seed} the seed: over {splits_of(best)} it is "
            f"{_RATE.difference(*size)}."
        )

    return Finding(
        "difference",
        wording,
        subject=best.name,
        against=baseline.name,
        where=scenario.title,
        metric=_GAP,
        runs=best.runs,
        estimate=-cut,
        low=-high,
        high=-low,
        verdict="smaller" if low > 0 else "larger" if high < 0 else "unsure",
    )


def _doubts(scenario: Scenario, ranked: list[Case]) -> Iterator[Finding]:
    """Methods that may be as fair as the first, and the other gaps that it widens."""
    best, *others = ranked
    if others and best.runs > 1:
        beaten = rank(Scores.of([(x.sample, (_GAP, "")) for x in ranked]), -1).is_beaten()
        if close := [
            case.called for case, lost in zip(others, beaten[1:], strict=True) if not lost
        ]:
            yield Finding.doubt(f"The gap may be as small with {joined(close, 2)}.")
    if not (baseline := _baseline(scenario)):
        return
    gaps = [gap for gap in GAPS if gap != _GAP and best.summary(gap).runs]
    for gap in gaps:
        if baseline.summary(gap).runs and paired(best, baseline, (gap, ""), len(gaps))[1] > 0:
            yield Finding.doubt(
                f"By another measure {best.name} is less fair: the {best.measure(gap).name} grows "
                f"from {' to '.join(_from_to(baseline, best, gap))} points."
            )


def _parity(scenario: Scenario, ranked: list[Case]) -> Iterator[Finding]:
    """Between two models of which neither is the ordinary one, a sure difference in parity."""
    gap = "parity_gap"
    if _baseline(scenario) or len(ranked) != 2 or not all(x.summary(gap).runs > 1 for x in ranked):
        return
    less, more = sorted(ranked, key=lambda case: case.summary(gap).mean)
    if (cut := paired(more, less, (gap, "")))[1] > 0:
        before, after = _from_to(more, less, gap)
        text = (
            f"The {less.measure(gap).name} is {before} points with {more.called}, and {after} "
            f"points with {less.called}. Over {splits_of(less)} the difference is "
            f"{_RATE.difference(*cut)}."
        )
        yield less.finding(gap, lambda _: text, verdict="smaller")


def _cheapest(scenario: Scenario, ranked: list[Case]) -> Iterator[Finding]:
    """The smallest gap at nearly the ordinary model's accuracy, if that is another method's."""
    if not (baseline := _baseline(scenario)):
        return
    least = baseline.summary("accuracy").mean - _CHEAP
    case = next((x for x in ranked if x.summary("accuracy").mean >= least), ranked[0])
    if case is not ranked[0] and paired(baseline, case, (_GAP, ""), len(ranked))[1] > 0:
        yield case.finding(
            _GAP,
            lambda f: (
                f"On {f.where}, of the methods that lose at most 1 point of accuracy on average, "
                f"{case.called} leaves the smallest gap in error rates: {_mean(case)} points."
            ),
        )
