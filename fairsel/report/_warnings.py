"""The warnings that stand beside the findings, each of them once."""

from collections import Counter
from typing import NamedTuple

from fairsel.core import counted, grouped
from fairsel.report._cases import Case
from fairsel.report._runs import Runs
from fairsel.report.page._words import joined

_MOST_ALIKE = 4


class Notice(NamedTuple):
    text: str
    is_warning: bool  # or else a note on how the data were read


def notices(runs: Runs) -> list[Notice]:
    """What runs warned of, then the notes on data and settings, then the algorithms left out."""
    cases = runs.cases()
    first = [Notice(text, True) for text in (*runs.table.cautions, *_of_runs(cases))]
    return first + _of_settings(cases) + [Notice(text, True) for text in _left_out(cases)]


def _of_runs(cases: list[Case]) -> list[str]:
    """The commonest first, with the runs that gave it. Of many that start alike, only a few."""
    given: dict[str, Counter[str]] = {}
    for case in cases:
        who = f"{case.algorithm} on {case.dataset}" if case.dataset else case.algorithm
        for record in case.records:
            for text in dict.fromkeys(record.warnings):
                given.setdefault(text, Counter())[who] += 1
    ranked = sorted(given, key=lambda text: -given[text].total())
    lines = []
    for opening, texts in grouped(ranked, lambda text: " ".join(text.split()[:5])).items():
        for text in texts[:_MOST_ALIKE]:
            lines.append(
                f"{text} ({counted(given[text].total(), 'run')} of {joined(given[text], 3)})"
            )
        if rest := texts[_MOST_ALIKE:]:
            lines.append(f"{opening} … ({len(rest):,} more like these, in the runs' result.json)")
    return lines


def _of_settings(cases: list[Case]) -> list[Notice]:
    """Each after what it is about. Those that call themselves warnings come first."""
    about: dict[str, list[Case]] = {}
    for case in cases:
        for note in dict.fromkeys(note for record in case.records for note in record.notes):
            about.setdefault(note, []).append(case)
    found = [
        Notice(
            f"{_subject(noted, cases)}: {note.removeprefix('Warning: ')}",
            note.startswith("Warning: "),
        )
        for note, noted in about.items()
    ]
    return sorted(found, key=lambda notice: not notice.is_warning)


def _subject(noted: list[Case], cases: list[Case]) -> str:
    """The datasets, their settings or the single cases, whichever the note covers whole."""
    for attribute in "dataset", "scenario":
        names = dict.fromkeys(getattr(case, attribute) for case in noted if case.scenario)
        if sum(getattr(case, attribute) in names for case in cases) == len(noted):
            return joined(names, 3)
    return joined((case.title for case in noted), 3)


def _left_out(cases: list[Case]) -> list[str]:
    """A sweep knows a user's file by its config's name, and the page by its own."""
    given = (line for case in cases for record in case.records for line in record.left_out)
    lines = list(dict.fromkeys(given))
    for config, alike in grouped(cases, lambda case: case.setting.dataset).items():
        if len({case.dataset for case in alike}) == 1:
            lines = [x.replace(f" on {config}: ", f" on {alike[0].dataset}: ", 1) for x in lines]
    return lines
