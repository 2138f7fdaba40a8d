"""Opening a store never migrates it, and never waits long for one that is dead."""

import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from fairsel import InputError
from fairsel.report import read_results
from fairsel.store import MlflowStore

EXAMPLE = Path(__file__).parent / "formats" / "v1"


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize(
    "change", ["DROP TABLE webhook_events", "UPDATE alembic_version SET version_num = 'older'"]
)
@pytest.mark.parametrize("create", [False, True])
def test_a_store_of_another_mlflow_is_left_as_it_is(change, create, tmp_path):
    database = tmp_path / "old store.db"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(f"{(EXAMPLE / 'mlflow.sql').read_text('utf-8')}{change};")
    before = dump(database)
    with pytest.raises(InputError, match=r"cp '.*old store.db' .* mlflow db upgrade 'sqlite:///"):
        MlflowStore(f"sqlite:///{database}", "fairsel", create=create)
    assert dump(database) == before


ON_A_NEW_MACHINE = """
import sys
from fairsel.store import MlflowStore, start_empty_store
start_empty_store()
MlflowStore("sqlite:///mlflow.db", "fairsel")
print("mlflow" in sys.modules)
"""


@pytest.mark.slow
@pytest.mark.parametrize("can_cache", [True, False])
def test_another_process_makes_the_first_store_if_it_can(can_cache, cli):
    cache = cli.folder / "cache"
    if not can_cache:
        cache.touch()
    command, env = (
        [sys.executable, "-c", ON_A_NEW_MACHINE],
        cli.env | {"XDG_CACHE_HOME": str(cache)},
    )
    said = subprocess.check_output(command, cwd=cli.folder, env=env, text=True)
    assert said.split() == [str(not can_cache)]
    MlflowStore(f"sqlite:///{cli.folder}/mlflow.db", "fairsel", create=False)  # checks its schema


def test_reading_makes_no_store_of_another_file(tmp_path):
    (tmp_path / "empty.db").touch()
    with pytest.raises(InputError, match="is not an MLflow store"):
        read_results(tmp_path / "empty.db")
    assert (tmp_path / "empty.db").stat().st_size == 0

    shutil.copy(EXAMPLE / "results.csv", tmp_path / "text.db")
    with pytest.raises(InputError, match="file is not a database"):
        read_results(tmp_path / "text.db")


@pytest.mark.parametrize("scheme", ["postgresql", "http"])
@pytest.mark.parametrize("listens", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_dead_store_is_refused_within_ten_seconds(scheme, listens):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if listens:  # it takes connections, and never answers
            server.listen()
        began = time.monotonic()
        with pytest.raises(InputError, match=r"Cannot open the MLflow store .*(refused|time)"):
            MlflowStore(f"{scheme}://127.0.0.1:{server.getsockname()[1]}/runs", "fairsel")
        assert time.monotonic() - began < 10
