"""An empty store as the installed MLflow makes it, which takes seconds and so is cached.

A new SQLite store is a copy of it, and every database is checked against its schema.
"""

import atexit
import gc
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

_MAKER = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as m; m._make_and_exit()"
_NOT_NEEDED = ("pandas", "pyarrow", "scipy")  # MLflow imports them only if it can
_makers: list[subprocess.Popen[bytes]] = []


class EmptyStore(NamedTuple):
    content: bytes
    tables: set[str]
    revision: str  # of MLflow's last migration


def start_empty_store() -> None:
    """If none is cached, another process makes it meanwhile. If that fails, this one will."""
    with suppress(OSError):
        if not (_makers or _cached().exists()):
            command = [sys.executable, "-P", "-c", _MAKER, *sys.path]
            null = subprocess.DEVNULL
            _makers.append(maker := subprocess.Popen(command, stdin=null, stdout=null, stderr=null))
            atexit.register(maker.wait)
            atexit.register(maker.terminate)


def _make_and_exit() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its drafts are removed
    gc.disable()
    sys.modules.update(dict.fromkeys(_NOT_NEEDED))  # type: ignore[arg-type]
    from sqlalchemy import Engine, event

    # Otherwise each step of each migration waits for the disk.
    event.listen(Engine, "connect", lambda draft, _: draft.execute("PRAGMA synchronous = OFF"))
    empty_store()
    os._exit(0)  # without the time that it takes to free everything


def _cached() -> Path:
    return user_cache_path("fairsel") / f"empty-mlflow-{version('mlflow')}.db"


@cache
def empty_store() -> EmptyStore:
    for maker in _makers:
        maker.wait()
    cached = _cached()
    with suppress(OSError, sqlite3.DatabaseError):  # it is not there yet, or is damaged
        return _read(cached)

    from fairsel.store.backends._client import connect

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        connect(f"sqlite:///{folder}/empty.db")
        empty = _read(Path(folder, "empty.db"))
    draft = cached.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # without a cache, each sweep is only slower to start
        cached.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(empty.content)
            draft.replace(cached)
        finally:
            draft.unlink(missing_ok=True)
    return empty


def _read(file: Path) -> EmptyStore:
    content = file.read_bytes()
    with closing(sqlite3.connect(file)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        names = {name for (name,) in tables}
        (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    return EmptyStore(content, names, revision)
