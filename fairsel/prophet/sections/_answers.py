"""The findings on one seat, for the page and the terminal alike. None needs Matplotlib."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import stats

from fairsel.core import counted, grouped, label, ratio
from fairsel.report import Case, Finding, Measure, Runs, Scenario, evenly, joined, some_scenarios
from fairsel.selection import EVEN
from fairsel.stats import INSTANCE

SAMPLES = "dataset.samples"
FAIR_RULES = ("fair_prophet", "fair_iid", "dp_fair")
_PERCENT = Measure(percent=True)
_WHOLE = 0.03  # an error that shows whole percents
_SAME = 1e-5  # exact values that differ by a smaller part are equal


def answers(runs: Runs) -> Iterator[Finding]:
    series = past_series(runs)
    for i, cases in enumerate(series[:2]):
        luck = luck_of_scores(cases)
        yield luck if i else luck.as_answer("prophet-past-scores")
        yield from _value_of_scores(cases)
    for i, scenario in enumerate(some_scenarios(known_scenarios(runs), 2)):
        for found in cost_findings(scenario):
            yield found if i else found.as_answer("prophet-costs")
        yield from _cost_if_lower_is_better(scenario)


def cost_findings(scenario: Scenario) -> list[Finding]:
    """What fairness costs, and then what the other fair rules lose beyond that."""
    if not (costs := Costs.of(scenario)):
        return []
    return [_cost_of_fairness(costs), *(_loss_of_rule(costs, case) for case in costs.others[:2])]


def known_scenarios(runs: Runs) -> list[Scenario]:
    """Those with one seat, in which the rules know the distributions."""
    every = runs.scenarios("prophet", having="pick_rate")
    return [scenario for scenario in every if samples_of(scenario.cases[0]) is None]


def samples_of(case: Case) -> int | None:
    return None if (given := case.params.get(SAMPLES)) is None else int(given)


def best_known(case: Case, metric: str) -> float:
    summary = case.summary(metric)
    return summary.mean if math.isnan(summary.exact) else summary.exact


def is_fair(case: Case) -> bool:
    return best_known(case, "share_gap") < EVEN


class Costs(NamedTuple):
    """The steps down from a prophet's value to that of each fair rule."""

    prophet: float
    online: float  # the most that any online rule earns
    best: Case  # the best fair rule
    others: list[Case]  # the other fair rules, worst first

    @classmethod
    def of(cls, scenario: Scenario) -> "Costs | None":
        """None unless `dp_fair` ran on values that are worth picking."""
        best = next((case for case in scenario.cases if "online_opt" in case.details), None)
        if not best or best.details["lower_is_better"] or not earned(best) > 0:
            return None
        online = float(np.mean([run.details["online_opt"] for run in best.records]))
        fair = [case for case in scenario.cases if case is not best and _keeps_shares(case)]
        return cls(best.details["expected_max"], online, best, sorted(fair, key=earned))


def earned(case: Case) -> float:
    return best_known(case, "mean_value")


def _keeps_shares(case: Case) -> bool:
    """Exactly, and not by the luck of an estimate or of a problem."""
    return case.summary("share_gap").exact < _SAME


def _difference(case: Case, against: str, estimate: float, text: str) -> Finding:
    return Finding(
        "difference",
        lambda _: text,
        subject=case.name,
        against=against,
        where=case.scenario,
        metric="mean_value",
        runs=case.runs,
        estimate=estimate,
    )


def _cost_of_fairness(costs: Costs) -> Finding:
    best, cost = costs.best, costs.online - earned(costs.best)
    if cost < _SAME * costs.online:
        text = f"fairness costs no value: {best.called} earns as much as any online rule"
    else:
        fair, free = Measure().apart(earned(best), costs.online)
        text = (
            f"fairness costs {_PERCENT.value(cost / costs.online, _WHOLE)} of the value: "
            f"{best.called} earns {fair}, and the best with no regard for fairness {free}"
        )
    return _difference(best, "the best online rule", -cost, _in_full(best, text))


def _cost_if_lower_is_better(scenario: Scenario) -> Iterator[Finding]:
    """Between the two best rules that always pick, since no pick would pass for a low value."""
    always = {c.algorithm: c for c in scenario.cases if best_known(c, "pick_rate") > 1 - _SAME}
    best, free = always.get("dp_fair"), always.get("dp_optimal")
    if best and free and best.details["lower_is_better"]:
        values = Measure().apart(earned(best), earned(free))
        text = (
            f"where lower is better, the pick averages {values[0]} with {best.called}, and "
            f"{values[1]} with no regard for fairness"
        )
        cost = earned(best) - earned(free)
        yield _difference(best, free.name, cost, _in_full(best, text)).as_answer()


def _in_full(best: Case, text: str) -> str:
    basis = "exact" if best.details["fixed"] else f"means over {counted(best.runs, 'random order')}"
    return f"On {best.scenario}, {text}. Fair means {_target(best)}. These figures are {basis}."


