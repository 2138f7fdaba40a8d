"""The analyst's questions answered in sentences, for the page and the terminal alike.

Nothing here may import Matplotlib.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from fairsel.core import counted, grouped
from fairsel.report import (
    Case,
    Finding,
    Measure,
    Runs,
    Scenario,
    joined,
    largest_groups,
    mean_count,
    percent,
    some_scenarios,
)
from fairsel.stats import INSTANCE, UNKNOWN, Scores, average, compare_columns, rank

WHO, ONLINE, BOUNDS = "Who is seated", "The cost of deciding online", "The cost of the bounds"
BOUNDS_ONLINE = "The cost of the bounds online"
_MOST_GROUPS = 6
_MOST_TOLD = 3
_MISSED = 0.01  # a share this far from p is worth a word


def seat_scenarios(runs: Runs) -> list[Scenario]:
    return runs.scenarios(having="seats")


def first_scenarios(scenarios: list[Scenario]) -> list[Scenario]:
    """Those that are put into words: one setting of each of the first datasets."""
    return some_scenarios(
        scenarios, min(len({scenario.dataset for scenario in scenarios}), _MOST_TOLD)
    )


def is_offline(case: Case) -> bool:
    return str(case.params.get("algorithm._target_")).endswith(".Offline")


def leader(scenario: Scenario) -> Case:
    """The online rule that loses the least value, or `offline` if there is no other."""
    return min(_contenders(scenario), key=lambda case: case.summary("online_cost").mean)


def _contenders(scenario: Scenario) -> list[Case]:
    online = [case for case in scenario.cases if not is_offline(case)]
    if scenario.details["lower_is_better"]:  # an empty seat would pass for a saving
        online = [case for case in online if _fills_all(case)] or online
    return online or scenario.cases


def mean_of(case: Case, choice: str, group: str | None = None) -> float:
    """Over the seeds: the total value of `best`, `offline` or `unbounded`, or a group's seats."""
    found = [record.details[choice] for record in case.records]
    figures = [each["total_value"] if group is None else each["seats"][group] for each in found]
    return float(average(np.array(figures, float)))


def seat_answers(runs: Runs) -> Iterator[Finding]:
    """Each answer after its question."""
    scenarios = seat_scenarios(runs)
    for scenario in (shown := first_scenarios(scenarios)):
        for question, answer in answers_on(scenario).items():
            where = f" on {scenario.title}" if question == WHO else ""
            yield prefixed(f"{question}{where}.", answer)
    if len(scenarios) > len(shown):
        yield Finding.remark(f"The report compares all {len(scenarios):,} settings.")


def prefixed(opening: str, finding: Finding) -> Finding:
    return replace(finding, wording=lambda found: f"{opening} {finding.wording(found)}")


def answers_on(scenario: Scenario) -> dict[str, Finding]:
    """Each question that applies, with its answer."""
    case = leader(scenario)
    found = {WHO: _who(case, scenario)}
    if not is_offline(case):
        found[ONLINE] = _online_cost(case)
    if scenario.details["floors"] or scenario.details["ceilings"]:
        found[BOUNDS] = _bounds_cost(case)
        if online := online_bounds_cost(scenario):
            found[BOUNDS_ONLINE] = online
    if scenario.details.get("sees_scores"):
        found["The cost of the scores"] = _score_cost(case)
    if not is_offline(case):
        found["Forced seats"] = _forced(case)
    return found | {"The seed": _seed(case)}


def missed_shares(runs: Runs) -> list[Finding]:
    """A finding if `fair` was given shares that it does not deliver."""
    for case in runs.cases("secretary", having="pick_rate"):
        params = case.params
        if case.algorithm != "fair" or params.get("dataset.p") == "equal":
            continue
        if params.get("algorithm.thresholds") is not None:
            continue
        p = case.details["p"]
        misses = {group: p[group] - case.summary("pick_share", group).exact for group in p}
        if max(misses.values()) > _MISSED:
            return [_missed_share(case, max(misses, key=misses.__getitem__))]
    return []


def _missed_share(case: Case, group: str) -> Finding:
    def wording(found: Finding) -> str:
        return (
            f"On {found.where}, p is {percent(case.details['p'][group])} for {group}, but "
            f"fair gives that group {percent(case.summary(found.metric, group).exact)} of the "
            "picks: it reads p as the chance of holding the best candidate. To get the shares p, "
            "use algorithm=fair_shares."
        )

    return case.finding("pick_share", wording, group, verdict="below p")


def _fills_all(case: Case) -> bool:
    return case.summary("seats").mean > case.details["seats"] - 0.05


def _margin(case: Case, metric: str) -> float:
    """Half the width of a figure's 95% interval."""
    return (case.summary(metric).high - case.summary(metric).low) / 2


