"""Who the secretary rules pick: the paper's grouped bars, and each group's values."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from fairsel.core import grouped
from fairsel.report import (
    BAND,
    BLUE,
    INK,
    MUTED,
    Plot,
    Runs,
    Scenario,
    Section,
    bars,
    categories,
    colour,
    estimates,
    joined,
    largest_groups,
    left_out,
    legend,
    panels,
    some_scenarios,
)
from fairsel.secretary.sections._answers import MOST_DATASETS, shares
from fairsel.secretary.sections._cause import OTHER_STUDIES

MOST_GROUPS = 50
MOST_RIVALS = 4
GROUPS_IN_A_PANEL = 10
LETTERS = {"fair": "F", "sa": "U", "scsa": "S"}  # as the paper names them
KINDS = {"pick_rate": "Pick", "max_rate": "Max"}


def sections(runs: Runs) -> Iterator[Section]:
    if runs.results.study in (*OTHER_STUDIES, "pipeline"):
        return
    if not (every := runs.scenarios("secretary", having="pick_rate")):
        return
    groups = max(len(_sizes(scenario)) for scenario in every)
    scenarios = some_scenarios(every, 6 if groups <= 2 * GROUPS_IN_A_PANEL else 2)
    small_groups = left_out(MOST_GROUPS, groups, "groups, the largest")
    omitted = left_out(len(scenarios), len(every), "dataset settings") + small_groups
    blocks = [_grouped_bars(scenarios, omitted), _values(scenarios, len(every), small_groups)]
    if not (told := [x for x in some_scenarios(every, MOST_DATASETS) if len(_sizes(x)) > 1]):
        yield Section("Who is picked", blocks)
        return
    yield Section("Who is picked", [_shares(told), *blocks], [shares(told)])


def _sizes(scenario: Scenario) -> dict[str, int]:
    return scenario.details["sizes"]


def _groups(scenario: Scenario) -> list[str]:
    return largest_groups(_sizes(scenario), MOST_GROUPS)


def _shares(scenarios: list[Scenario]) -> Plot:
    """Each group's share of the picks, with what single seeds gave."""
    rules = list(dict.fromkeys(c.called for s in scenarios for c in s.rivals(MOST_RIVALS)))
    shown = [_most_picked(scenario) for scenario in scenarios]

    def draw(figure: Figure) -> None:
        entries: dict[str, Any] = {}
        grid = panels(figure, [scenario.title for scenario in scenarios], sharex=True)
        for axes, scenario, groups in zip(grid, scenarios, shown, strict=True):
            cases, rows = scenario.rivals(MOST_RIVALS), np.arange(len(groups))
            for i, case in enumerate(cases):
                found = [case.summary("pick_share", group) for group in groups]
                mean, low, high = np.array([(s.mean, s.min, s.max) for s in found]).T
                width, tint = 0.76 / len(cases), colour(rules.index(case.called))
                y = rows - 0.38 + (i + 0.5) * width
                entries[case.called] = bars(axes, y, 0, mean, width, tint, across=True)
                axes.hlines(y, low, high, INK, lw=1)
            targets = [scenario.details["p"][group] for group in groups]
            target = axes.vlines(targets, rows - 0.46, rows + 0.46, INK, lw=1, ls=":")
            categories(axes.yaxis, groups)
            axes.set_xlabel("share of picks")
            axes.xaxis.set_major_formatter("{x:.0%}")
        grid[0].set_xlim(left=0)
        legend(figure, entries | {"target share": target})

    caption = "Each group's share of the picks."
    if any(case.runs > 1 for scenario in scenarios for case in scenario.cases):
        caption += " A black line runs from the lowest seed to the highest."
    groups = max(len(_sizes(scenario)) for scenario in scenarios)
    caption += left_out(GROUPS_IN_A_PANEL, groups, "groups, those picked most")
    return Plot("shares", caption, draw, min(1.3 + 0.38 * max(map(len, shown)), 3.8))


def _most_picked(scenario: Scenario) -> list[str]:
    cases = scenario.rivals(MOST_RIVALS)
    most = {
        g: np.fmax.reduce([c.summary("pick_share", g).mean for c in cases], initial=0)
        for g in _sizes(scenario)
    }
    return largest_groups(most, GROUPS_IN_A_PANEL)


def _in_a_panel(scenario: Scenario) -> int:
    """Long names get twice the room under their bars."""
    names = _groups(scenario)
    longest_word = max((len(word) for name in names for word in name.split()), default=0)
    is_long = longest_word > 11 or max(map(len, names)) > 44
    return GROUPS_IN_A_PANEL // 2 if is_long else GROUPS_IN_A_PANEL


