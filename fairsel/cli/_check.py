"""`fairsel check`: whether claims hold, as an exit code."""

from collections.abc import Sequence

from fairsel.core import InputError, log

HELP = """\
Usage: fairsel check SOURCE CLAIM... [KEY=VALUE ...]

Tests claims about runs that already exist. SOURCE and the keys are those of
fairsel report. Put each claim in quotes:

  'acc: mine > base + 0.005'     an algorithm against another, with a margin
  'loss: lr=0.1 < lr=0.01'       a setting against another
  'loss: mine < 3.28'            against a number

Exits with 0 if all hold, 3 if one is refuted, and else 4 if one is undecided.
With several conditions, a claim must hold in each."""


def run(words: Sequence[str]) -> int:
    from fairsel.job import read_words, runs_of
    from fairsel.report import EXAMPLES, check_runs
    from fairsel.stats import HOLDS, REFUTED, UNDECIDED

    claims = [word for word in words if set(word) & set("<>≤≥") or ": " in word]
    if not claims:
        raise InputError(f"Give a claim in quotes, such as {EXAMPLES}.")
    runs = runs_of(read_words([word for word in words if word not in claims]))
    for line in runs.table.readings:
        log.info(line)
    checked = check_runs(runs, claims)
    print(checked)
    return {HOLDS: 0, REFUTED: 3, UNDECIDED: 4}[checked.verdict]
