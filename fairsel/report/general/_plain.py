"""What the seed does to metrics that no family declares, in words."""

from collections.abc import Iterator

from fairsel.core import counted, grouped
from fairsel.report._cases import Case
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general._entrants import Contests
from fairsel.report.general._headline import range_text, spread_finding
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.results import Key
from fairsel.stats import as_typed

MOST_CASES = 60
_MOST_NAMED = 3  # metrics
Figure = tuple[Case, Key]


def answers(runs: Runs) -> Iterator[Finding]:
    """For settings that have no rivals, of which nothing else gives the values."""
    for cases in by_family(runs):
        if not leaders_of(runs, cases):
            yield from spread(runs, cases)


def by_family(runs: Runs) -> list[list[Case]]:
    plain = (case for case in runs.cases() if case.is_plain and case.sample.keys)
    return list(grouped(plain, lambda case: case.family).values())


def leaders_of(runs: Runs, cases: list[Case]) -> list[Case]:
    """Those that are best in some condition."""
    names = Contests(runs)
    contests = (contest for goal in names.goals(1) for contest in names.of(goal))
    best = (names.case(contest.entrants[contest.ranking.best]) for contest in contests)
    return [case for case in best if case and case.family == cases[0].family]


def figures_of(runs: Runs, cases: list[Case]) -> tuple[list[Figure], int]:
    """The main figures of the cases that there is room for, and the number of those cases."""
    kept = {*evenly(leaders_of(runs, cases), MOST_CASES // 2), *evenly(cases, MOST_CASES)}
    figures = [(case, key) for case in cases if case in kept for key in case.headline_keys]
    return [(case, key) for case, key in figures if case.summary(*key).runs], len(kept)


def spread(runs: Runs, cases: list[Case]) -> list[Finding]:
    """How far one seed can mislead, in the metric asked for or else the first that it moves.

    The leaders' results are the ones that will be quoted, so it is about one of them if it can be.
    """
    figures, leaders = figures_of(runs, cases)[0], leaders_of(runs, cases)
    if not figures:
        return [Finding.remark("No run gave a value for the main metrics.")]
    if not (moved := [(case, key) for case, key in figures if case.summary(*key).sd > 0]):
        return [_unmoved(figures, is_alone=not leaders)]
    asked = (key for _, key in moved if as_typed(key) == runs.question.metric)
    key = next(asked, moved[0][1])
    alike = [case for case, other in moved if other == key]
    case = max(alike, key=lambda case: (case in leaders, case.summary(*key).sd))
    s, m = case.summary(*key), case.measure(*key)
    # The answer has a leader's interval, which allows for its being chosen or stopped early.
    has_interval = not leaders and not runs.results.stops
    mean = m.estimate(*s.estimate) if has_interval else m.value(s.mean, (s.high - s.low) / 2)
    text = (
        f"With {case.title}, the {m.name} averages {mean} over "
        f"{counted(s.runs, 'run')}. One seed alone gives anything from {range_text(case, key)}."
    )
    return [spread_finding(case, key, text)]


def _unmoved(figures: list[Figure], is_alone: bool) -> Finding:
    case = figures[0][0]
    values = (
        f"{case.measure(*key).name} = {case.measure(*key).value(case.summary(*key).mean)}"
        for other, key in figures
        if other is case
    )
    given = f"{case.title} gives {joined(values, _MOST_NAMED)}"
    if all(case.summary(*key).runs < 2 for case, key in figures):
        return Finding.remark(f"In one run, {given}.")
    text = f"Every seed gives the same values{f': {given}' if is_alone else ''}."
    return Finding.remark(f"{text} If that is a surprise, check that the seed is used.")
