"""The general findings that the terminal and Python show too, in the order of the page."""

from collections.abc import Iterable, Iterator

from fairsel.report._runs import Runs
from fairsel.report.general import _answer, _doubts, _overall, _plain, _race, _step_note, _stops
from fairsel.report.general._causes import causes, headlines
from fairsel.report.page._finding import Finding


def leads_the_page(runs: Runs) -> bool:
    """Whether the comparison does. A family leads with the seed, unless asked which is best."""
    return runs.question.is_asked or all(case.is_plain for case in runs.cases())


def answers(runs: Runs) -> Iterator[Finding]:
    """Those that go before a family's own."""
    yield from _doubts.failures(runs)
    yield from _first_leads(_stops.answers(runs))
    if leads_the_page(runs):
        compared = [*_overall.answers(runs), *_answer.answers(runs)]
        yield from _first_leads([*compared, *_plain.answers(runs)])
    yield from _race.answers(runs)
    yield from _step_note.answers(runs)


def last_answers(runs: Runs) -> Iterator[Finding]:
    """Those that lead only if neither the question nor a family has an answer."""
    families = headlines(runs)
    for family, found in families.items():
        first, *others = causes(found, len(families) == 1)
        yield first.as_answer(f"seeds {family}")
        yield from (x for x in others if x.kind == first.kind)
    if not leads_the_page(runs) and any(case.runs > 1 for case in runs.cases()):
        yield from _answer.answers(runs)
    yield from _doubts.doubts(runs)


def _first_leads(findings: Iterable[Finding]) -> list[Finding]:
    """The first that states a figure is put forward, or else the last remark."""
    found = list(findings)
    remarks = (x for x in reversed(found) if x.role != "doubt")
    first = next((x for x in found if x.kind != "remark"), next(remarks, None))
    return [x.as_answer(x.picture) if x is first else x for x in found]
