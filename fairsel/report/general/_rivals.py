"""Algorithms side by side, and the differences between them."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from fairsel.core import grouped
from fairsel.report._cases import Case
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general._across import baseline_pairs
from fairsel.report.general._entrants import Contests
from fairsel.report.general._headline import named
from fairsel.report.general._in_brief import leads_the_page
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._cells import Cell, Interval, Number
from fairsel.report.page._words import digits_for, left_out, p_value, percent, without_residue
from fairsel.stats import Comparison, Contest, Goal, compare_keys, comparison_table

MOST_CASES = 200
MOST_CONDITIONS = 8
MOST_PAIRS = 15  # in one condition

_PAIRED = (
    "Algorithms are compared seed by seed, or by Welch's test if they share too few seeds. The "
    "order flips in a seed that ranks the two against their means: from that seed alone, one "
    "would report the opposite."
)
_TESTED = (
    "Each p-value goes with the interval of its difference. Holm's p allows for the rows of its "
    "metric in that table. A wins a seed with the better value, or with the higher one where the "
    "table says so. A tie counts half, and a run without a value loses. The seeds needed would "
    "show a difference of the size seen 4 times in 5, and are a rough guide."
)
_ONE_TABLE = (
    "These seeds re-split one table, so the intervals and p-values are about this table: more "
    "seeds narrow them, but add no rows. For a claim about other data of its kind, read Nadeau "
    "and Bengio's corrected interval, which allows for the rows that the splits share."
)


class _Row(NamedTuple):
    where: str
    first: str
    second: str
    goal: Goal
    result: Comparison


def sections(runs: Runs) -> Iterator[Section]:
    seeded = (case for case in runs.cases() if not (case.setting.same_decisions or case.is_plain))
    blocks: list[Block] = [_means(cases) for cases in grouped(seeded, lambda c: c.family).values()]
    names = Contests(runs)
    led = (contest for goal in names.goals(1) for contest in names.of(goal))
    contests = list({contest.condition: contest for contest in led}.values())
    shown = evenly(contests, MOST_CONDITIONS)
    rows = [row for contest in shown for row in _rows(names, contest)]
    overall, by_group = ([x for x in rows if bool(x.goal.key[1]) == kind] for kind in (False, True))
    if rows:
        most = max(len(contest.entrants) for contest in shown)
        omitted = left_out(len(shown), len(contests), "conditions")
        blocks.append(_PAIRED + omitted + left_out(MOST_PAIRS + 1, most, "settings, the best"))
    if any(math.isfinite(row.result.p_value) for row in rows):
        blocks.append(_TESTED)
    if any(math.isfinite(row.result.corrected_low) for row in rows):
        blocks.append(_ONE_TABLE)
    looks = runs.comparer.looks
    blocks += _tables(overall, "", 0 if leads_the_page(runs) else MOST_OPEN_ROWS, looks)
    blocks += _tables(by_group, " for each group", 0 if overall else MOST_OPEN_ROWS, looks)
    if blocks:
        yield Section("How the algorithms compare" if rows else "The main results", blocks)


def _rows(names: Contests, contest: Contest) -> Iterator[_Row]:
    """Each against the baseline. Without one, every pair of a few, or each against the best."""
    comparer, (best, *others) = names.comparer, contest.ranking.order
    if not (pairs := baseline_pairs(names, contest)):
        pairs = [(j, best) for j in others]
        if len(others) < 4:
            pairs = list(combinations(range(len(contest.entrants)), 2))
    for pair in pairs[:MOST_PAIRS]:
        one, two = (names.case(contest.entrants[j]) for j in pair)
        if one and two:
            keys = dict.fromkeys([contest.goal.key, *one.compared_keys])
            shared = [key for key in keys if key in one.sample.column and key in two.sample.column]
            goals = list(map(comparer.goal, shared))
            found = compare_keys(one.sample, two.sample, shared, [goal.sign for goal in goals])
            about = names.where(contest), *(names.name(contest, j) for j in pair)
            for goal, result in zip(goals, found, strict=True):
                if not math.isnan(result.difference):
                    yield _Row(about[0], about[1], about[2], goal, result)


def _means(cases: list[Case]) -> Table:
    shown, metrics = evenly(cases, MOST_CASES), cases[0].main_metrics
    has_law = any(math.isfinite(case.summary(m).exact) for case in shown for m in metrics)
    columns = ["Dataset", "Algorithm"]
    rows: list[list[Cell]] = [[case.scenario, case.name] for case in shown]
    for metric in metrics:
        columns += [metric, "Exact"] if has_law else [metric]
        for row, case in zip(rows, shown, strict=True):
            s = case.summary(metric)
            row.append(
                Number(*s.estimate, note=f"no value in {s.undefined:,}" if s.undefined else "")
            )
            if has_law:
                row.append(without_residue(s.exact, s.mean))
    caption = "Means over seeds, with 95% intervals." + left_out(len(shown), len(cases), "settings")
    return Table(columns, rows, caption, folded=len(rows) > MOST_OPEN_ROWS)


def _tables(rows: list[_Row], which: str, most_open: int, looks: int) -> Iterator[Table]:
    """The differences, and how sure each is. A condition that all rows share is named once."""
    places = {row.where for row in rows}
    start = f"{rows[0].where}. " if len(places) == 1 and rows[0].where else ""
    has_direction = any(row.goal.better for row in rows)
    sizes, tests = [], []
    for alike in grouped(rows, lambda row: row.goal.key[0]).values():
        together = comparison_table([row.result for row in alike], looks).to_dict("records")
        for row, evidence in zip(alike, together, strict=True):
            about = ["" if start else row.where, row.first, row.second, named(row.goal.key)]
            sizes.append([*about, *_size_cells(row.result)])
            if row.result.win_seeds > 1:
                note = "higher" if has_direction and not row.goal.better else ""
                tests.append([*about, *_test_cells(evidence, note)])
    sure = ", with 95% intervals" * any(math.isfinite(row.result.difference_low) for row in rows)
    about = ["Dataset", "A", "B", "Metric"]
    wins = "A wins" if has_direction else "A is higher"
    for columns, cells, caption in (
        (["A − B", "A ÷ B", "Order flips"], sizes, f"The differences{which}{sure}."),
        (
            ["p-value", "Holm's p", wins, "Seeds needed", "A − B, corrected"],
            tests,
            f"How sure each difference{which} is.",
        ),
    ):
        if cells:
            table = Table(about + columns, cells, start + caption, len(cells) > most_open)
            yield table.without_empty_columns()


def _size_cells(r: Comparison) -> list[Cell]:
    digits = digits_for(r.difference, r.difference_high - r.difference_low)
    note = "" if r.is_paired else "not paired"
    flips = Number(
        r.flips, form=",.0f", note=f"of {r.pairs:,}" + f", {r.ties:,} tied" * (r.ties > 0)
    )
    return [
        Number(r.difference, r.difference_low, r.difference_high, digits, note=note),
        Number(r.ratio, r.ratio_low, r.ratio_high),
        flips if r.pairs > 1 else None,
    ]


def _test_cells(found: dict[Any, Any], note: str) -> list[Cell]:
    return [
        Number(found["p_value"], form=p_value),
        Number(found["p_holm"], form=p_value),
        Number(found["win_chance"], found["win_low"], found["win_high"], form=percent, note=note),
        Number(found["seeds_needed"], form=",.0f"),
        Interval(found["corrected_low"], found["corrected_high"]),
    ]
