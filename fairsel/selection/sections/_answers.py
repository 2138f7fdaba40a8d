"""The analyst's questions answered in sentences, for the page and the terminal alike.

Nothing here may import Matplotlib.
"""

import math
from collections.abc import Callable

from fairsel.core._records import grouped
from fairsel.report._runs import Case, Runs, Scene, largest_groups, some_scenes
from fairsel.report.page._words import count, joined, mean_count, number, percent
from fairsel.stats._verdict import INSTANCE, UNKNOWN

_MOST_GROUPS = 6
_MOST_TOLD = 3
_MISSED = 0.01  # a share this far from p is worth a word


def seat_scenes(runs: Runs) -> list[Scene]:
    return runs.scenes(having="seats")


def told(scenes: list[Scene]) -> list[Scene]:
    """Those that are put into words: one setting of each of the first datasets."""
    return some_scenes(scenes, min(len({scene.dataset for scene in scenes}), _MOST_TOLD))


def is_offline(case: Case) -> bool:
    return str(case.first.params.get("algorithm._target_")).endswith(".Offline")


def leader(scene: Scene) -> Case:
    """The online rule that loses the least value, or `offline` if there is no other."""
    online = [case for case in scene.cases if not is_offline(case)]
    if scene.details["lower_is_better"]:  # an empty seat would pass for a saving
        online = [case for case in online if _fills_all(case)] or online
    return min(online or scene.cases, key=lambda case: case.summary("online_cost").mean)


def mean_of(case: Case, yardstick: str, group: str | None = None) -> float:
    """Over the seeds: the total value of `best`, `offline` or `unbounded`, or a group's seats."""
    found = [record.details[yardstick] for record in case.records]
    figures = [each["total_value"] if group is None else each["seats"][group] for each in found]
    return math.fsum(figures) / len(figures)


def answers(scene: Scene) -> dict[str, str]:
    """Each question, with its answer."""
    case = leader(scene)
    found = {
        "Who is seated": _who(case, sum(not is_offline(each) for each in scene.cases)),
        "The cost of deciding online": _online_cost(case),
        "The cost of the bounds": _bounds_cost(case),
        "The cost of the scores": _score_cost(case),
        "Forced seats": _forced(case),
        "The seed": _seed(case),
    }
    return {question: answer for question, answer in found.items() if answer}


def missed_shares(runs: Runs) -> list[str]:
    """A sentence if `fair` was given shares that it does not deliver."""
    for case in runs.cases("secretary", having="pick_rate"):
        first = case.first
        if case.algorithm != "fair" or first.params.get("dataset.p") == "equal":
            continue
        if first.params.get("algorithm.thresholds") is not None:
            continue
        p = first.details["p"]
        shares = {m.group: m.exact for m in first.metrics if m.metric == "pick_share"}
        group = min(shares, key=lambda name: shares[name] - p[name])
        if p[group] - shares[group] > _MISSED:
            return [
                f"On {case.scene}, p is {percent(p[group])} for {group}, but fair gives that group "
                f"{percent(shares[group])} of the picks: it reads p as the chance of holding the "
                "best candidate. To get the shares p, use algorithm=fair_shares."
            ]
    return []


def _fills_all(case: Case) -> bool:
    return case.summary("seats").mean > case.first.details["seats"] - 0.05


def _per_seat(case: Case, total: float) -> str:
    return number(total / case.first.details["seats"])


def _split(case: Case, seats_of: Callable[[str], float]) -> str:
    """Each group's seats or, of many groups, those of the few that get most."""
    seats = {group: seats_of(group) for group in case.first.details["sizes"]}
    shown = list(seats) if len(seats) <= _MOST_GROUPS else largest_groups(seats, 3)
    parts = [f"{mean_count(seats[group])} to {group}" for group in shown]
    if others := len(seats) - len(shown):
        parts.append(f"the rest to {others:,} other groups")
    return joined(parts)


def _who(case: Case, rivals: int) -> str:
    total, filled = case.first.details["seats"], mean_count(case.summary("seats").mean)
    subject = case.name
    if rivals > 1:
        subject = f"Of the {rivals} online rules, {case.name} keeps the most value. It"
    text = f"{subject} fills {filled} of {count(total, 'seat')}"
    if len(case.groups("seats")) < 2:
        return f"{text}, on average."
    return f"{text}, on average {_split(case, lambda group: case.summary('seats', group).mean)}."


