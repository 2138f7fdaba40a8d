"""`fairsel ui`: MLflow's UI on a store."""

from collections.abc import Sequence
from contextlib import suppress

from fairsel.core import InputError

HELP = """\
Usage: fairsel ui [STORE] [port=NUMBER]

Serves MLflow's UI on this machine alone, for the links that a sweep prints.
STORE is an mlflow.db file or a database's address. The default is the store
that a sweep in this folder would use. Each store has a port of its own."""


def run(words: Sequence[str]) -> int:
    from fairsel.job import read_words
    from fairsel.report import store_address
    from fairsel.store import serve_ui

    given = read_words(words, ["port"])
    if len(given.sources) > 1 or set(given.keys) - {"port", "tracking.uri"}:
        raise InputError("fairsel ui takes one store, and port=NUMBER. See --help.")
    port = str(given.keys["port"]) if "port" in given.keys else None
    if port is not None and not (port.isdecimal() and 0 < int(port) < 65536):
        raise InputError("port must be a whole number from 1 to 65535.")
    uri = store_address(given.sources[0]) if given.sources else given.store[0]
    with suppress(KeyboardInterrupt):
        serve_ui(uri, int(port) if port else None, _announce)
    return 0


def _announce(address: str) -> None:
    print(f"MLflow's UI is at {address}\nFollow a sweep's links. Ctrl-C stops it.", flush=True)
