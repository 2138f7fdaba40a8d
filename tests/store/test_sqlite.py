"""A SQLite store on a network disk, and with an old SQLite."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from sqlalchemy import Engine, event

from fairsel.core import Metric, Outcome
from fairsel.store import Entry, MlflowStore, RunKey, load

ADDRESS = "sqlite:///mlflow.db"


@pytest.fixture
def record(plan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return plan("algorithm=sa").runs[0].record(Outcome([Metric("pick_rate", "", 0.5)]))


def mount(monkeypatch, folder, kind, options="rw"):
    disks = [("/", "ext4", "rw"), (folder, "autofs", "rw"), (folder, kind, options)]
    disks.append((f"{folder}2", "ext4", "rw"))
    listed = [SimpleNamespace(mountpoint=str(at), fstype=fs, opts=opts) for at, fs, opts in disks]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: listed)


def journal():
    with closing(sqlite3.connect("mlflow.db")) as connection:
        return connection.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize(
    ("disk", "mode"),
    [("xfs", "wal"), ("nfs4", "delete"), ("fuse.sshfs", "delete"), ("NTFS rw,remote", "delete")],
)
def test_only_a_local_disk_gets_a_write_ahead_log(record, tmp_path, monkeypatch, disk, mode):
    mount(monkeypatch, tmp_path, *disk.split())
    MlflowStore(ADDRESS, "fairsel").add([Entry(RunKey("a", 0, 0), "a run", record)])
    assert journal() == mode and len(load(ADDRESS).records) == 1


@pytest.mark.parametrize("is_sweep", [True, False])
def test_a_store_on_a_network_disk_loses_the_log_it_had(record, tmp_path, monkeypatch, is_sweep):
    mount(monkeypatch, tmp_path, "ext4")
    MlflowStore(ADDRESS, "fairsel").add([Entry(RunKey("a", 0, 0), "a run", record)])
    mount(monkeypatch, tmp_path, "lustre")
    assert MlflowStore(ADDRESS, "fairsel", create=is_sweep).find([RunKey("a", 0, 0)])
    assert journal() == "delete"


def test_no_statement_has_more_parameters_than_an_old_sqlite_takes(record):
    def limit(connection, _):
        connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)

    keys = [RunKey(f"s{number}", 0, 0) for number in range(1001)]
    event.listen(Engine, "connect", limit)
    try:
        store = MlflowStore(ADDRESS, "fairsel")
        store.add([Entry(key, "a run", record) for key in keys])
        found = store.find(keys)
        store.make_current({keys[0]: found[keys[0]]})
        assert len(found) == 1001 and load(ADDRESS).records[0].run_id == found[keys[0]].run_id
        store.delete([one.run_id for one in found.values()])
        assert not store.find(keys)
    finally:
        event.remove(Engine, "connect", limit)
