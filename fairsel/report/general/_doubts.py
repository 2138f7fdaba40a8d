"""What puts any answer in doubt: failed runs, few seeds and warnings."""

from collections.abc import Iterator
from textwrap import shorten

from fairsel.core import counted
from fairsel.report._cases import Case
from fairsel.report._runs import Runs
from fairsel.report._warnings import notices
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined

FEW_SEEDS = 10  # fewer miss a one-in-five outcome more often than one time in eight
_MOST_WARNINGS = 2
_LONGEST_WARNING = 300


def failures(runs: Runs) -> Iterator[Finding]:
    if not (failed := [run for setting in runs.table.settings for run in setting.failed]):
        return
    total = len(failed) + sum(case.runs for case in runs.cases())
    them, first = ("it", "It") if len(failed) == 1 else ("them", "The first")
    text = f"{len(failed):,} of {counted(total, 'run')} failed, and the means leave {them} out."
    why = shorten(failed[0].message, 100, placeholder=" …").removesuffix(".")
    yield Finding.doubt(f"{text} {first} said: {why}." if why else text)


def doubts(runs: Runs) -> Iterator[Finding]:
    return map(Finding.doubt, filter(None, [_few_seeds(runs), *_warnings(runs)]))


def _few_seeds(runs: Runs) -> str:
    """A race gives few seeds to the settings that it drops, so there the most count."""
    cases = [case for case in runs.cases() if not case.setting.same_decisions]
    few = [case for case in cases if _seeds(case) < FEW_SEEDS]
    if not few or (runs.results.races and len(few) < len(cases)):
        return ""
    if runs.results.alternative:  # a search says for itself whether more seeds would help
        return ""
    if all(_seeds(case) == 1 for case in cases):
        return "One seed cannot say how much of a result is the seed. Run 20 or more."
    least, most = min(map(_seeds, few)), max(map(_seeds, few))
    noun = "data_seed" if any(_seeds(case) < case.runs for case in few) else "seed"
    seeds = counted(most, noun) if least == most else f"{least} to {counted(most, noun)}"
    who = " for each setting" if len(cases) > 1 else ""
    if len(few) < len(cases):
        who = f" for {joined((case.title for case in few), 2)}"
    return f"Only {seeds}{who}: too few to show what a rare seed does."


def _seeds(case: Case) -> int:
    """Those that were tried. The runs of one data_seed count as one, unless it is the only one."""
    data_seeds = len(set(case.setting.data_seeds.tolist()))
    return data_seeds if 1 < data_seeds < case.runs else case.runs + len(case.setting.failed)


def _warnings(runs: Runs) -> list[str]:
    every = [notice.text for notice in notices(runs) if notice.is_warning]
    shown = [text for text in every[:_MOST_WARNINGS] if len(text) <= _LONGEST_WARNING]
    if rest := len(every) - len(shown):
        noun = "more warning" if shown else "warning"
        shown.append(f"The report lists {counted(rest, noun)} on the data and the runs.")
    return shown
