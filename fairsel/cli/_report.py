"""`fairsel report`: the page on runs that already exist."""

from collections.abc import Sequence
from pathlib import Path

from fairsel.core import log

HELP = """\
Usage: fairsel report SOURCE... [KEY=VALUE ...]

Writes the report on runs that already exist. A SOURCE is a sweep's id or folder,
a table file, or an MLflow store. Sources with a setting in common are compared
with the first.

Keys:
  columns.algorithm, .seed, .dataset, .step, .settings, .metrics
                       which columns of a table are which; [] for none
  compare.*            the question, as in a sweep
  about.*              lines for the head of the page
  out                  the folder to write to; by default a new one in outputs/
  tracking.uri         the store in which a sweep's id is looked up
  tracking.experiment  the experiment to read"""


def run(words: Sequence[str]) -> int:
    from fairsel.cli._digest import show_results
    from fairsel.job import read_words, report_again, runs_of

    given = read_words(words, ["out"])
    runs = runs_of(given)
    for line in runs.table.readings:
        log.info(line)
    out = given.keys.get("out")
    sources = [Path(source).expanduser() for source in given.sources]
    show_results(report_again(runs, Path(out).expanduser() if out else None, sources), {})
    return 0
