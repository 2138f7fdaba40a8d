"""`fairsel list`: the sweeps in a store."""

from collections.abc import Sequence
from datetime import datetime

from fairsel.core import InputError, masked, printable

HELP = """\
Usage: fairsel list [STORE] [tracking.experiment=NAME]

Lists the sweeps that have ended, newest first. STORE is an mlflow.db file or a
tracking URI. The default is the store that a sweep in this folder would use.
Give an id to fairsel report to rebuild that sweep's page."""


def run(words: Sequence[str]) -> int:
    from fairsel.job import read_words
    from fairsel.report import store_address
    from fairsel.store import stored_sweeps

    given = read_words(words)
    if len(given.sources) > 1 or any(not key.startswith("tracking.") for key in given.keys):
        raise InputError("fairsel list takes one store, and tracking.* keys. See --help.")
    uri, experiment = given.store
    sweeps = stored_sweeps(store_address(given.sources[0]) if given.sources else uri, experiment)
    if not sweeps:
        print(f"No sweep has ended in the experiment {printable(experiment)}.")
        return 0
    rows = [["id", "ended", "runs", "name", "command"]]
    for sweep in sweeps:
        ended = f"{datetime.fromtimestamp(sweep.ended):%Y-%m-%d %H:%M}"
        rows.append([sweep.id, ended, sweep.runs, sweep.name, sweep.command or "(from Python)"])
    rows = [[" ".join(printable(masked(cell)).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0
