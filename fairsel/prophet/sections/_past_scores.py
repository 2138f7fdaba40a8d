"""Value and shares against the number of past scores, and the luck of those scores."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.prophet.sections._answers import (
    luck_of_scores,
    most_moved,
    past_series,
    pooled_share,
    samples_of,
)
from fairsel.report import (
    MUTED,
    Block,
    Case,
    Cell,
    Interval,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    colour,
    evenly,
    left_out,
    legend,
    marker,
    panels,
)

MOST_RULES = 4
MOST_COUNTS = 10


def sections(runs: Runs) -> Iterator[Section]:
    if not (every := past_series(runs)):
        return
    first = every[0][0]
    alike = [cases for cases in every if _setting(cases[0]) == _setting(first)][:MOST_RULES]
    group = most_moved(alike[0])
    omitted = left_out(len(alike), len(every), "rules and settings")
    blocks: list[Block] = [_plot(alike, group, omitted), _table(alike, group, omitted)]
    yield Section("Deciding from past scores", blocks, [luck_of_scores(alike[0])])


def _setting(case: Case) -> tuple[str, dict[str, Any]]:
    return case.dataset, {key: x for key, x in case.shared.items() if key != "dataset.samples"}


def _plot(series: list[list[Case]], group: str, omitted: str) -> Plot:
    every = {samples_of(case) for cases in series for case in cases}
    counts = evenly(sorted(every, key=lambda n: np.inf if n is None else n), MOST_COUNTS)
    keys = {f"Share of the picks that go to {group}": ("pick_share", group)} if group else {}
    keys["Average value picked"] = ("mean_value", "")

    def draw(figure: Figure) -> None:
        entries: dict[str, Any] = {}
        grid = panels(figure, list(keys))
        for axes, key in zip(grid, keys.values(), strict=True):
            for i, cases in enumerate(series):
                shown = [case for case in cases if samples_of(case) in counts]
                x = np.array([counts.index(samples_of(case)) for case in shown])
                x = x + 0.7 * ((i + 0.5) / len(series) - 0.5)
                for place, case in zip(x, shown, strict=True):
                    values = evenly(np.sort(case.values(*key)).tolist(), 100)
                    axes.plot([place] * len(values), values, "_", c=colour(i), ms=6, alpha=0.35)
                means = [
                    pooled_share(case, group)[0] if key[1] else case.summary(*key).mean
                    for case in shown
                ]
                (entries[cases[0].called],) = axes.plot(x, means, marker(i), c=colour(i), ls="-")
            axes.set_xticks(
                range(len(counts)), ["known" if n is None else f"{n:,}" for n in counts]
            )
            axes.set_xlabel("past scores of each group" if group else "past scores")
        if group:
            target = series[0][0].details["p"][group]
            entries["target"] = grid[0].axhline(target, c=MUTED, lw=0.9, ls="--", zorder=0)
            grid[0].yaxis.set_major_formatter("{x:.0%}")
        legend(figure, entries)

    caption = "Each dash is one seed, with its own past scores. The lines join all seeds together."
    return Plot("prophet-past-scores", caption + omitted, draw, height=3.4)


def _table(series: list[list[Case]], group: str, omitted: str) -> Table:
    def row(case: Case) -> list[Cell]:
        value, share = case.summary("mean_value"), case.summary("pick_share", group)
        cells: list[Cell] = [case.name, samples_of(case), Number(*value.estimate)]
        cells.append(Interval(value.min, value.max))
        if group:
            cells += [Number(*pooled_share(case, group)), Interval(share.min, share.max)]
        return cells

    columns = ["Rule", "Past scores", "Average value (95% interval)", "Value, by seed"]
    if group:
        columns += [f"Share of {group} (95% interval)", "Share, by seed"]
    caption = "With no number of past scores, the rule knows the distributions."
    return Table(columns, [row(case) for cases in series for case in cases], caption + omitted)