def _grouped_bars(scenarios: list[Scenario], omitted: str) -> Plot:
    parts, titles = [], []
    for scenario in scenarios:
        groups = np.array(_groups(scenario), dtype=object)
        pieces = np.array_split(groups, math.ceil(len(groups) / _in_a_panel(scenario)))
        for i, part in enumerate(pieces):
            parts.append((scenario, part.tolist()))
            titles.append(f"{scenario.title} (continued)" if i else scenario.title)
    is_narrow = all(2 * len(part) <= _in_a_panel(scenario) for scenario, part in parts)
    columns = 2 if len(parts) > 1 and is_narrow else 1
    shown = [case for scenario in scenarios for case in scenario.rivals(MOST_RIVALS)]
    names = list(dict.fromkeys(case.name for case in shown))

    def draw(figure: Figure) -> None:
        entries: dict[str, Any] = {}
        grid = panels(figure, titles, columns, sharey=True)
        for axes, (scenario, groups) in zip(grid, parts, strict=True):
            entries |= _bars_of(axes, scenario, groups, names)
            categories(axes.xaxis, groups)
            axes.grid(axis="y")
        for axes in grid[::columns]:
            axes.set_ylabel("part of the trials")
        grid[0].set_ylim(bottom=0)
        legend(figure, dict(sorted(entries.items(), key=lambda entry: entry[0] == "exact")))

    key = joined(f"{LETTERS[name]} is {name}" for name in names if name in LETTERS)
    caption = (
        "Input is each group's part of the candidates. Pick is how often a rule picks from the "
        "group, and Max how often it picks the group's best. Bars are means over seeds, with 95% "
        "intervals, which are wide where an instance not yet drawn could move the mean."
        + (f" {key}.{omitted}" if key else omitted)
        + left_out(
            len(shown), sum(len(scenario.cases) for scenario in scenarios), "algorithm settings"
        )
    )
    return Plot("picks", caption, draw, height=0.7 + 2.3 * math.ceil(len(parts) / columns))


def _bars_of(axes: Axes, scenario: Scenario, groups: list[str], names: list[str]) -> dict[str, Any]:
    sizes, cases = _sizes(scenario), scenario.rivals(MOST_RIVALS)
    width = 0.84 / (1 + 2 * len(cases))
    x = np.arange(len(groups)) - 0.42 + width / 2
    parts = np.array([sizes[group] for group in groups]) / sum(sizes.values())
    entries: dict[str, Any] = {"Input": bars(axes, x, 0, parts, width, BAND)}
    marks = []
    for case in cases:
        strong = np.array(to_rgb(colour(names.index(case.name))))
        for (metric, kind), tint in zip(KINDS.items(), (strong, 0.55 + 0.45 * strong), strict=True):
            x = x + width
            mean, low, high, exact = estimates(case.summary(metric, g) for g in groups)
            letter = LETTERS.get(case.name)
            label = f"{letter}-{kind}" if letter else f"{case.name} {kind}"
            entries[label] = bars(axes, x, 0, mean, width, tuple(tint))
            marks.append([x, low, high, exact])
    x, low, high, exact = np.hstack(marks)
    axes.vlines(x, low, high, MUTED, lw=0.8)
    if np.isfinite(exact).any():
        (entries["exact"],) = axes.plot(x, exact, "D", ms=2.8, mfc="white", mec=INK, mew=0.7)
    return entries


def _values(scenarios: list[Scenario], settings: int, omitted: str) -> Plot:
    """Settings with the same dataset and groups share a panel."""
    scenarios = [
        alike[0] for alike in grouped(scenarios, lambda s: (s.dataset, *_sizes(s))).values()
    ]
    columns = min(len(scenarios), 2 if len(scenarios) in (2, 4) else 3)

    def draw(figure: Figure) -> None:
        grid = panels(figure, [scenario.title for scenario in scenarios], columns)
        for axes, scenario in zip(grid, scenarios, strict=True):
            groups, details = _groups(scenario), scenario.details
            q = np.array([details["quantiles"][group] for group in groups], dtype=float).T
            y = np.arange(len(groups))
            axes.hlines(y, q[0], q[-1], BAND, lw=1.2)
            entries = {
                "middle 90%": bars(axes, y, q[1], q[-2], 0.3, "#8cbfdd", across=True),
                "middle half": bars(axes, y, q[5], q[-6], 0.56, BLUE, across=True),
                "median": axes.vlines(q[10], y - 0.38, y + 0.38, INK, lw=1.2),
                "lowest and highest": axes.plot(q[[0, -1]].ravel(), [*y, *y], "o", c=INK, ms=3)[0],
            }
            usual = np.median(q[-6])
            if q[0].min() >= 0 and 0 < usual < q[-1].max() / 30:
                axes.set_xscale("symlog", linthresh=10 ** np.floor(np.log10(usual)))
                axes.minorticks_off()
                axes.xaxis.set_major_formatter("{x:g}")
            categories(axes.yaxis, groups)
            axes.set_xlabel("value" if axes.get_xscale() == "linear" else "value (log scale)")
        legend(figure, entries)

    rows = max(len(_groups(scenario)) for scenario in scenarios)
    panel_height = 0.85 + rows * (0.26 if rows <= 12 else 0.16)
    caption = "The values in each group, in the first instance."
    caption += left_out(len(scenarios), settings, "dataset settings") + omitted
    return Plot("values", caption, draw, panel_height * math.ceil(len(scenarios) / columns) + 0.4)
