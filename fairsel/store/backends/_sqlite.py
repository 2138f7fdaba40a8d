"""Care for a local SQLite store: made whole or not at all, quick to write, and movable."""

import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import Any

import psutil
from sqlalchemy import URL, Connection, text

from fairsel.core import InputError

ARTIFACTS = "mlruns"  # beside the database
PREFIX = "fairsel-"  # of the folder of each experiment that we make there
_BESIDE = ("journal", "wal", "shm")  # the files that SQLite keeps beside a database
# A write-ahead log needs memory that every process shares, which only these are known to give.
_LOCAL_DISKS = re.compile(
    r"apfs|bcachefs|btrfs|ecryptfs|exfat|ext\d|f2fs|hfs|jfs|ntfs3?|overlay|refs|tmpfs|ufs|xfs|zfs"
)


def file_of(url: URL) -> Path | None:
    """None for any other kind of database."""
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise InputError("tracking.uri must name a file, as in sqlite:///mlflow.db.")
    return Path(url.database).absolute()


def is_read_only(file: Path) -> bool:
    return file.exists() and not (os.access(file, os.W_OK) and os.access(file.parent, os.W_OK))


def is_on_local_disk(file: Path) -> bool:
    """False for a network disk, and for any that cannot be told from one."""
    file = file.resolve()
    disks = [disk for disk in psutil.disk_partitions(True) if file.is_relative_to(disk.mountpoint)]
    # Of two at one place, the later hides the earlier.
    disk = max(reversed(disks), key=lambda disk: len(disk.mountpoint), default=None)
    if disk is None or "remote" in disk.opts.split(","):
        return False
    return bool(_LOCAL_DISKS.fullmatch(disk.fstype.lower()))


def sync_at_checkpoints(connection: Any) -> None:
    """With a write-ahead log, a power cut can then lose the last runs but not damage the store."""
    if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
        connection.execute("PRAGMA synchronous = NORMAL")


def url_of(file: Path, url: URL) -> URL:
    """Even a reader makes a log beside the database, unless it is told that nothing can change."""
    if file.exists() and not os.access(file.parent, os.W_OK) and not Path(f"{file}-wal").exists():
        return url.set(database=file.as_uri(), query={"uri": "true", "immutable": "1"})
    return url.set(database=str(file))


def create(file: Path, empty: bytes) -> None:
    """Makes a store from the bytes of an empty one."""
    draft = file.with_name(f".{file.name}.fairsel-draft")
    for path in draft, file:
        for ending in _BESIDE:
            Path(f"{path}-{ending}").unlink(missing_ok=True)
    draft.write_bytes(empty)
    with closing(sqlite3.connect(draft)) as connection, connection:
        connection.execute(  # MLflow's own experiment, "Default"
            "UPDATE experiments SET artifact_location = :place, creation_time = :now, "
            "last_update_time = :now",
            {"place": str(file.parent / ARTIFACTS / "0"), "now": int(time.time() * 1000)},
        )
    draft.replace(file)


def present_place(file: Path, artifact_location: str) -> str:
    """MLflow stores absolute paths, so find an experiment's artifacts that moved with `file`."""
    name = PurePosixPath(artifact_location).name
    beside = file.parent / ARTIFACTS / name
    is_gone = artifact_location.startswith("/") and not os.path.exists(artifact_location)
    has_moved = (name.startswith(PREFIX) or is_gone) and beside.is_dir()
    return str(beside) if has_moved else artifact_location


def follow_move(file: Path, connection: Connection) -> None:
    """Stores the present place of each experiment's artifacts, for MLflow's own tools."""
    places = connection.exec_driver_sql("SELECT experiment_id, artifact_location FROM experiments")
    for experiment, old in places.all():
        if (new := present_place(file, old)) != old:
            for table, column in ("experiments", "artifact_location"), ("runs", "artifact_uri"):
                update = text(
                    f"UPDATE {table} SET {column} = replace({column}, :old, :new) "
                    "WHERE experiment_id = :experiment"
                )
                connection.execute(update, {"old": old, "new": new, "experiment": experiment})
    connection.commit()
