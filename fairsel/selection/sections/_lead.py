"""The answer that leads a page on seats. Nothing here may import Matplotlib."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import stdtrit

from fairsel.core import counted, short_labels
from fairsel.report import (
    Finding,
    Measure,
    Runs,
    Scenario,
    bare_keys,
    evenly,
    joined,
    without_shared,
)
from fairsel.selection.sections._answers import (
    ONLINE,
    WHO,
    answers_on,
    bounds_of,
    first_scenarios,
    leader,
    mean_of,
    missed_shares,
    online_bounds_cost,
    seat_answers,
    seat_scenarios,
    split_of,
)
from fairsel.stats import ALPHA

MOST_SETTINGS = 24
_BIAS = "dataset.score_bias"
_BOUNDS = ("dataset.floors", "dataset.ceilings")
OFFLINE, DECIDING = "seeing everyone first", "deciding one at a time"


class Effects(NamedTuple):
    """What one setting's bounds do to the true value, for each way of choosing."""

    scenario: Scenario
    rest: str  # the keys that tell it from the others, apart from its bounds
    costs: dict[str, Finding]  # in total value
    gains: dict[str, np.ndarray]  # with its interval, and negative for a cost
    measure: Measure  # of the gains: parts of the value without bounds, or else values per seat


def answers(runs: Runs) -> Iterator[Finding]:
    yield from on_seats(runs)
    yield from missed_shares(runs)


def on_seats(runs: Runs) -> Iterator[Finding]:
    if not (every := seat_scenarios(runs)):
        return
    bounded = effects(every)
    if len(bounded) > 1:
        ways = [who for who in (DECIDING, OFFLINE) if any(who in x.gains for x in bounded)]
        found = sorted((_across(bounded, who) for who in ways), key=lambda x: not x.verdict)
        yield from (x.as_answer("bounds") for x in found)
    elif bounded:
        yield _one_setting(bounded[0]).as_answer("seats")
    else:
        yield _without_bounds(first_scenarios(every)[0]).as_answer("seats")
    yield from seat_answers(runs)


def effects(every: list[Scenario]) -> list[Effects]:
    """Of the settings with bounds, on the first dataset that has any."""
    if not (bounded := [scenario for scenario in every if bounds_of(scenario)]):
        return []
    scenarios = evenly([x for x in bounded if x.dataset == bounded[0].dataset], MOST_SETTINGS)
    costs = list(map(_costs, scenarios))
    are_parts = all(free > 0 for found in costs for _, free in found.values())
    keys = without_shared([scenario.cases[0].shared for scenario in scenarios])
    rests = [{k: x for k, x in own.items() if k not in _BOUNDS} for own in keys]
    return [
        Effects(
            scenario,
            rest,
            {who: cost for who, (cost, _) in found.items()},
            {
                who: -np.array([x.estimate, x.high, x.low])
                / (free if are_parts else scenario.details["seats"])
                for who, (x, free) in found.items()
            },
            Measure(percent=are_parts),
        )
        for scenario, rest, found in zip(scenarios, _in_words(rests), costs, strict=True)
    ]


def _in_words(settings: list[dict[str, Any]]) -> list[str]:
    """By their keys, unless they differ only in how each group's scores are scaled."""
    biases = [own.get(_BIAS) for own in settings if len(own) == 1]
    if len(scales := [x for x in biases if isinstance(x, dict)]) < len(settings):
        return short_labels(list(map(bare_keys, settings)))
    return [joined(f"{group} scores × {x:g}" for group, x in own.items()) for own in scales]


def _costs(scenario: Scenario) -> dict[str, tuple[Finding, float]]:
    """Each cost, with the total value that there is without bounds."""
    case = leader(scenario)
    found = {OFFLINE: (case.finding("bounds_cost", str), mean_of(case, "unbounded"))}
    if online := online_bounds_cost(scenario):
        sign = -1 if scenario.details["lower_is_better"] else 1
        found[DECIDING] = (online, case.summary("total_value").mean + sign * online.estimate)
    return found


