"""Open a store: check its address, make it if it is new, and choose the way into it.

Left to itself, MLflow retries a dead database for 100 seconds, and migrates an old one unasked.
"""

import os
import re
import secrets
import shlex
from contextlib import nullcontext, suppress
from pathlib import Path

from sqlalchemy import make_url

from fairsel.core import InputError
from fairsel.store._address import is_ambiguous, shown_address
from fairsel.store._errors import StoreError, deleted_experiment
from fairsel.store.backends import _sqlite
from fairsel.store.backends._backend import Backend
from fairsel.store.backends._database import CONNECT_SECONDS, Database
from fairsel.store.backends._empty import empty_store
from fairsel.store.backends._tables import Tables, has_tested_columns
from fairsel.store.layout._entities import Experiment

DATABASES = ("sqlite", "postgresql", "mysql", "mssql")
_LONGEST_FOLDER = 157  # PostgreSQL holds a run's artifact address, 43 longer, to 200 characters


def check_address(uri: str) -> None:
    if not re.match(r"[\w+]{2,}://|databricks$", uri) or uri.startswith("file:"):
        raise InputError(
            "tracking.uri must be sqlite:///FILE, or the address of a database or a server, "
            "such as postgresql://user@host/name or http://host:5000."
        )
    if is_ambiguous(uri):
        raise InputError(
            f"Cannot read the address {shown_address(uri)}. It has the form scheme://user:***@"
            "host:port/name. In a password, write @, /, ? and # as %40, %2F, %3F and %23."
        )


def open_experiment(
    uri: str, database: Database | None, name: str, create: bool
) -> tuple[Backend, Experiment]:
    """With `create=False` the experiment must exist, and the store's schema is left as it is."""
    if uri.startswith("http"):
        check_server(uri)
    if database and database.file and create and _sqlite.is_read_only(database.file):
        raise StoreError(f"The MLflow store {uri} is read-only. Set tracking.uri to another.")
    with database.opening_lock() if database and create else nullcontext():
        if database:
            prepare(database, create)
        backend: Backend
        if database and has_tested_columns(database) and not os.environ.get("MLFLOW_WORKSPACE"):
            backend = Tables(database)
        else:
            backend = _client(uri, database)
        if create and not backend.experiment(name):
            backend.create_experiment(name, _new_artifact_folder(database))
    experiment = backend.experiment(name)
    if experiment is None:
        raise InputError(f"The experiment {name!r} in {shown_address(uri)} does not exist.")
    if not experiment.is_active:
        raise deleted_experiment(name, uri)
    if isinstance(backend, Tables) and re.match(r"[\w+-]{2,}:", experiment.artifact_location):
        backend = _client(uri, database)  # the artifacts have an address, such as s3://
    return backend, experiment


def _client(uri: str, database: Database | None) -> Backend:
    from fairsel.store.backends._client import Client  # slow to import

    return Client(uri, database)


def check_server(uri: str) -> None:
    """Raises if an MLflow server gives no answer in time. Any answer will do."""
    import requests

    with suppress(requests.exceptions.SSLError):  # MLflow has its own settings for certificates
        requests.get(f"{uri.rstrip('/')}/health", timeout=CONNECT_SECONDS)


def prepare(database: Database, create: bool) -> None:
    if create:
        _make_if_new(database)
    elif database.file:
        database.file.stat()  # connecting would create it
    _check_schema(database)
    if create:
        database.make_records_table()
    if database.file and not _sqlite.is_read_only(database.file):
        with database.reading() as connection:
            if not _sqlite.is_on_local_disk(database.file):
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
            elif create:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            _sqlite.follow_move(database.file, connection)
    if create and (database.file or database.is_postgresql):
        with database.writing() as connection:  # fails now if the store is locked or read-only
            connection.exec_driver_sql("UPDATE runs SET status = status WHERE 1 = 0")


def _make_if_new(database: Database) -> None:
    if database.file and not (database.file.exists() and database.file.stat().st_size):
        _sqlite.create(database.file, empty_store().content)
    # MLflow adds its first experiment last, so a store without one was never finished.
    has_table = "experiments" in database.table_names()
    if not (has_table and database.column("SELECT experiment_id FROM experiments")):
        from fairsel.store.backends._client import connect  # slow to import

        connect(database.uri)


def _check_schema(database: Database) -> None:
    shown, tables = shown_address(database.uri), database.table_names()
    if "experiments" not in tables:
        raise InputError(f"{shown} is not an MLflow store: it has no experiments.")
    empty = empty_store()
    query = "SELECT version_num FROM alembic_version"
    if tables.issuperset(empty.tables) and database.column(query) == [empty.revision]:
        return
    url = make_url(database.uri)
    name = shlex.quote(url.database or "")
    backups = {
        "sqlite": f"cp {name} {shlex.quote(f'{url.database}.backup')}",
        "postgresql": f"pg_dump --file=backup.sql {name}",
        "mysql": f"mysqldump --result-file=backup.sql {name}",
    }
    backup = backups.get(url.get_backend_name(), "your database's own tool")
    raise InputError(
        f"The store {shown} was made by another version of MLflow, and is left as it is. If that "
        f"version is newer, install it. Otherwise back the store up with {backup} and then run: "
        f"mlflow db upgrade {shlex.quote(shown)}"
    )


def _new_artifact_folder(database: Database | None) -> str | None:
    """A server chooses its own."""
    if database is None:
        return None
    parent = database.file.parent if database.file else Path.cwd()
    folder = parent / _sqlite.ARTIFACTS / f"{_sqlite.PREFIX}{secrets.token_hex(4)}"
    if database.file:
        folder.mkdir(parents=True)
    elif len(str(folder)) > _LONGEST_FOLDER:
        raise InputError(
            f"MLflow cannot keep a path as long as {folder}. Run this experiment's first sweep "
            "in a folder with a shorter path."
        )
    return str(folder)