def _target(case: Case) -> str:
    if not (p := case.details.get("p")):
        return "the same chance for every position in the order"
    if max(p.values()) - min(p.values()) < _SAME:
        return "an equal share of the picks for each group"
    shares = (f"{100 * share:.3g}% to {group}" for group, share in p.items())
    return f"giving the picks {joined(shares, 4)}"


def _loss_of_rule(costs: Costs, case: Case) -> Finding:
    loss, own = costs.online - earned(case), earned(costs.best) - earned(case)
    text = f"On {case.scenario}, {case.called} earns {Measure().value(earned(case))}"
    if own < _SAME * costs.online:
        text += ", which no fair online rule beats."
    else:
        whole, its, fairness = (
            _PERCENT.value(max(x, 0), _WHOLE)
            for x in (loss / costs.online, own / loss, round(1 - own / loss, 5))
        )
        text += (
            f", {whole} less than the best online rule. Of that loss, {fairness} is the price of "
            f"fairness and {its} is the rule's own."
        )
    return _difference(case, costs.best.name, -own, text)


def past_series(runs: Runs) -> list[list[Case]]:
    """For each rule and setting, its cases by rising number of past scores, and then with all.

    The rules that were run with the fewest scores come first, and of those the fair ones.
    """

    def but_samples(case: Case) -> tuple[str, str, str]:
        others = {key: x for key, x in case.setting.changed.items() if key != SAMPLES}
        return case.dataset, case.algorithm, label(others)

    def scores(case: Case) -> float:
        return math.inf if (samples := samples_of(case)) is None else samples

    alike = grouped(runs.cases("prophet", having="pick_rate"), but_samples).values()
    series = [sorted(cases, key=scores) for cases in alike if min(map(scores, cases)) < math.inf]
    return sorted(
        series, key=lambda cases: (scores(cases[0]), cases[0].algorithm not in FAIR_RULES)
    )


def most_moved(cases: list[Case]) -> str:
    """The group whose share the past scores move most. It is empty if there are no groups."""
    groups = cases[0].groups("pick_share")

    def spread(group: str) -> float:
        return round(sum(np.nan_to_num(c.summary("pick_share", group).sd) for c in cases), 9)

    return max(groups, key=spread) if len(groups) > 1 else ""


def pooled_share(case: Case, group: str) -> tuple[float, float, float]:
    """A group's part of the picks of all seeds together, with its 95% interval."""
    own, total = (case.sample.units[:, case.sample.column["pick_rate", g]] for g in (group, ""))
    share = ratio(own.sum(), total.sum())
    if len(own) < 2:
        return share, math.nan, math.nan
    error = ratio(stats.sem(own - share * total), total.mean())  # by the delta method
    half = error * stats.t.ppf(0.975, len(own) - 1)
    return share, max(share - half, 0), min(share + half, 1)


def _scores(case: Case) -> str:
    return counted(samples_of(case) or 0, "past score") + " a group" * ("p" in case.details)


def luck_of_scores(cases: list[Case]) -> Finding:
    """How far one set of past scores moves a share, or the value if there are no groups."""
    drawn = [case for case in cases if samples_of(case)] or cases[:1]
    case, group = drawn[0], most_moved(cases)
    key = ("pick_share", group) if group else ("mean_value", "")
    shown, seen = _PERCENT if group else Measure(), case.summary(*key)
    mean, low, high = pooled_share(case, group) if group else seen.estimate
    text, figure = f"With {_scores(case)}, {case.called}", shown.estimate(mean, low, high)
    sets = len(set(case.setting.data_seeds.tolist())) if samples_of(case) else 0
    over = f" over {sets:,} sets of scores" if sets > 1 else ""
    if group:
        target = _PERCENT.value(case.details["p"][group])
        text += f" gives {figure} of the picks to {group}{over}, against a target of {target}."
    else:
        text += f" earns {figure}{over}."
    if sets == 1:
        text += " That is with one set of scores: vary data_seed, or seed, to see their luck."
    elif sets and case.verdicts.get(key) == INSTANCE:
        order = " and its order" if case.params.get("dataset.order") == "random" else ""
        text += f" With the luck of each set{order}, that ran from {shown.span(seen.min, seen.max)}"
        if len(drawn) > 1 and (last := drawn[-1].summary(*key)).runs > 1:
            text += (
                f", and with {samples_of(drawn[-1]):,} scores from {shown.span(last.min, last.max)}"
            )
        text += "."
    return Finding(
        "mean",
        lambda _: text,
        subject=case.name,
        where=case.scenario,
        metric=key[0],
        group=group,
        runs=case.runs,
        estimate=mean,
        low=low,
        high=high,
        verdict=case.verdicts.get(key, ""),
    )


def _value_of_scores(cases: list[Case]) -> Iterator[Finding]:
    told = evenly(cases, 3)
    error = max(case.summary("mean_value").high - case.summary("mean_value").mean for case in told)

    def value(case: Case) -> str:
        known = "if it knows the distributions"
        basis = known if samples_of(case) is None else f"with {_scores(case)}"
        return f"{Measure().value(earned(case), error)} {basis}"

    if len(cases) > 1:
        text = f"On average, {cases[0].called} earns {joined(map(value, told))}."
        yield cases[0].finding("mean_value", lambda _: text)