def split_of(case: Case, seats_of: Callable[[str], float]) -> str:
    """Each group's seats or, of many groups, those of the few that get most."""
    seats = {group: seats_of(group) for group in case.details["sizes"]}
    shown = list(seats) if len(seats) <= _MOST_GROUPS else largest_groups(seats, 3)
    parts = [f"{mean_count(seats[group])} to {group}" for group in shown]
    if others := len(seats) - len(shown):
        parts.append(f"the rest to {others:,} other groups")
    return joined(parts)


def _who(case: Case, scenario: Scenario) -> Finding:
    rivals = sum(not is_offline(each) for each in scenario.cases)
    close = level_with(case, _contenders(scenario), "online_cost", -1) if rivals > 1 else []
    doubt = f", though not surely more than {joined(close, 3)}" if close else ""

    def wording(found: Finding) -> str:
        subject, total = case.called, counted(case.details["seats"], "seat")
        if subject != case.name:
            subject = subject[0].upper() + subject[1:]
        if rivals > 1:
            subject = f"Of the {rivals} online rules, {case.called} keeps the most value{doubt}. It"
        text = f"{subject} fills {mean_count(found.estimate)} of {total}, on average"
        if len(case.groups("seats")) < 2:
            return f"{text}."
        return f"{text} {split_of(case, lambda group: case.summary('seats', group).mean)}."

    return case.finding("seats", wording, verdict="tied" if close else "")


def _change(case: Case, before: float, after: float, error: float = math.nan) -> str:
    """From one total value to another, as the value of a seat. `error` is that of the change."""
    seats, size = case.details["seats"], ""
    if before > 0:
        part = Measure(percent=True).value(after / before - 1, max(0.003, error / before))
        size = f" ({'+' * (after > before)}{part})"
    return (
        "from {} to {}".format(*Measure().apart(before / seats, after / seats, error / seats))
        + size
    )


def _online_cost(case: Case) -> Finding:
    def wording(_: Finding) -> str:
        change = _change(
            case,
            mean_of(case, "offline"),
            case.summary("total_value").mean,
            _margin(case, "online_cost"),
        )
        empty = "" if _fills_all(case) else " An empty seat counts as 0."
        return (
            "Deciding one at a time, and not after seeing everyone, takes the average value of a "
            f"seat {change}.{empty}"
        )

    return case.finding("online_cost", wording)


def _bounds(kind: str, seats: dict[str, int]) -> list[str]:
    """Many groups with the same bound are counted, and not named."""
    parts = []
    for n, groups in grouped(seats, seats.__getitem__).items():
        names = groups if len(groups) <= 3 else [f"each of {len(groups):,} groups"]
        parts += [f"{kind} {counted(n, 'seat')} for {name}" for name in names]
    return parts


def _effect_of_bounds(case: Case) -> str:
    """What the bounds do to the true value, for someone who sees everyone first."""
    if math.isclose(mean_of(case, "unbounded"), mean_of(case, "offline"), rel_tol=1e-9):
        return "none"
    cost = case.summary("bounds_cost")
    if cost.low < 0 < cost.high:
        return "unsure"
    return "gain" if cost.mean < 0 else "cost"


def bounds_of(scenario: Scenario | Case) -> str:
    """In words. Empty if there are none."""
    details = scenario.details
    return joined(_bounds("at least", details["floors"]) + _bounds("at most", details["ceilings"]))


def _bounds_cost(case: Case) -> Finding:
    def wording(found: Finding) -> str:
        change = _change(
            case, mean_of(case, "unbounded"), mean_of(case, "offline"), _margin(case, "bounds_cost")
        )
        take = f"take the average value of a seat {change}"
        effects = {
            "none": "cost nothing",
            "unsure": f"{take}, which these seeds cannot tell from no change",
            "gain": f"{take}: a gain, as the scores mislead",
            "cost": take,
        }
        freely = split_of(case, lambda group: mean_of(case, "unbounded", group))
        return (
            f"For someone who sees everyone first, the bounds ({bounds_of(case)}) "
            f"{effects[found.verdict]}. Without them, that person's seats would go {freely}."
        )

    return case.finding("bounds_cost", wording, verdict=_effect_of_bounds(case))


