"""Many seats: who is seated, and at what cost."""

import math
from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure

from fairsel.core import grouped, short_labels
from fairsel.report import (
    BAND,
    INK,
    Block,
    Case,
    Cell,
    Definitions,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    bare_keys,
    bars,
    categories,
    colour,
    estimates,
    evenly,
    largest_groups,
    left_out,
    legend,
    marker,
    panels,
    percent,
    some_scenarios,
    without_shared,
)
from fairsel.selection.sections._answers import (
    answers_on,
    bounds_of,
    first_scenarios,
    is_offline,
    leader,
    mean_of,
    online_bounds_cost,
    seat_scenarios,
)
from fairsel.selection.sections._lead import (
    DECIDING,
    MOST_SETTINGS,
    OFFLINE,
    Effects,
    effects,
    on_seats,
)

MOST_SCENARIOS = 6
MOST_RIVALS = 10
MOST_GROUPS = 7


def sections(runs: Runs) -> Iterator[Section]:
    if not (every := seat_scenarios(runs)):
        return
    scenarios = some_scenarios(every, MOST_SCENARIOS)
    blocks: list[Block] = [
        "An online rule must seat or turn away each candidate as they come. offline sees everyone "
        "first, so it shows the most that can be had by what the rules see. A guard keeps every "
        "floor and ceiling: it can seat a late candidate against the rule's wish, if a seat or a "
        "floor needs them." + left_out(len(scenarios), len(every), "dataset settings")
    ]
    in_words = first_scenarios(every)
    for scenario in in_words:
        answers = {question: str(answer) for question, answer in answers_on(scenario).items()}
        blocks.append(Definitions(answers, f"The answers for {scenario.title}"))
        blocks.append(_rules(scenario, folded=False))
    swept = [alike for alike in grouped(every, lambda s: s.dataset).values() if len(alike) > 1]
    if swept:
        blocks += _across_settings(swept[0])
    blocks += [_rules(scenario, folded=True) for scenario in scenarios if scenario not in in_words]
    if any(len(scenario.details["sizes"]) > 1 for scenario in scenarios):
        blocks.append(_who(scenarios))
    elif not swept:
        blocks.append(_across_settings(every[:1])[-1])
    if len(bounded := effects(every)) > 1:
        blocks.append(_bounds_plot(bounded))
    yield Section("Who is seated, and at what cost", blocks, list(on_seats(runs)))


def _bounds_plot(found: list[Effects]) -> Plot:
    """A panel for each setting of the other keys, if those are few and tried the same bounds."""
    parts = grouped(found, lambda x: x.rest)
    bounds = {tuple(bounds_of(x.scenario) for x in part) for part in parts.values()}
    if len(parts) > 3 or len(parts) == len(found) or len(bounds) > 1:
        parts = {"": found}

    def draw(figure: Figure) -> None:
        entries = {}
        for axes, part in zip(
            panels(figure, list(parts), sharex=True, sharey=True), parts.values(), strict=True
        ):
            for i, who in enumerate((OFFLINE, DECIDING)):
                rows = [
                    (y + 0.3 * i - 0.15, *x.gains[who])
                    for y, x in enumerate(part)
                    if who in x.gains
                ]
                if rows:
                    y, gain, low, high = np.array(rows).T
                    axes.hlines(y, low, high, colour(i), lw=1.2)
                    (entries[who],) = axes.plot(gain, y, marker(i), c=colour(i))
            axes.axvline(0, c=INK, lw=0.8)
            labels = [bounds_of(x.scenario) for x in part]
            if len({x.rest for x in part}) > 1:
                labels = _what_differs([x.scenario for x in part])
            categories(axes.yaxis, labels)
            axes.set_xlabel("change in true value")
            if found[0].measure.percent:
                axes.xaxis.set_major_formatter(lambda x, _: f"{100 * x:z.4g}%".replace("-", "−"))
            axes.grid(axis="x")
        legend(figure, entries)

    caption = (
        "What the bounds cost (left of 0) or gain (right) for a seat, with 95% intervals. An "
        "effect is called sure only after allowing for the number of settings."
    )
    return Plot("bounds", caption, draw, height=1.4 + 0.3 * max(map(len, parts.values())))


def _per_seat(case: Case, metric: str) -> Number:
    return Number(*np.array(case.summary(metric).estimate) / case.details["seats"])


def _rules(scenario: Scenario, folded: bool) -> Table:
    rows: list[list[Cell]] = [
        [
            case.name,
            _per_seat(case, "total_value"),
            Number(case.summary("value_ratio").mean, form=percent),
            None if is_offline(case) else _per_seat(case, "online_cost").value,
            Number(case.summary("seats").mean, form=",.1f"),
            Number(case.summary("forced_seats").mean, form=",.2f"),
        ]
        for case in scenario.rivals(MOST_RIVALS)
    ]
    columns = [
        "Rule",
        "Value of a seat (95% interval)",
        "Of the best possible",
        "Online cost per seat",
        "Seats filled",
        "Forced",
    ]
    return Table(columns, rows, f"Every rule on {scenario.title}.", folded)