def _change(case: Case, before: float, after: float) -> str:
    """From one total value to another, as the value of a seat."""
    size = f" ({(after - before) / before:+.1%})".replace("-", "−") if before > 0 else ""
    return f"from {_per_seat(case, before)} to {_per_seat(case, after)}{size}"


def _online_cost(case: Case) -> str:
    if is_offline(case):
        return ""
    change = _change(case, mean_of(case, "offline"), case.summary("total_value").mean)
    empty = "" if _fills_all(case) else " An empty seat counts as 0."
    return (
        "Deciding one at a time, and not after seeing everyone, takes the average value of a seat "
        f"{change}.{empty}"
    )


def _bounds(kind: str, seats: dict[str, int]) -> list[str]:
    """Many groups with the same bound are counted, and not named."""
    parts = []
    for n, groups in grouped(seats, seats.__getitem__).items():
        names = groups if len(groups) <= 3 else [f"each of {len(groups):,} groups"]
        parts += [f"{kind} {n:,} for {name}" for name in names]
    return parts


def _bounds_cost(case: Case) -> str:
    details = case.first.details
    bounds = _bounds("at least", details["floors"]) + _bounds("at most", details["ceilings"])
    if not bounds:
        return ""
    subject = f"For someone who sees everyone first, the bounds ({joined(bounds)})"
    without, within = mean_of(case, "unbounded"), mean_of(case, "offline")
    freely = _split(case, lambda group: mean_of(case, "unbounded", group))
    otherwise = f"Without them, that person's seats would go {freely}."
    if math.isclose(without, within, rel_tol=1e-9):
        return f"{subject} cost nothing. {otherwise}"
    cost, remark = case.summary("bounds_cost"), ""
    if cost.low < 0 < cost.high:
        remark = ", which these seeds cannot tell from no change"
    elif cost.mean < 0:
        remark = ": a gain, as the scores mislead"
    change = _change(case, without, within)
    return f"{subject} take the average value of a seat {change}{remark}. {otherwise}"


def _score_cost(case: Case) -> str:
    if not case.first.details.get("sees_scores"):
        return ""
    change = _change(case, mean_of(case, "best"), mean_of(case, "offline"))
    return (
        "Even for someone who sees everyone first, going by the scores and not the true values "
        f"takes the average value of a seat {change}."
    )


def _forced(case: Case) -> str:
    if is_offline(case):
        return ""
    if not (forced := case.summary("forced_seats").mean):
        return f"No seat had to go to a candidate whom {case.name} did not want."
    return (
        f"To fill every seat within the bounds, on average {forced:,.2f} of the "
        f"{count(case.first.details['seats'], 'seat')} had to go to late candidates whom "
        f"{case.name} did not want."
    )


def _cause(case: Case, verdict: str) -> str:
    """The start of a sentence on the figures that have this verdict."""
    if verdict == UNKNOWN:
        return "The seed moves"
    if verdict != INSTANCE:
        return "Sampling noise is enough to explain the spread in"
    if case.family == "prophet":
        return "The order that a seed draws moves"
    return "The candidates that a seed draws move"


def _seed(case: Case) -> str:
    if len(case.records) == 1:
        return "One seed cannot tell how much of this is chance. Add -m seed=0..19 to see."
    details = case.first.details

    def per_seat(total: float) -> str:
        return _per_seat(case, total)

    figures: list[tuple[str, tuple[str, str], Callable[[float], str]]] = []
    if len(groups := case.groups("seats")) > 1:
        group = max(groups, key=lambda name: round(case.summary("seats", name).sd, 9))
        figures.append((f"the seats of {group}", ("seats", group), mean_count))
    if not is_offline(case):
        figures.append(("the cost of deciding online per seat", ("online_cost", ""), per_seat))
        figures.append(("the forced seats", ("forced_seats", ""), "{:,.2f}".format))
    if details["floors"] or details["ceilings"]:
        figures.append(("the cost of the bounds per seat", ("bounds_cost", ""), per_seat))

    ranges: dict[str, list[str]] = {}
    for name, key, shown in figures:
        low, high = shown(case.summary(*key).min), shown(case.summary(*key).max)
        if low == high:
            ranges.setdefault("No seed changes", []).append(name.removesuffix(" per seat"))
            continue
        ranges.setdefault(_cause(case, case.verdicts[key]), []).append(f"{name} ({low} to {high})")
    parts = [f"{opening} {joined(names)}." for opening, names in ranges.items()]
    return " ".join([f"These are averages over {count(len(case.records), 'seed')}.", *parts])
