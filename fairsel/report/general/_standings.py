"""Which is best? The answers, with the figure and the table that show them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general import _value_plots as plots
from fairsel.report.general._answer import answers
from fairsel.report.general._entrants import Contests
from fairsel.report.general._in_brief import leads_the_page
from fairsel.report.general._plain import by_family, leaders_of, spread
from fairsel.report.general._step_note import answers as step_note
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._cells import Cell, Number
from fairsel.report.page._words import digits_for, left_out
from fairsel.stats import BEATEN, BEST, Contest, Goal, as_typed

MOST_RIVALS = 100
MOST_CONDITIONS = 40
MOST_METRICS = 6
_MOST_WITH_INTERVALS = 4  # columns


def sections(runs: Runs) -> Iterator[Section]:
    if not (findings := list(answers(runs))):
        return
    names = Contests(runs)
    by_goal = {goal: found for goal in names.goals(MOST_METRICS) if (found := names.of(goal))}
    blocks: list[Block] = []
    if by_goal and leads_the_page(runs):
        first = next(iter(by_goal.values()))
        blocks += [*plots.ranked(names, first, list(by_goal)), *plots.differences(names, first)]
    if len({contest.condition for found in by_goal.values() for contest in found}) == 1:
        blocks.append(_table(names, {as_typed(g.key): c[0] for g, c in by_goal.items()}, "Means"))
    else:
        blocks += [
            _by_condition(names, goal, by_goal[goal]) for goal in names.goals() if goal in by_goal
        ]
    findings += step_note(runs)
    for cases in by_family(runs):
        if leads_the_page(runs) and leaders_of(runs, cases) and any(x.runs > 1 for x in cases):
            findings += spread(runs, cases)
    yield Section("Is it the method or the seed?", blocks, findings)


def _by_condition(names: Contests, goal: Goal, contests: list[Contest]) -> Table:
    shown = evenly(contests, MOST_CONDITIONS)
    columns = {names.where(contest) or as_typed(goal.key): contest for contest in shown}
    end = " Each column is judged alone." + left_out(len(columns), len(contests), "conditions")
    return _table(names, columns, f"The mean {as_typed(goal.key)}", end)


def _table(names: Contests, columns: dict[str, Contest], what: str, end: str = "") -> Table:
    """For a paper: a row for each rival, with the best and its ties marked."""
    contests = list(columns.values())
    entries = names.by_rival(contests)
    has_intervals = len(contests) <= _MOST_WITH_INTERVALS
    has_intervals &= any(np.isfinite(contest.ranking.intervals).any() for contest in contests)
    places = {j: place for place, j in enumerate(contests[0].ranking.order)}

    def merit(name: str) -> float:
        return next((places[j] for c, j in entries[name] if c is contests[0]), len(places))

    rows: list[list[Cell]] = []
    for name in sorted(entries, key=merit)[:MOST_RIVALS]:
        own = dict(entries[name])
        rows.append([name, *(standing_cell(names, c, own.get(c), has_intervals) for c in contests)])
    caption = f"{what} over seeds{', with 95% intervals' if has_intervals else ''}."
    if len({names.where(contest) for contest in contests}) == 1 and names.where(contests[0]):
        caption = f"{names.where(contests[0])}. {caption}"
    caption += ' "Tied" cannot be told from the first, and what has no mark is beaten.'
    caption += end + left_out(len(rows), len(entries), "settings, the best")
    return Table(["Algorithm", *columns], rows, caption, folded=len(rows) > MOST_OPEN_ROWS)


def standing_cell(
    names: Contests, contest: Contest, column: int | None, has_interval: bool
) -> Cell:
    if column is None:
        return None
    ranking, scores = contest.ranking, contest.ranking.scores
    standing = ranking.standings[column]
    notes = [] if standing == BEATEN or len(contest.entrants) == 1 else [standing]
    if standing == BEST and notes and not contest.goal.better:
        notes = ["highest"]
    if len(contest.tried[column]) > 1:
        notes.append(names.tuned_values(contest, column))
    if lost := scores.undefined[column]:
        notes.append(f"no value in {lost:,} of {lost + scores.runs[column]:,}")
    mean, (low, high) = scores.mean[column], ranking.intervals[:, column]
    cell = Number(mean, digits=digits_for(mean, high - low), note=", ".join(notes))
    return replace(cell, low=low, high=high) if has_interval else cell