def online_bounds_cost(scenario: Scenario) -> Finding | None:
    """What the bounds cost online: the best rule within them, against the best without them.

    The estimate is a total value, and negative for a gain.
    """
    case, key = leader(scenario), "value_without_bounds"
    rivals = [each for each in _contenders(scenario) if each.summary(key).runs]
    if is_offline(case) or case not in rivals:
        return None
    sign = -1 if scenario.details["lower_is_better"] else 1
    free = max(rivals, key=lambda each: sign * each.summary(key).mean)
    before, after = free.summary(key), case.summary("total_value")
    sides = Scores.of([(free.sample, (key, "")), (case.sample, ("total_value", ""))][::sign])
    (gap,) = compare_columns(sides.take([0]), sides.take([1]), 1)  # seed by seed
    cost, low, high = gap.difference, gap.difference_low, gap.difference_high
    if math.isnan(low):  # one seed, with the errors of its own trials
        half = math.hypot(before.high - before.low, after.high - after.low) / 2
        low, high = cost - half, cost + half

    def wording(found: Finding) -> str:
        seats = case.details["seats"]
        values = Measure().apart(before.mean / seats, after.mean / seats, (high - low) / 2 / seats)
        text = (
            "For someone who decides one at a time, the bounds take the average value of a seat "
            f"from {values[0]} to {values[1]}"
        )
        if found.verdict == "unsure":
            text += ", which these runs cannot tell from no change"
        elif before.mean > 0:
            least, most = sorted(abs(x) / before.mean for x in (low, high))
            size = Measure(percent=True).estimate(abs(cost) / before.mean, least, most)
            text += f", a {found.verdict} of {size}"
        if free is case:
            return f"{text}. The best rule is {case.called}, with them and without."
        return f"{text}. The best rule is {free.called} without them, and {case.called} with them."

    return Finding(
        "difference",
        wording,
        subject=case.name,
        against=f"{free.name} without the bounds",
        where=case.scenario,
        metric="total_value",
        runs=case.runs,
        estimate=cost,
        low=low,
        high=high,
        verdict="cost" if low > 0 else "gain" if high < 0 else "unsure",
    )


def _score_cost(case: Case) -> Finding:
    by_values, by_scores = mean_of(case, "best"), mean_of(case, "offline")
    return Finding(
        "difference",
        lambda _: (
            "Even for someone who sees everyone first, going by the scores and not the true values "
            f"takes the average value of a seat {_change(case, by_values, by_scores)}."
        ),
        subject="offline",
        against="offline by the true values",
        where=case.scenario,
        metric="total_value",
        runs=case.runs,
        estimate=by_scores - by_values,
    )


def _forced(case: Case) -> Finding:
    def wording(found: Finding) -> str:
        if not found.estimate:
            return f"No seat had to go to a candidate whom {found.subject} did not want."
        seats = Measure().value(found.estimate, max(0.05, _margin(case, found.metric)))
        return (
            f"To fill every seat within the bounds, on average {seats} of the "
            f"{counted(case.details['seats'], 'seat')} had to go to late candidates whom "
            f"{found.subject} did not want."
        )

    return case.finding("forced_seats", wording)


def _cause(case: Case, verdict: str) -> str:
    """The start of a sentence on the figures that have this verdict."""
    if verdict == UNKNOWN:
        return "The seed moves"
    if verdict != INSTANCE:
        return "Sampling noise is enough to explain the spread in"
    if case.family == "prophet":
        if case.params.get("dataset.samples"):
            return "What a seed draws, the past scores and any random order, moves"
        return "The order that a seed draws moves"
    return "The candidates that a seed draws move"


def _seed(case: Case) -> Finding:
    if case.runs == 1:
        advice = "One seed cannot tell how much of this is chance. Add -m seed=0..19 to see."
        return Finding.remark(advice)
    details, per_seat = case.details, case.details["seats"]
    figures: list[tuple[str, tuple[str, str], int]] = []  # each with what it is divided by
    if len(groups := case.groups("seats")) > 1:
        group = max(groups, key=lambda name: round(case.summary("seats", name).sd, 9))
        figures.append((f"the seats of {group}", ("seats", group), 1))
    if not is_offline(case):
        figures.append(("the cost of deciding online per seat", ("online_cost", ""), per_seat))
        figures.append(("the forced seats", ("forced_seats", ""), 1))
    if details["floors"] or details["ceilings"]:
        figures.append(("the cost of the bounds per seat", ("bounds_cost", ""), per_seat))

    ranges: dict[str, list[str]] = {}
    for name, key, unit in figures:
        low, high = case.summary(*key).min, case.summary(*key).max
        if math.isclose(low, high, abs_tol=1e-9):
            ranges.setdefault("No seed changes", []).append(name.removesuffix(" per seat"))
            continue
        ends = " to ".join(Measure().apart(low / unit, high / unit, (high - low) / unit / 2))
        ranges.setdefault(_cause(case, case.verdicts[key]), []).append(f"{name} ({ends})")
    parts = [f"{opening} {joined(names)}." for opening, names in ranges.items()]
    return Finding(
        "spread",
        lambda found: " ".join([f"These are averages over {counted(found.runs, 'seed')}.", *parts]),
        subject=case.name,
        where=case.scenario,
        runs=case.runs,
        verdict=case.verdict(key for _, key, _ in figures),
    )


def level_with(leader: Case, rivals: list[Case], metric: str, sign: int) -> list[str]:
    """The names of the other `rivals` that none surely beats. `sign` is −1 if lower is better."""
    beaten = rank(Scores.of([(case.sample, (metric, "")) for case in rivals]), sign).is_beaten()
    return [case.name for j, case in enumerate(rivals) if case is not leader and not beaten[j]]