def _size(found: Effects, who: str, label: str = "95% interval ") -> str:
    """Of the gain or of the cost, whichever it is."""
    gain, low, high = found.gains[who]
    figures = (gain, low, high) if gain > 0 else (-gain, -high, -low)
    return found.measure.estimate(*figures, label) + ("" if found.measure.percent else " a seat")


def _called(found: list[Effects]) -> str:
    return "bounds" if any(x.scenario.details["ceilings"] for x in found) else "floors"


def _one_setting(found: Effects) -> Finding:
    scenario, case = found.scenario, leader(found.scenario)

    def effect(who: str, label: str) -> str:
        gain, low, high = found.gains[who]
        if abs(gain) < 1e-12:
            return f"cost nothing when {who}"
        text = f"{'gain' if gain > 0 else 'cost'} {_size(found, who, label)} in value when {who}"
        return f"{text}, which could be chance" if low < 0 < high else text

    ways = [who for who in (DECIDING, OFFLINE) if who in found.gains]
    parts = ", and ".join(map(effect, ways, ("95% interval ", "")))
    seats = split_of(case, lambda group: case.summary("seats", group).mean)
    text = (
        f"On {scenario.title}, the {_called([found])} ({bounds_of(scenario)}) {parts}. With "
        f"{case.called}, the seats go {seats}, on average."
    )
    return replace(found.costs[ways[0]], kind="cost", wording=lambda _: text)


def _without_bounds(scenario: Scenario) -> Finding:
    found = answers_on(scenario)
    text = " ".join(str(found[question]) for question in (WHO, ONLINE) if question in found)
    return replace(found[WHO], wording=lambda _: f"On {scenario.title}: {text}")


def _sure_sign(found: Effects, who: str, settings: int) -> float:
    """1 for a gain and −1 for a cost, if that holds with this many settings tried. Otherwise 0."""
    gain, low, high = found.gains[who]
    if np.isnan(low):  # one run, in which nothing is left to chance
        low = high = gain
    freedom = found.costs[who].runs - 1 or np.inf  # one run has the errors of its own trials
    widen = stdtrit(freedom, ALPHA / 2 / settings) / stdtrit(freedom, ALPHA / 2)
    reach = widen * (gain - low if gain > 0 else high - gain)
    return np.sign(gain) if abs(gain) > reach + 1e-12 else 0


def _across(every: list[Effects], who: str) -> Finding:
    """In how many settings the bounds gain or cost, and where they do so most."""
    found = [x for x in every if who in x.gains]
    gains, costs = ([x for x in found if _sure_sign(x, who, len(found)) == s] for s in (1, -1))

    def size(x: Effects) -> float:
        return abs(x.gains[who][0])

    def where(x: Effects) -> str:
        return bounds_of(x.scenario) + (f" and {x.rest}" if x.rest else "")

    opening = f"On {found[0].scenario.dataset}, when {who}, the {_called(found)}"
    among = f"the {counted(len(found), 'setting')} with {_called(found)}"
    extremes = {word: max(x, key=size) for word, x in (("gain", gains), ("cost", costs)) if x}
    if extremes:
        parts = (
            f"largest sure {word} is {_size(x, who, label)}, with {where(x)}"
            for (word, x), label in zip(extremes.items(), ("95% interval ", ""), strict=False)
        )
        text = (
            f"{opening} surely improve the true value in {len(gains) or 'none'} of {among}, and "
            f"surely worsen it in {len(costs) or 'none'}. The {'; the '.join(parts)}."
        )
    else:
        text = f"{opening} make no sure difference to the true value in any of {among}."
        ends = np.array([x.gains[who][1:] for x in found])
        if np.isfinite(ends).all() and ends.any():
            span = found[0].measure.span(ends.min(), ends.max())
            text += f" The 95% intervals of the change for a seat span {span}."
    verdict = "mixed" if len(extremes) > 1 else "".join(extremes)
    largest = max(extremes.values() or found, key=size).costs[who]
    return replace(largest, kind="extreme", wording=lambda _: text, verdict=verdict)
