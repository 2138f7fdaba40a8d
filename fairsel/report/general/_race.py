"""The course of a race: when each setting was dropped, and how many runs that saved."""

from collections.abc import Iterator

from fairsel.core import RaceCourse, counted
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Section, Table
from fairsel.report.page._cells import Cell
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA


def answers(runs: Runs) -> Iterator[Finding]:
    if not (races := runs.results.races):
        return
    first = races[0]
    entrants = [(seeds, race.looks[-1]) for race in races for seeds in race.seeds]
    dropped = sum(seeds < cap for seeds, cap in entrants)

    if not all(race.is_over for race in races):
        text = f"The race on {first.metric} was ended early, so its leader is not settled."
        yield Finding.doubt(text)
        return

    def wording(f: Finding) -> str:
        if not dropped:
            return f"The race on {f.metric} dropped no setting early, and took all {f.runs:,} runs."
        return (
            f"The race on {f.metric} dropped {dropped:,} of {counted(len(entrants), 'setting')} "
            f"early. It took {f.runs:,} of the grid's {counted(first.runs_in_grid, 'run')}, and so "
            f"saved {f.estimate:,.0f}."
        )

    saved = first.runs_in_grid - first.runs_used
    yield Finding("count", wording, metric=first.metric, runs=first.runs_used, estimate=saved)


def sections(runs: Runs) -> Iterator[Section]:
    if races := runs.results.races:
        rows = [row for race in races for row in _rows(race)]
        table = Table(["Race", "Setting", "Seeds", "Course"], rows).without_empty_columns()
        yield Section("The race", [method(races), table], list(answers(runs)))


def method(races: list[RaceCourse]) -> str:
    longest = max(races, key=lambda race: len(race.looks))
    looks = joined([f"{seeds:,}" for seeds in longest.looks], len(longest.looks))
    return (
        f"The settings raced on {longest.metric}, with a look after {looks} seeds. At each, a "
        f"setting was dropped if another beat it in a one-sided paired test at {ALPHA:.0%}/"
        f"max(K − 1, 2), shared among the {counted(len(longest.looks), 'look')}. It returned if "
        "its mean reached the leader's. The tests and intervals of differences between settings "
        "are corrected for those looks. A dropped setting's own mean may be too poor, since bad "
        "luck helps to get a setting dropped."
    )


def _rows(race: RaceCourse) -> Iterator[list[Cell]]:
    """Those that stayed longest come first."""
    moves: list[list[str]] = [[] for _ in race.names]
    for look, setting, is_drop in race.moves:
        moves[setting].append(f"{'dropped' if is_drop else 'returned'} at {look:,}")
    for j in sorted(range(len(race.names)), key=lambda j: -race.seeds[j]):
        yield [race.where, race.names[j], race.seeds[j], ", ".join(moves[j]) or "never dropped"]
