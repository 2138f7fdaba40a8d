"""An empty store as the installed MLflow makes it, which takes seconds and so is cached.

A new SQLite store is a copy of it, and every database is checked against its schema.
"""

import os
import sqlite3
from contextlib import closing, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path


class EmptyStore(NamedTuple):
    content: bytes
    tables: set[str]
    revision: str  # of MLflow's last migration


@cache
def empty_store() -> EmptyStore:
    cached = user_cache_path("fairsel") / f"empty-mlflow-{version('mlflow')}.db"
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
