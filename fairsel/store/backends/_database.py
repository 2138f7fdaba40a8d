"""Connections to a store's SQL database, none of which waits long for one that is dead."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from filelock import FileLock
from sqlalchemy import Connection, NullPool, bindparam, create_engine, inspect, make_url, text

from fairsel.core import InputError
from fairsel.store.backends import _sqlite

CONNECT_SECONDS = 4
LOCK_SECONDS = 10  # the wait for another writer
_OPENING_SECONDS = 120  # the wait for another sweep, which may be making the store
_OPENING_LOCK = 0x6661697273656C  # "fairsel", as the number of a lock in PostgreSQL
_ROWS_PER_INSERT = 500
_MOST_PARAMETERS = 10_000  # in one statement

_LIBPQ = {"connect_timeout": CONNECT_SECONDS, "keepalives_idle": 10, "tcp_user_timeout": 30_000}
_DRIVER_LIMITS = {
    "pysqlite": {"timeout": LOCK_SECONDS},
    "psycopg": _LIBPQ,
    "psycopg2": _LIBPQ,
    "pymysql": {"connect_timeout": CONNECT_SECONDS},
    "mysqldb": {"connect_timeout": CONNECT_SECONDS},
    "pg8000": {"timeout": CONNECT_SECONDS},
    "pyodbc": {"timeout": CONNECT_SECONDS},
}

# A PostgreSQL store keeps each record in this table, where every machine can read it.
_RECORDS = "fairsel_records"


class Database:
    """Each use has a connection of its own, so any thread may call, and nothing stays open."""

    def __init__(self, uri: str) -> None:
        self.uri, url = uri, make_url(uri)
        self.file = _sqlite.file_of(url)
        self.is_postgresql = url.get_backend_name() == "postgresql"
        if self.file:
            url = _sqlite.url_of(self.file, url)
        limits = _DRIVER_LIMITS.get(url.get_driver_name(), {})
        limits = {name: value for name, value in limits.items() if name not in url.query}
        try:
            self._engine = create_engine(url, poolclass=NullPool, connect_args=limits)
        except ImportError as error:
            package = "'fairsel[postgres]'" if error.name == "psycopg" else error.name
            raise InputError(f"This database needs a driver: pip install {package}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            if self.is_postgresql:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction."""
        with self.reading() as connection:
            if self.file:
                _sqlite.sync_at_checkpoints(connection.connection.driver_connection)
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def opening_lock(self) -> Iterator[None]:
        """Keeps other sweeps from opening the store. The lock ends with this process."""
        if self.file:
            with FileLock(f"{self.file}.lock", timeout=_OPENING_SECONDS):
                yield
            return
        with self._engine.connect() as connection:
            if self.is_postgresql:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_OPENING_SECONDS}s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_lock({_OPENING_LOCK})")
                connection.commit()
            yield

    def table_names(self) -> set[str]:
        with self.reading() as connection:
            return set(inspect(connection).get_table_names())

    def column(self, query: str) -> list[Any]:
        with self.reading() as connection:
            return list(connection.exec_driver_sql(query).scalars())

    def make_records_table(self) -> None:
        if self.is_postgresql and _RECORDS not in self.table_names():
            with self.writing() as connection:
                connection.exec_driver_sql(
                    f"CREATE TABLE {_RECORDS} (run_uuid VARCHAR(32) PRIMARY KEY "
                    "REFERENCES runs ON DELETE CASCADE, record TEXT NOT NULL)"
                )

    def keep_records(self, connection: Connection, records: Sequence[tuple[str, str]]) -> None:
        """Each is a run id and the text of its record."""
        insert(connection, _RECORDS, ("run_uuid", "record"), records)

    def records(self, run_ids: Sequence[str]) -> dict[str, str]:
        """Those that the database holds. Release 1.0 kept none there."""
        if not self.is_postgresql:
            return {}
        query = text(f"SELECT run_uuid, record FROM {_RECORDS} WHERE run_uuid IN :run_ids")
        query = query.bindparams(bindparam("run_ids", run_ids, expanding=True))
        with self.reading() as connection:
            if not inspect(connection).has_table(_RECORDS):
                return {}
            return {row.run_uuid: row.record for row in connection.execute(query)}


def most_parameters(connection: Connection) -> int:
    """That one statement may have. SQLite before 3.32 takes only 999."""
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):
        return min(driver.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER), _MOST_PARAMETERS)
    return _MOST_PARAMETERS


def insert(
    connection: Connection,
    table: str,
    columns: Sequence[str],
    rows: Sequence[tuple[Any, ...]],
    on_conflict: str = "",
) -> None:
    """Many rows to a statement, which is several times as fast as SQLAlchemy's own insert."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    row_of_marks = f"({', '.join([mark] * len(columns))})"
    at_once = min(_ROWS_PER_INSERT, most_parameters(connection) // len(columns))
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        marks = ", ".join([row_of_marks] * len(some))
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES {marks}"
        if on_conflict:
            statement += f" ON CONFLICT {on_conflict}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
