"""What the prophet rules earn, and whom they pick: by arrival position and by group."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.prophet.sections._answers import (
    Costs,
    best_known,
    cost_findings,
    earned,
    is_fair,
    known_scenarios,
)
from fairsel.report import (
    BAND,
    BLUE,
    INK,
    MUTED,
    RED,
    Block,
    Case,
    Cell,
    Finding,
    Measure,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    bars,
    categories,
    colour,
    estimates,
    largest_groups,
    left_out,
    legend,
    marker,
    number,
    panels,
    percent,
    some_scenarios,
    without_residue,
)
from fairsel.selection import position_counts

MOST_SCENARIOS = 6
MOST_RIVALS = 9
MOST_GROUPS = 12
_CEILING = 2.6  # times an even spread of the picks

# Draws one scenario, given each rule's place in the palette, and returns its legend entries.
Panel = Callable[[Axes, Scenario, dict[str, int]], dict[str, Any]]


def sections(runs: Runs) -> Iterator[Section]:
    if not (every := known_scenarios(runs)):
        return
    scenarios = some_scenarios(every, MOST_SCENARIOS)
    omitted = left_out(len(scenarios), len(every), "dataset settings") or left_out(
        sum(len(_rivals(scenario)) for scenario in scenarios),
        sum(len(scenario.cases) for scenario in scenarios),
        "algorithm settings",
    )
    blocks: list[Block] = [
        _plot(
            "prophet-positions",
            "Picks by arrival position, over all seeds. At 1, every trial ends in a pick and all "
            "positions are picked equally often. Neighbours are pooled where there are over 100, "
            f"and a triangle marks what lies above the frame.{omitted}",
            scenarios,
            _positions,
        ),
        _plot(
            "prophet-value",
            "Value against unfairness: up and left is better. Noise pushes an estimate of "
            f"the gap to the right of its exact value.{omitted}",
            scenarios,
            _value,
        ),
    ]
    if costs := [found for found in map(Costs.of, scenarios) if found]:
        blocks.insert(0, _costs(costs[:2]))
    if named := [scenario for scenario in scenarios if len(scenario.details.get("p", ())) > 1]:
        groups = max(len(scenario.details["p"]) for scenario in named)
        caption = "Each group's part of the picks, beside its target share."
        caption += left_out(MOST_GROUPS, groups, "groups, those furthest from it")
        caption += left_out(len(named), len(every), "dataset settings")
        blocks.append(_plot("prophet-shares", caption, named, _shares, _shares_height(named)))
    blocks += [_table(scenario, folded=len(scenarios) > 1) for scenario in scenarios]
    findings = [x for s in some_scenarios(every, 2) for x in (*cost_findings(s), _finding(s))]
    yield Section("What fairness costs a prophet", blocks, findings)


def _optimum_name(scenario: Scenario) -> str:
    return "E[min]" if scenario.details["lower_is_better"] else "E[max]"


def _rivals(scenario: Scenario) -> list[Case]:
    return scenario.rivals(MOST_RIVALS)


def _finding(scenario: Scenario) -> Finding:
    best_first = sorted(scenario.cases, key=lambda case: -earned(case))

    def earns(case: Case) -> str:
        if not math.isnan(ratio := best_known(case, "prophet_ratio")):
            return f"earns {percent(ratio)} of what a prophet would"
        mean, low, high = case.summary("mean_value").estimate
        return f"averages {Measure().value(mean, (high - low) / 2)}"

    best = best_first[0]
    if scenario.details["lower_is_better"]:  # making no pick would decide, so name no winner
        best_first.reverse()
        best = min(scenario.cases, key=lambda c: np.nan_to_num(best_known(c, "share_gap"), nan=2))
    gap = best_known(best, "share_gap")

    def wording(found: Finding) -> str:
        text = f"On {found.where}, {best.called} {earns(best)}"
        if found.verdict != "unfair":
            return f"{text} and is fair." if found.verdict else f"{text}."
        text += f", but {percent(gap)} of its picks would have to move to meet the target shares."
        if Costs.of(scenario) or not (fair := next(filter(is_fair, best_first), None)):
            return text
        text += f" Of the fair rules that ran, {fair.called} does best: it {earns(fair)}."
        if not any("online_opt" in case.details for case in scenario.cases):
            text += " Fairness can cost far less than that: dp_fair is the best fair rule."
        return text

    verdict = "" if math.isnan(gap) else "fair" if is_fair(best) else "unfair"
    return best.finding("mean_value", wording, verdict=verdict)


def _costs(every: list[Costs]) -> Plot:
    """A bar for each fair rule, from nothing up to a prophet's value."""
    parts = {
        "earned": BLUE,
        "lost by the rule itself": MUTED,
        "lost to fairness": RED,
        "lost by deciding online": BAND,
    }

    def draw(figure: Figure) -> None:
        entries = {}
        grid = panels(figure, [costs.best.scenario for costs in every])
        for axes, costs in zip(grid, every, strict=True):
            cases = [costs.best, *costs.others[::-1]][:MOST_RIVALS]
            ends = [0, list(map(earned, cases)), earned(costs.best), costs.online, costs.prophet]
            for (name, tint), (start, end) in zip(parts.items(), pairwise(ends), strict=True):
                entries[name] = bars(axes, np.arange(len(cases)), start, end, 0.6, tint, True)
            categories(axes.yaxis, [case.name for case in cases])
            axes.set(xlabel="average value", xlim=(0, costs.prophet))
        legend(figure, entries)

    rows = min(max(1 + len(costs.others) for costs in every), MOST_RIVALS)
    caption = "What each fair rule earns and loses, out of what a prophet who sees all would earn."
    return Plot("prophet-costs", caption, draw, height=1.4 + 0.4 * rows)


