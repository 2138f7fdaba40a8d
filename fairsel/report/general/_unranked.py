"""The settings that their family keeps out of a ranking."""

from collections.abc import Iterable, Iterator

from fairsel.report._cases import Case
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined


def unranked_doubts(cases: Iterable[Case], metric: str) -> Iterator[Finding]:
    """One doubt that names those of the cases that are not ranked by `metric`, if there are any."""
    if left_out := [case for case in cases if case.unranked(metric)]:
        first, *others = left_out
        where = f"On {first.scenario}, " if first.scenario else ""
        text = (
            f"{where}{first.called} {first.unranked(metric)}, so it is not ranked by the "
            f"{first.measure(metric).name}."
        )
        if others:
            titles = (x.name if x.scenario == first.scenario else x.title for x in others)
            text += f" Nor {'are' if len(others) > 1 else 'is'} {joined(titles, 3)}."
        yield Finding.doubt(text)
