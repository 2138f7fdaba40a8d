"""Classification: how often two seeds give the same person the same decision."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify._data import unpack
from fairsel.core import Record, counted, grouped
from fairsel.report import (
    BLUE,
    MUTED,
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    categories,
    evenly,
    largest_groups,
    left_out,
    panels,
)

MOST_CASES = 24
MOST_PANELS = 6
MOST_GROUPS = 12

_WHAT = (
    "These seeds share a data_seed, so they trained on the same rows and decided on the same "
    "people. Self-consistency is the chance that two seeds give a person the same decision: 1 if "
    "the seed changes nothing, and 0.5 for a coin. In brackets are the seeds that agree least and "
    "most with the others. That range is what was seen, and is no 95% interval."
)

Estimate = tuple[float, float, float]


class Consistency(NamedTuple):
    case: Case
    seeds: int
    overall: Estimate
    by_group: dict[str, Estimate]
    rows: dict[str, int]  # the test rows of each group that were stored


def sections(runs: Runs) -> Iterator[Section]:
    repeated = [case for case in runs.cases("classify") if len(_on_one_split(case)) > 1]
    if not (found := [_measure(case) for case in evenly(repeated, MOST_CASES)]):
        return
    blocks: list[Block] = [_WHAT + left_out(len(found), len(repeated), "settings")]
    finding: Finding | str = "On one split, every seed gives the same decisions."
    if unsteady := sorted((x for x in found if x.overall[0] < 1), key=lambda x: x.overall[0]):
        shown = unsteady[:MOST_PANELS]
        caption = "Self-consistency by group, from the least to the most consistent seed."
        caption += left_out(len(shown), len(unsteady), "methods")
        height = (0.9 + 0.25 * max(len(x.by_group) for x in shown)) * (1 if len(shown) <= 3 else 2)
        blocks.append(Plot("self-consistency", caption, partial(_draw, shown), height))
        finding = _finding(unsteady[0])
    yield Section("Does the seed change who is chosen?", [*blocks, _table(found)], [finding])


def self_consistency(decisions: np.ndarray, weights: np.ndarray) -> Estimate:
    """How often two seeds (rows) decide a person (column) alike: on average, least and most.

    One unusual model moves every person at once, so intervals over seeds cover too seldom.
    """
    n, yes = len(decisions), decisions.sum(axis=0)
    disagreeing = [np.average(np.where(seed, n - yes, yes), weights=weights) for seed in decisions]
    of_each_seed = 1 - np.array(disagreeing) / (n - 1)
    return float(of_each_seed.mean()), float(of_each_seed.min()), float(of_each_seed.max())


def _on_one_split(case: Case) -> list[Record]:
    """The runs of the data seed that has most. Older runs did not store their decisions."""
    stored = (record for record in case.records if "decisions" in record.details)
    return max(grouped(stored, lambda record: record.data_seed).values(), key=len, default=[])


def _measure(case: Case) -> Consistency:
    records = _on_one_split(case)
    names, sizes = records[0].details["groups"], records[0].details["decisions"]["sizes"]
    by_seed = [unpack(record.details["decisions"]) for record in records]
    decisions = dict(zip(names, map(np.array, zip(*by_seed, strict=True)), strict=True))
    rows = {name: group.shape[1] for name, group in decisions.items()}

    stored = list(rows.values())
    overall = self_consistency(
        np.hstack(list(decisions.values())), np.repeat(np.divide(sizes, stored), stored)
    )
    shown = largest_groups(dict(zip(names, sizes, strict=True)), MOST_GROUPS)
    by_group = {name: self_consistency(decisions[name], np.ones(rows[name])) for name in shown}
    return Consistency(case, len(records), overall, by_group, rows)


def _finding(found: Consistency) -> Finding:
    group = min(found.by_group, key=lambda name: found.by_group[name][0])
    case, (value, low, high) = found.case, found.overall

    def wording(f: Finding) -> str:
        return (
            f"With {case.title}, two seeds give different decisions to {1 - f.estimate:.1%} of the "
            f"same people, and to {1 - found.by_group[group][0]:.1%} in {group} "
            f"({counted(f.runs, 'seed')} on one split)."
        )

    return Finding(
        "self-consistency",
        wording,
        subject=case.name,
        where=case.scenario,
        runs=found.seeds,
        estimate=value,
        low=low,
        high=high,
    )


def _table(found: list[Consistency]) -> Table:
    rows: list[list[Cell]] = []
    for x in found:
        about: list[Cell] = [x.case.scenario, x.case.name, x.seeds]
        rows.append([*about, "all groups", sum(x.rows.values()), Number(*x.overall)])
        if x.overall[0] < 1:
            for group, estimate in x.by_group.items():
                rows.append([*about, group, x.rows[group], Number(*estimate)])
    caption = "Self-consistency. A large group is judged on a random sample of its test rows."
    caption += left_out(MOST_GROUPS, max(len(x.rows) for x in found), "groups, the largest")
    columns = ["Dataset", "Method", "Seeds", "Group", "Rows", "Self-consistency (range over seeds)"]
    return Table(columns, rows, caption, folded=len(rows) > 20)


def _draw(found: list[Consistency], figure: Figure) -> None:
    grid = panels(figure, [x.case.title for x in found], sharex=True)
    for axes, x in zip(grid, found, strict=True):
        value, low, high = np.array(list(x.by_group.values())).T
        axes.hlines(range(len(value)), low, high, color=BLUE)
        axes.plot(value, range(len(value)), "o", color=BLUE)
        axes.axvline(1, color=MUTED, lw=1)
        categories(axes.yaxis, list(x.by_group))
        axes.set_xlabel("self-consistency")
        axes.grid(axis="x")
