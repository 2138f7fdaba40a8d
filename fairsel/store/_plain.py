"""The runs that another program logged to MLflow. Nothing is written, and no store is migrated."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
from sqlalchemy import text

from fairsel.core import InputError, listed, masked_config, one_of
from fairsel.store._address import shown_address
from fairsel.store._errors import store_errors
from fairsel.store.backends._database import Database
from fairsel.store.backends._opening import DATABASES, check_address, check_server
from fairsel.store.layout._runs import KIND

_USUAL_EXPERIMENT = "fairsel"
_TAGS = ("mlflow.runName", "mlflow.parentRunId")
_LARGEST = np.finfo(float).max  # which a database keeps in place of infinity
_ACTIVE = "runs.experiment_id = :experiment AND runs.lifecycle_stage = 'active'"
_OF_RUNS = "SELECT runs.run_uuid, {} FROM runs JOIN {} x ON x.run_uuid = runs.run_uuid WHERE "

Rows = Iterable[Any]


class PlainRuns(NamedTuple):
    experiment: str
    runs: pd.DataFrame  # as `mlflow.search_runs` gives them
    history: pd.DataFrame  # the run_id, metric, step and value of each metric with several steps


def plain_runs(uri: str, experiment: str) -> PlainRuns | None:
    """None if the experiment is a sweep's. Without the usual one, the store's only one is read."""
    if not uri.startswith("file:"):
        check_address(uri)
    with store_errors(uri, "open"):
        source = _Tables(uri) if uri.startswith(DATABASES) else _Client(uri)
        experiments = source.experiments()
        if not experiments:
            return None
        if experiment == _USUAL_EXPERIMENT and experiment not in experiments:
            if len(experiments) > 1:
                raise InputError(
                    f"{shown_address(uri)} has the experiments {listed(experiments)}. Name one, "
                    "with tracking.experiment or, from Python, experiment."
                )
            (experiment,) = experiments
        if experiment not in experiments and _USUAL_EXPERIMENT in experiments:
            return None
        number = experiments[one_of("experiment", experiment, experiments)]
        if source.is_ours(number):
            return None
        return PlainRuns(experiment, *_frames(*source.read(number)))


def _frames(runs: Rows, params: Rows, tags: Rows, points: Rows) -> tuple[pd.DataFrame, ...]:
    rows = {
        run_id: {"run_id": run_id, "status": status, "start_time": pd.Timestamp(began, unit="ms")}
        for run_id, status, began in runs
    }
    for prefix, items in (("params", params), ("tags", tags)):
        for run_id, key, value in items:
            if run_id in rows and (prefix == "params" or key in _TAGS):
                rows[run_id] |= masked_config({f"{prefix}.{key}": value})
    history = pd.DataFrame(points, columns=["run_id", "metric", "step", "time", "value", "is_nan"])
    is_undefined = history["is_nan"].astype(bool) | (history["value"].abs() >= _LARGEST)
    history["value"] = history["value"].mask(is_undefined).astype(float)
    history = history.sort_values(["step", "time"], kind="stable")
    history = history.drop_duplicates(["run_id", "metric", "step"], keep="last")
    series = ["run_id", "metric"]
    last = history.drop_duplicates(series, keep="last")
    values = last.pivot(index="run_id", columns="metric", values="value").add_prefix("metrics.")
    frame = pd.DataFrame(rows.values()).join(values, on="run_id")
    curves = history[history.duplicated(series, keep=False)]
    return frame.sort_values("start_time", kind="stable"), curves[[*series, "step", "value"]]


class _Tables:
    """The few columns that every version of MLflow has had."""

    def __init__(self, uri: str) -> None:
        self._database = Database(uri)
        if self._database.file:
            self._database.file.stat()  # connecting would create it

    def _rows(self, query: str, **values: Any) -> Rows:
        with self._database.reading() as connection:
            return connection.execute(text(query), values).all()

    def experiments(self) -> dict[str, Any]:
        """The id of each that has runs."""
        if not {"experiments", "runs"} <= self._database.table_names():
            return {}
        query = """
            SELECT name, experiment_id FROM experiments WHERE lifecycle_stage = 'active'
            AND experiment_id IN (SELECT experiment_id FROM runs WHERE lifecycle_stage = 'active')
        """
        return dict(map(tuple, self._rows(query)))

    def is_ours(self, experiment: Any) -> bool:
        any_run = f"{_OF_RUNS.format('x.value', 'tags')} {_ACTIVE} AND x.key = :kind"
        query = (
            f"SELECT 1 FROM experiments WHERE experiment_id = :experiment AND EXISTS ({any_run})"
        )
        return bool(self._rows(query, experiment=experiment, kind=KIND))

    def read(self, experiment: Any) -> list[Rows]:
        queries = [
            "SELECT run_uuid, status, start_time FROM runs WHERE ",
            _OF_RUNS.format("x.key, x.value", "params"),
            _OF_RUNS.format("x.key, x.value", "tags"),
            _OF_RUNS.format("x.key, x.step, x.timestamp, x.value, x.is_nan", "metrics"),
        ]
        return [self._rows(query + _ACTIVE, experiment=experiment) for query in queries]


class _Client:
    """For a server, or an `mlruns` folder."""

    def __init__(self, uri: str) -> None:
        from fairsel.store.backends._client import connect  # slow to import

        if uri.startswith("http"):
            check_server(uri)
        with patch.dict(os.environ, MLFLOW_ALLOW_FILE_STORE="true"):
            self._client = connect(uri)

    def experiments(self) -> dict[str, Any]:
        found = {x.name: x.experiment_id for x in self._client.search_experiments()}
        return {
            name: x for name, x in found.items() if self._client.search_runs([x], max_results=1)
        }

    def is_ours(self, experiment: Any) -> bool:
        return bool(self._client.search_runs([experiment], f"tags.`{KIND}` != ''", max_results=1))

    def read(self, experiment: Any) -> list[Rows]:
        page = self._client.search_runs([experiment])
        runs = list(page)
        while page.token:
            page = self._client.search_runs([experiment], page_token=page.token)
            runs += page
        by_id = {run.info.run_id: run.data for run in runs}
        return [
            [(run.info.run_id, run.info.status, run.info.start_time) for run in runs],
            [(run_id, *item) for run_id, data in by_id.items() for item in data.params.items()],
            [(run_id, *item) for run_id, data in by_id.items() for item in data.tags.items()],
            [
                (run_id, key, point.step, point.timestamp, point.value, False)
                for run_id, data in by_id.items()
                for key in data.metrics
                for point in self._client.get_metric_history(run_id, key)
            ],
        ]
