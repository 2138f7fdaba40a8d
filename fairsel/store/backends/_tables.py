"""Runs written to MLflow's SQL tables and read from them, in bulk and without importing MLflow.

The tables are not MLflow's public interface. A contract test holds this module to what the client
does, and a database with any other columns is left to the client.
"""

import math
import os
import secrets
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, inspect, text

from fairsel.store._errors import deleted_experiment
from fairsel.store.backends._backend import (
    DATASET_SOURCE,
    DATASET_SOURCE_TYPE,
    EXPERIMENT_TAGS,
    Search,
    next_end_time,
)
from fairsel.store.backends._database import Database, insert, most_parameters
from fairsel.store.backends._files import read_text, writing_artifacts
from fairsel.store.backends._sqlite import present_place
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._entities import Dataset, Experiment, FoundRun, NewRun, Tag

_COLUMNS = {
    "experiments": "experiment_id name artifact_location lifecycle_stage creation_time "
    "last_update_time workspace",
    "experiment_tags": "experiment_id key value",
    "runs": "run_uuid experiment_id name user_id status start_time end_time artifact_uri "
    "lifecycle_stage deleted_time source_type source_name source_version entry_point_name",
    "tags": "run_uuid key value",
    "params": "run_uuid key value",
    "metrics": "run_uuid key value step timestamp is_nan",
    "latest_metrics": "run_uuid key value step timestamp is_nan",
    "datasets": "dataset_uuid experiment_id name digest dataset_source_type dataset_source "
    "dataset_schema dataset_profile",
    "inputs": "input_uuid source_type source_id destination_type destination_id step",
}
_TAGS_AT_ONCE = 10_000

_SEARCH = """
    SELECT run_uuid, start_time, artifact_uri, {tags}
    FROM runs
    WHERE experiment_id = :experiment AND lifecycle_stage = 'active' AND status = :status
        AND coalesce(end_time, 0) >= :since
        AND (SELECT value FROM tags WHERE run_uuid = runs.run_uuid AND key = :tag) IN :values
    ORDER BY end_time DESC, run_uuid
"""
_TAG = "coalesce((SELECT value FROM tags WHERE run_uuid = runs.run_uuid AND key = '{}'), '')"
_PARAM = _TAG.replace("FROM tags", "FROM params")


def has_tested_columns(database: Database) -> bool:
    if not (database.file or database.is_postgresql):
        return False
    with database.reading() as connection:
        if not set(inspect(connection).get_table_names()).issuperset(_COLUMNS):
            return False
        return all(
            set(connection.exec_driver_sql(f"SELECT * FROM {table} LIMIT 0").keys())
            == set(columns.split())
            for table, columns in _COLUMNS.items()
        )