def _shares_height(scenarios: list[Scenario]) -> float:
    """Room for each rule's mark in each group's row."""
    marks = (min(len(s.details["p"]), MOST_GROUPS) * len(_rivals(s)) for s in scenarios)
    return max(3.0, 0.075 * max(marks))


def _plot(
    name: str, caption: str, scenarios: list[Scenario], panel: Panel, tall: float = 3.0
) -> Plot:
    names = dict.fromkeys(case.name for scenario in scenarios for case in _rivals(scenario))
    places = {name: i for i, name in enumerate(names)}
    columns = 2 if len(scenarios) in (2, 4) else min(len(scenarios), 3)

    def draw(figure: Figure) -> None:
        entries: dict[str, Any] = {}
        grid = panels(figure, [scenario.title for scenario in scenarios], columns)
        for i, (axes, scenario) in enumerate(zip(grid, scenarios, strict=True)):
            entries |= panel(axes, scenario, places)
            if i % columns:
                axes.set_ylabel("")
        legend(figure, dict(sorted(entries.items(), key=lambda e: places.get(e[0], len(places)))))

    return Plot(name, caption, draw, height=0.7 + tall * math.ceil(len(scenarios) / columns))


def _positions(axes: Axes, scenario: Scenario, places: dict[str, int]) -> dict[str, Any]:
    edges = np.array(scenario.details["positions"]["edges"])
    x, even = (edges[:-1] + edges[1:] + 1) / 2, np.diff(edges) / edges[-1]
    fair = position_counts(scenario.cases[0], "fair").mean(axis=0) / even
    top = max(_CEILING, 1.15 * fair.max())
    entries: dict[str, Any] = {}
    (entries["FairOpt"],) = axes.plot(x, fair, "--", c=MUTED, lw=0.9, drawstyle="steps-mid")
    for case in _rivals(scenario):
        tint, shape = colour(places[case.name]), marker(places[case.name])
        seen = position_counts(case, "picks").mean(axis=0) / case.first.trials / even
        size = 2.6 if len(x) > 10 else 5
        (entries[case.name],) = axes.plot(x, seen, shape, c=tint, ms=size, mew=0)
        if (over := seen > top).any():
            axes.plot(x[over], np.full(over.sum(), top), "^", c=tint, ms=5, clip_on=False)
        if np.isfinite(exact := position_counts(case, "exact").mean(axis=0) / even).all():
            axes.plot(x, exact, "-" if len(x) > 1 else "_", c=tint, lw=0.8)
            entries["exact, in the rule's colour"] = Line2D([], [], c=MUTED, lw=0.8)
    axes.set(xlabel="arrival position", ylabel="picks ÷ an even spread", ylim=(-0.02 * top, top))
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return entries


