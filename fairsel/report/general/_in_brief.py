"""The general findings that the terminal and Python show too, in the order of the page."""

from collections.abc import Iterator

from fairsel.report._runs import Runs
from fairsel.report.general import _answer, _overall, _race, _step_note, _stops
from fairsel.report.general._causes import causes, headlines
from fairsel.report.page._finding import Finding


def leads_the_page(runs: Runs) -> bool:
    """Whether the comparison does. A family leads with the seed, unless asked which is best."""
    return runs.question.is_asked or all(case.is_plain for case in runs.cases())


def answers(runs: Runs) -> Iterator[Finding]:
    yield from _stops.answers(runs)
    if leads_the_page(runs):
        yield from _overall.answers(runs)
        yield from _answer.answers(runs)
    yield from _race.answers(runs)
    yield from _step_note.answers(runs)


def last_answers(runs: Runs) -> Iterator[Finding]:
    """Those that lead only if neither the question nor a family has an answer."""
    if not leads_the_page(runs) and any(case.runs > 1 for case in runs.cases()):
        families = headlines(runs)
        for family, found in families.items():
            yield causes(found, len(families) == 1)[0].as_answer(f"seeds {family}")
        yield from _answer.answers(runs)