class Tables:
    """A `Backend` for experiments whose artifacts are in a folder."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def experiment(self, name: str) -> Experiment | None:
        query = text("SELECT * FROM experiments WHERE name = :name AND workspace = 'default'")
        with self._database.reading() as connection:
            row = connection.execute(query, {"name": name}).first()
        if row is None:
            return None
        place = row.artifact_location
        if self._database.file:  # a read-only store may still name its old place
            place = present_place(self._database.file, place)
        return Experiment(str(row.experiment_id), name, place, row.lifecycle_stage == "active")

    def create_experiment(self, name: str, artifact_location: str | None) -> None:
        statement = text("""
            INSERT INTO experiments (
                name, artifact_location, lifecycle_stage, creation_time, last_update_time, workspace
            ) VALUES (:name, :place, 'active', :now, :now, 'default')
        """)
        query = text(
            "SELECT experiment_id FROM experiments WHERE name = :name AND workspace = 'default'"
        )
        values = {"name": name, "place": artifact_location, "now": int(time.time() * 1000)}
        with self._database.writing() as connection:
            connection.execute(statement, values)
            number = connection.execute(query, values).scalar_one()
            tags = [(number, key, value) for key, value in EXPERIMENT_TAGS.items()]
            insert(connection, "experiment_tags", _COLUMNS["experiment_tags"].split(), tags)

    def write(self, experiment: Experiment, new_runs: Sequence[NewRun]) -> list[str]:
        """One transaction, whose artifacts are written before it commits."""
        runs: dict[str, NewRun] = {}
        rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        for new_run in new_runs:
            end = next_end_time()
            # Rising ids go to the end of each index, so a large store is as quick as a small one.
            run_id = f"{end:012x}{secrets.token_hex(10)}"
            runs[run_id] = new_run
            for table, new_rows in _rows(experiment, run_id, end, new_run).items():
                rows[table] += new_rows
        with self._database.writing() as connection:
            self._hold_active(connection, experiment)
            for table in rows:
                insert(connection, table, _COLUMNS[table].split(), rows[table])
            _link_datasets(connection, experiment, runs)
            if self._database.is_postgresql:
                self._database.keep_records(connection, layout.records_in(runs))
            with writing_artifacts(optional=self._database.is_postgresql):
                _write_artifacts(experiment, runs)
        return list(runs)

    def _hold_active(self, connection: Connection, experiment: Experiment) -> None:
        """Raises if the experiment is deleted. Otherwise it cannot be, until the commit."""
        query = "SELECT lifecycle_stage FROM experiments WHERE experiment_id = :id"
        if self._database.is_postgresql:  # SQLite has only one writer at a time
            query += " FOR SHARE"
        if connection.scalar(text(query), {"id": int(experiment.id)}) != "active":
            raise deleted_experiment(experiment.name, self._database.uri)

    def search(self, experiment: Experiment, search: Search) -> Iterator[FoundRun]:
        values = list(search.values)
        columns = ", ".join(map(_TAG.format, [layout.IDENTITY, layout.OWNER, *search.reads]))
        columns += "".join(f", {_PARAM.format(name)}" for name in search.params)
        query = text(_SEARCH.format(tags=columns)).bindparams(bindparam("values", expanding=True))
        arguments = {
            "experiment": int(experiment.id),
            "status": search.status,
            "since": int(search.ended_since * 1000),
            "tag": search.tag,
        }
        rows: list[Any] = []
        with self._database.reading() as connection:
            at_once = most_parameters(connection) - len(arguments)
            for start in range(0, len(values), at_once):
                some = {"values": values[start : start + at_once]}
                rows += connection.execute(query, arguments | some).all()
        for run_id, began, artifact_uri, identity, owner, *read in rows:
            if not (search.not_owned_by and owner == search.not_owned_by):
                tags = dict(zip([*search.reads, *search.params], read, strict=True))
                yield FoundRun(run_id, identity, owner, began, artifact_uri, tags)

    def texts(
        self, experiment: Experiment, runs: Sequence[FoundRun], name: str
    ) -> list[str | None]:
        return [read_text(f"{_folder(experiment, run.run_id)}/{name}") for run in runs]

    def set_tags(self, tags: Sequence[Tag]) -> None:
        self._set("tags", sorted(tags))  # in order, as in `_update`

    def tag_experiment(self, experiment: Experiment, key: str, value: str) -> None:
        self._set("experiment_tags", [(int(experiment.id), key, value)])

    def _set(self, table: str, rows: Sequence[tuple[Any, str, str]]) -> None:
        columns = _COLUMNS[table].split()
        replacing = f"({columns[0]}, key) DO UPDATE SET value = excluded.value"
        for start in range(0, len(rows), _TAGS_AT_ONCE):  # so that other sweeps can write between
            with self._database.writing() as connection:
                insert(connection, table, columns, rows[start : start + _TAGS_AT_ONCE], replacing)

    def mark_killed(self, run_id: str) -> None:
        self._update("status = 'KILLED', end_time = :now", [run_id])

    def delete(self, run_ids: Sequence[str]) -> None:
        self._update("lifecycle_stage = 'deleted', deleted_time = :now", run_ids)

    def _update(self, changes: str, run_ids: Sequence[str]) -> None:
        now = int(time.time() * 1000)
        statement = text(f"UPDATE runs SET {changes} WHERE run_uuid = :id")
        with self._database.writing() as connection:
            # In order, or two sweeps that change the same runs could wait for each other.
            connection.execute(statement, [{"id": id_, "now": now} for id_ in sorted(run_ids)])


def _rows(
    experiment: Experiment, run_id: str, end: int, new_run: NewRun
) -> dict[str, list[tuple[Any, ...]]]:
    """One run's rows in each table, in the order of `_COLUMNS`."""
    run = (
        run_id,
        int(experiment.id),
        new_run.name,
        new_run.tags.get("mlflow.user", "unknown"),
        new_run.status,
        end - new_run.milliseconds,
        end,
        _folder(experiment, run_id),
        "active",
        None,
        "UNKNOWN",
        "",
        "",
        "",
    )
    tags = {**new_run.tags, "mlflow.runName": new_run.name}
    points = sorted({(key, step, value) for key, value, step in new_run.points})
    history = [  # MLflow keeps NaN as 0 with a mark
        (run_id, key, 0.0 if math.isnan(value) else value, step, end, math.isnan(value))
        for key, step, value in points
    ]
    last_of_each_key = {row[1]: row for row in history}
    return {
        "runs": [run],
        "tags": [(run_id, key, value) for key, value in tags.items()],
        "params": [(run_id, key, value) for key, value in new_run.params.items()],
        "metrics": history,
        "latest_metrics": list(last_of_each_key.values()),
    }


def _link_datasets(
    connection: Connection, experiment: Experiment, runs: Mapping[str, NewRun]
) -> None:
    """An experiment has one row for each dataset, and each run is linked to its own."""
    number = int(experiment.id)
    query = text("""
        SELECT dataset_uuid FROM datasets
        WHERE experiment_id = :experiment AND name = :name AND digest = :digest
    """)
    ids: dict[Dataset, str] = {}
    for dataset in sorted({new_run.dataset for new_run in runs.values() if new_run.dataset}):
        new_id = secrets.token_hex(16)
        row = (new_id, number, *dataset, DATASET_SOURCE_TYPE, DATASET_SOURCE, None, None)
        insert(connection, "datasets", _COLUMNS["datasets"].split(), [row], "DO NOTHING")
        ids[dataset] = connection.scalar(query, {"experiment": number, **dataset._asdict()})
    links = [
        (run_id, "DATASET", ids[new_run.dataset], "RUN", run_id, 0)
        for run_id, new_run in runs.items()
        if new_run.dataset
    ]
    insert(connection, "inputs", _COLUMNS["inputs"].split(), links)


def _folder(experiment: Experiment, run_id: str) -> str:
    return f"{experiment.artifact_location.rstrip('/')}/{run_id}/artifacts"


def _write_artifacts(experiment: Experiment, runs: Mapping[str, NewRun]) -> None:
    """Leaves none if it fails, since the disk may be full."""
    try:
        for run_id, new_run in runs.items():
            folder = _folder(experiment, run_id)
            if new_run.files:
                os.makedirs(folder)
            for name, content in new_run.files.items():
                if "/" in name:
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, Path):
                    shutil.copyfile(content, Path(folder, name))
                else:
                    with open(f"{folder}/{name}", "wb") as file:
                        file.write(content.encode() if isinstance(content, str) else content)
    except OSError:
        for run_id in runs:
            shutil.rmtree(Path(_folder(experiment, run_id)).parent, ignore_errors=True)
        raise