def _value(axes: Axes, scenario: Scenario, places: dict[str, int]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    if (best := scenario.details["expected_max"]) is not None:  # broad, since FairOpt may equal it
        entries[_optimum_name(scenario)] = axes.axhline(best, c=BAND, lw=4, zorder=1)
    if (fair := scenario.details["fair_opt"]) is not None:
        entries["FairOpt"] = axes.axhline(fair, c=MUTED, lw=0.9, ls="--")
    for case in _rivals(scenario):
        gap, value = case.summary("share_gap"), case.summary("mean_value")
        place = places[case.name]
        axes.plot([gap.exact, gap.mean], [value.exact, value.mean], c=BAND, lw=1)
        axes.vlines(gap.mean, value.low, value.high, colour(place), lw=1.2)
        (entries[case.name],) = axes.plot(
            gap.mean, value.mean, marker(place), c=colour(place), ms=7
        )
        if math.isfinite(gap.exact):
            (entries["exact"],) = axes.plot(gap.exact, value.exact, "+", c=INK, mew=0.8, zorder=3)
    axes.update_datalim([(0, axes.dataLim.y0), (0.05, axes.dataLim.y0)], updatey=False)
    axes.set(xlabel="picks off their target shares", ylabel="average value")
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.grid()
    return entries


def _shares(axes: Axes, scenario: Scenario, places: dict[str, int]) -> dict[str, Any]:
    p, cases = scenario.details["p"], _rivals(scenario)
    misses = {g: np.nansum([abs(c.summary("pick_share", g).mean - p[g]) for c in cases]) for g in p}
    groups = largest_groups(misses, MOST_GROUPS)
    y = np.arange(len(groups))
    entries: dict[str, Any] = {"target": bars(axes, y, 0, [p[g] for g in groups], 0.8, BAND, True)}
    for i, case in enumerate(cases):
        place, rows = places[case.name], y + 0.7 * ((i + 0.5) / len(cases) - 0.5)
        mean, low, high, exact = estimates(case.summary("pick_share", g) for g in groups)
        axes.hlines(rows, low, high, colour(place), lw=1.2)
        (entries[case.name],) = axes.plot(mean, rows, marker(place), c=colour(place))
        if np.isfinite(exact).any():
            (entries["exact"],) = axes.plot(exact, rows, "|", c=INK, mew=0.8)
    categories(axes.yaxis, groups)
    axes.set_xlabel("share of the picks")
    axes.xaxis.set_major_formatter("{x:.0%}")
    return entries


def _table(scenario: Scenario, folded: bool) -> Table:
    def row(case: Case) -> list[Cell]:
        value, gap = case.summary("mean_value"), case.summary("share_gap")
        others = (case.summary(m).mean for m in ("pick_rate", "prophet_ratio", "fair_ratio"))
        exact_gap = without_residue(round(gap.exact, 9), gap.mean)
        return [case.name, Number(*value.estimate), value.exact, *others, gap.mean, exact_gap]

    columns = ["Rule", "Average value (95% interval)", "Exact", "Chance of a pick"]
    columns += ["Of a prophet's", "Of a fair prophet's", "Gap to the targets", "Exact gap"]
    best, fair = number(scenario.details["expected_max"]), number(scenario.details["fair_opt"])
    caption = f"Value and fairness on {scenario.title}, where {_optimum_name(scenario)} is {best} "
    caption += f"and FairOpt is {fair}."
    return Table(columns, [row(case) for case in _rivals(scenario)], caption, folded)
