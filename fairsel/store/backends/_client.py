"""Runs written and read through MLflow's client, which works with every store."""

import logging
import os
import sqlite3
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

# MLflow reads these when it is imported. Its own retries would stall a sweep for minutes.
os.environ["MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT"] = "true"
os.environ["MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR"] = "false"
os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "1")
os.environ.setdefault("MLFLOW_HTTP_REQUEST_TIMEOUT", "30")

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, Metric, Param
from mlflow.exceptions import MlflowException
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository
from mlflow.utils.uri import add_databricks_profile_info_to_artifact_uri
from sqlalchemy import Engine, event

from fairsel.store._errors import deleted_experiment
from fairsel.store.backends._backend import (
    DATASET_SOURCE,
    DATASET_SOURCE_TYPE,
    EXPERIMENT_TAGS,
    Search,
    next_end_time,
)
from fairsel.store.backends._database import Database
from fairsel.store.backends._files import read_text, writing_artifacts
from fairsel.store.backends._sqlite import sync_at_checkpoints
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._entities import Experiment, FoundRun, NewRun, Tag

T = TypeVar("T")

_THREADS = 8  # MLflow keeps ten connections to a server


def connect(uri: str) -> MlflowClient:
    """It also makes a store of a database that holds none yet."""
    for name in "mlflow", "alembic", "urllib3":
        logging.getLogger(name).setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", module=r"mlflow|alembic|fairsel\.store")
    event.listen(Engine, "connect", _sync_at_checkpoints)
    return MlflowClient(uri)


def _sync_at_checkpoints(connection: Any, record: Any) -> None:
    if isinstance(connection, sqlite3.Connection):
        sync_at_checkpoints(connection)


def artifact_repository(artifact_uri: str, tracking_uri: str) -> Any:
    """What the client would use, without its request for the run."""
    artifact_uri = add_databricks_profile_info_to_artifact_uri(artifact_uri, tracking_uri)
    return get_artifact_repository(artifact_uri, tracking_uri)


class Client:
    """A `Backend` that works on several runs at once. `database` is None for a server."""

    def __init__(self, uri: str, database: Database | None) -> None:
        self._uri, self._client = uri, connect(uri)
        self._postgresql = database if database and database.is_postgresql else None
        self._threads = 1 if database and database.file else _THREADS

    def experiment(self, name: str) -> Experiment | None:
        found = self._client.get_experiment_by_name(name)
        if found is None:
            return None
        is_active = found.lifecycle_stage == "active"
        return Experiment(found.experiment_id, name, found.artifact_location, is_active)

    def create_experiment(self, name: str, artifact_location: str | None) -> None:
        try:
            self._client.create_experiment(name, artifact_location, EXPERIMENT_TAGS)
        except MlflowException:
            if not self.experiment(name):  # else another sweep was first
                raise

    def write(self, experiment: Experiment, new_runs: Sequence[NewRun]) -> list[str]:
        ends = [next_end_time() for _ in new_runs]
        try:
            return self._map(self._write, [experiment] * len(new_runs), new_runs, ends)
        except MlflowException as error:
            if "must be in the 'active' state" in str(error):
                raise deleted_experiment(experiment.name, self._uri) from None
            raise

    def _write(self, experiment: Experiment, new_run: NewRun, end: int) -> str:
        start = end - new_run.milliseconds
        metrics = [Metric(key, value, end, step) for key, value, step in new_run.points]
        params = [Param(key, value) for key, value in new_run.params.items()]
        run = self._client.create_run(experiment.id, start, dict(new_run.tags), new_run.name).info
        self._client.log_batch(run.run_id, metrics, params)
        if new_run.dataset:
            self._log_dataset(run.run_id, *new_run.dataset)
        if self._postgresql:
            with self._postgresql.writing() as connection:
                self._postgresql.keep_records(connection, layout.records_in({run.run_id: new_run}))
        with writing_artifacts(optional=self._postgresql is not None):
            _attach(artifact_repository(run.artifact_uri, self._uri), new_run.files)
        self._client.set_terminated(run.run_id, new_run.status, end)
        return run.run_id

    def _log_dataset(self, run_id: str, name: str, digest: str) -> None:
        inputs = [DatasetInput(Dataset(name, digest, DATASET_SOURCE_TYPE, DATASET_SOURCE))]
        try:
            self._client.log_inputs(run_id, inputs)
        except MlflowException:  # of two runs that bring a new dataset at once, one is refused
            self._client.log_inputs(run_id, inputs)

    def search(self, experiment: Experiment, search: Search) -> Iterator[FoundRun]:
        """No part of `search` may hold users' text."""
        conditions = [f"attributes.status = '{search.status}'"]
        if search.ended_since:
            conditions.append(f"attributes.end_time >= {int(search.ended_since * 1000)}")
        if search.not_owned_by:
            conditions.append(f"tags.`{layout.OWNER}` != '{search.not_owned_by}'")
        for value in search.values:
            wanted = " AND ".join([*conditions, f"tags.`{search.tag}` = '{value}'"])
            yield from self._pages(experiment, wanted, search)

    def _pages(self, experiment: Experiment, wanted: str, search: Search) -> Iterator[FoundRun]:
        token, order = None, ["attributes.end_time DESC"]
        while True:
            page = self._client.search_runs(
                [experiment.id], wanted, order_by=order, page_token=token
            )
            for run in page:
                identity, owner = run.data.tags[layout.IDENTITY], run.data.tags[layout.OWNER]
                info, tags = run.info, {tag: run.data.tags.get(tag, "") for tag in search.reads}
                tags |= {name: run.data.params.get(name, "") for name in search.params}
                yield FoundRun(
                    info.run_id, identity, owner, info.start_time, info.artifact_uri, tags
                )
            if not (token := page.token):
                return

    def texts(
        self, experiment: Experiment, runs: Sequence[FoundRun], name: str
    ) -> list[str | None]:
        return self._map(lambda run: self._text(run, name), runs)

    def _text(self, run: FoundRun, name: str) -> str | None:
        repository = artifact_repository(run.artifact_uri, self._uri)
        if folder := getattr(repository, "artifact_dir", None):
            return read_text(f"{folder}/{name}")
        with TemporaryDirectory() as folder:
            try:
                return read_text(repository.download_artifacts(name, folder))
            except MlflowException:
                if any(file.path == name for file in repository.list_artifacts()):
                    raise
                return None

    def set_tags(self, tags: Sequence[Tag]) -> None:
        self._map(lambda tag: self._client.set_tag(*tag), tags)

    def tag_experiment(self, experiment: Experiment, key: str, value: str) -> None:
        self._client.set_experiment_tag(experiment.id, key, value)

    def mark_killed(self, run_id: str) -> None:
        self._client.set_terminated(run_id, "KILLED")

    def delete(self, run_ids: Sequence[str]) -> None:
        self._map(self._client.delete_run, run_ids)

    def _map(self, function: Callable[..., T], *arguments: Sequence[Any]) -> list[T]:
        """The first error cancels the calls that have not begun."""
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(function, *arguments))


def _attach(repository: Any, files: Mapping[str, str | bytes | Path]) -> None:
    for name, content in files.items():
        if isinstance(content, Path):
            repository.log_artifact(content, os.path.dirname(name) or None)
            continue
        with TemporaryDirectory() as folder:
            file = Path(folder, os.path.basename(name))
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            repository.log_artifact(file, os.path.dirname(name) or None)