def _most_seated(scenario: Scenario) -> list[str]:
    cases = scenario.rivals(MOST_RIVALS)
    seats = {g: sum(c.summary("seats", g).mean for c in cases) for g in scenario.details["sizes"]}
    return largest_groups(seats, MOST_GROUPS)


def _who(scenarios: list[Scenario]) -> Plot:
    scenarios = [scenario for scenario in scenarios if len(scenario.details["sizes"]) > 1]
    columns = min(len(scenarios), 2)
    shown = [_most_seated(scenario) for scenario in scenarios]
    names = list(dict.fromkeys(group for groups in shown for group in groups))

    def draw(figure: Figure) -> None:
        entries = {}
        grid = panels(figure, [scenario.title for scenario in scenarios], columns)
        for axes, scenario, groups in zip(grid, scenarios, shown, strict=True):
            cases = scenario.rivals(MOST_RIVALS)
            places, start = np.arange(len(cases)), np.zeros(len(cases))
            for group in groups:
                end = start + [case.summary("seats", group).mean for case in cases]
                tint = colour(names.index(group))
                entries[group] = bars(axes, places, start, end, 0.7, tint, across=True)
                start = end
            if len(groups) < len(scenario.details["sizes"]):
                end = np.array([case.summary("seats").mean for case in cases])
                rest = bars(axes, places, start, end, 0.7, BAND, across=True)
                entries["other groups"] = rest
            categories(axes.yaxis, [case.name for case in cases])
            axes.set(xlim=(0, scenario.details["seats"]), xlabel="seats")
        legend(figure, entries)

    rows = max(len(scenario.rivals(MOST_RIVALS)) for scenario in scenarios)
    height = 0.4 + (1 + 0.22 * rows) * math.ceil(len(scenarios) / columns)
    return Plot("seats", "The seats that each rule gives to each group, on average.", draw, height)


def _across_settings(every: list[Scenario]) -> list[Block]:
    """The value of a seat in each setting of one dataset, such as each floor."""
    scenarios = evenly(every, MOST_SETTINGS)
    labels, leaders = _what_differs(scenarios), [leader(scenario) for scenario in scenarios]
    names = list(dict.fromkeys(case.name for s in scenarios for case in s.rivals(MOST_RIVALS)))

    def draw(figure: Figure) -> None:
        axes, entries = figure.subplots(), {}
        for index, name in enumerate(names[:MOST_RIVALS]):
            found = [(y, c) for y, s in enumerate(scenarios) for c in s.cases if c.name == name]
            seats = [case.details["seats"] for _, case in found]
            mean, low, high, _ = estimates(case.summary("total_value") for _, case in found) / seats
            places = np.array([y for y, _ in found]) + 0.07 * (index - (len(names) - 1) / 2)
            tint = colour(index)
            axes.hlines(places, low, high, tint, lw=1)
            (entries[name],) = axes.plot(mean, places, marker(index), c=tint)
        categories(axes.yaxis, labels)
        axes.set_xlabel("average value of a seat")
        axes.grid(axis="x")
        legend(figure, entries)

    rows: list[list[Cell]] = []
    for label, case, scenario in zip(labels, leaders, scenarios, strict=True):
        offline = mean_of(case, "offline") / case.details["seats"]
        online = _per_seat(case, "total_value").value
        cost = None
        if found := online_bounds_cost(scenario):
            cost = Number(
                *np.array([found.estimate, found.low, found.high]) / case.details["seats"]
            )
        rows.append([label, _per_seat(case, "bounds_cost"), cost, offline, online, case.name])
    columns = [
        "Setting",
        "Cost of the bounds, seeing everyone (95% interval)",
        "Cost of the bounds, online (95% interval)",
        "Value, seeing everyone",
        "Value, best rule",
        "That rule",
    ]
    omitted = left_out(len(scenarios), len(every), "settings")
    caption = (
        f"Each setting of {scenarios[0].dataset}, per seat. A cost below 0 is a gain.{omitted}"
    )
    plotted = "The average true value of a seat under each rule and setting, with 95% intervals."
    height = 1.1 + (0.16 + 0.04 * min(len(names), MOST_RIVALS)) * len(scenarios)
    return [Table(columns, rows, caption), Plot("seat-value", plotted, draw, height)]


def _what_differs(scenarios: list[Scenario]) -> list[str]:
    settings = without_shared([scenario.cases[0].shared for scenario in scenarios])
    return [
        label or ("the default" if scenarios[1:] else scenarios[0].title)
        for label in short_labels(list(map(bare_keys, settings)))
    ]
