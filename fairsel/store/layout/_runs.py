"""The stored format: how a record is laid out as the tags, params and metrics of an MLflow run."""

import getpass
import hashlib
import json
import math
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Any

import numpy as np

from fairsel.core import FORMAT_VERSION, Curve, Metric, Record, family_of_record, full_names, show
from fairsel.store._sharing import inputs_digest
from fairsel.store._store import Entry
from fairsel.store.layout import _owner
from fairsel.store.layout._entities import Dataset, NewRun, Point
from fairsel.store.layout._names import metric_key, param_key, storable

LONGEST_NAME, LONGEST_PARAM, _LONGEST_ERROR = 250, 6000, 1000
_MOST_PLAIN_METRICS = 6  # that stand for the headline, where a family names none
_MOST_STEPS = 500  # of a history: MLflow's chart draws 320 unless it is asked for more
_MOST_POINTS = 20_000  # in all the histories of one run

KIND = "fairsel.kind"  # "run", "summary" or "aggregate"
CASE = "fairsel.case"  # a hash of the dataset, the algorithm and the readable setting
SETTING = "fairsel.setting"  # a hash of all that decides the result but the seeds
IDENTITY = "fairsel.identity"  # that and the seeds
SWEEPS = "fairsel.sweeps"  # the ids of the sweeps that use the run, with spaces between
INPUTS = "fairsel.inputs"  # a hash of what the run read, if it recorded any
STATE = "fairsel.state"  # such as "current", "superseded" or "stale": see `_tags`
ERROR = "fairsel.error"  # why a run failed
SETTINGS = "fairsel.settings"  # of an aggregate: how many its sweep has
OWNER = "fairsel.owner"  # the process that wrote the run
WRITTEN = "fairsel.written"  # when it began to, in seconds since the epoch
LOOKS = "fairsel.looks"  # of a summary, if `until` took several
RUNS = "fairsel.runs"  # of a summary that has `ABOUT`: a hash of its finished runs' ids
RESULT, ABOUT, QUESTION = "result.json", "about.json", "compare.json"
ALTERNATIVE = "alternative.json"

_USER: dict[str, str] = {}
with suppress(KeyError, OSError):  # a container's user may have no name
    _USER["mlflow.user"] = getpass.getuser()


def finished_run(entry: Entry) -> NewRun:
    return NewRun(
        _name(entry),
        tags=_tags_of_run(entry) | {STATE: "current"},
        params=params_of(entry.record),
        points=list(points_of(entry.record)),
        files={RESULT: entry.record.dumps()},
        dataset=dataset_of(entry.record),
        milliseconds=math.ceil(entry.seconds * 1000),
    )


def failed_run(entry: Entry, traceback: str) -> NewRun:
    return NewRun(
        _name(entry),
        tags=_tags_of_run(entry) | {ERROR: storable(entry.record.failure, _LONGEST_ERROR)},
        params=params_of(entry.record),
        points=[],
        files={RESULT: entry.record.dumps(), "traceback.txt": storable(traceback)},
        status="FAILED",
        dataset=dataset_of(entry.record),
        milliseconds=math.ceil(entry.seconds * 1000),
    )


def _name(entry: Entry) -> str:
    """Short, since the UI cuts off a name's end: `train lr=0.1 seed=3`."""
    name = entry.name.removeprefix("none ") if entry.record.dataset == "none" else entry.name
    return storable(name.replace(" algorithm.", " "), LONGEST_NAME)


def records_in(runs: Mapping[str, NewRun]) -> list[tuple[str, str]]:
    """The run id and the record of each run that has one."""
    return [(run_id, str(run.files[RESULT])) for run_id, run in runs.items() if RESULT in run.files]


def lost_records(count: int) -> str:
    runs = "1 stored run" if count == 1 else f"{count:,} stored runs"
    return f"The {RESULT} of {runs} is missing or damaged: was mlruns/ moved, or left elsewhere?"


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def case_of(record: Record) -> str:
    return digest([*full_names(record), record.setting])


def _tags_of_run(entry: Entry) -> dict[str, str]:
    tags = tags_of("run", str(entry.key), entry.sweep, entry.record.provenance)
    if entry.record.inputs:
        tags[INPUTS] = inputs_digest(entry.record)
    return tags | {SETTING: entry.key.setting, CASE: case_of(entry.record)}


def tags_of(kind: str, identity: str, sweep: str, provenance: dict[str, str]) -> dict[str, str]:
    versions = {k.removeprefix("version."): v for k, v in provenance.items() if "version." in k}
    optional = {
        SWEEPS: sweep,
        "fairsel.data_sha256": provenance.get("data_sha256"),
        "mlflow.source.git.commit": provenance["git_commit"],
    }
    return {
        **_USER,
        KIND: kind,
        IDENTITY: identity,
        OWNER: _owner.me(),
        WRITTEN: f"{time.time():.3f}",
        "fairsel.format_version": str(FORMAT_VERSION),
        "fairsel.versions": " ".join(f"{name}=={version}" for name, version in versions.items()),
        **{tag: value for tag, value in optional.items() if value},
    }


def params_of(record: Record) -> dict[str, str]:
    keys = ("dataset", "algorithm", "setting", "seed", "data_seed", "engine", "trials")
    values = {key: getattr(record, key) for key in keys} | record.params
    return {param_key(key): storable(show(value), LONGEST_PARAM) for key, value in values.items()}


def dataset_of(record: Record) -> Dataset | None:
    """A user's table goes by its file's name. A run on no dataset has none."""
    if record.dataset == "none":
        return None
    path = record.params.get("dataset.path")
    name = PurePath(path).name if isinstance(path, str) else ""
    content = record.provenance.get("data_sha256") or digest(record.dataset)
    return Dataset(storable(name or record.dataset, LONGEST_NAME), content[:8])


def headline_of(record: Record) -> list[Metric]:
    """Its family's headline for this run or, if there is none, its first figures."""
    overall = {m.metric: m for m in record.metrics if not m.group}
    family = family_of_record(record.family)
    names = family.headline_of(overall) if family else []
    declared = [overall[name] for name in names if name in overall]
    return declared or (list(overall.values()) or record.metrics)[:_MOST_PLAIN_METRICS]


def figure_key(metric: str, group: str, figure: str) -> str:
    """The name of a figure that describes a metric.

    >>> figure_key("pick_rate", "", "se"), figure_key("pick_rate", "g1", "mean")
    ('pick_rate.se', 'pick_rate.mean/g1')
    """
    return metric_key(f"{metric}.{figure}", group)


def points_of(record: Record) -> Iterator[Point]:
    """What is undefined is left out. A metric keeps its name, even one that ends in `.se`."""
    values = {metric_key(m.metric, m.group): m.value for m in record.metrics}
    for m in headline_of(record):
        values.setdefault(figure_key(m.metric, m.group, "se"), m.se)
        values.setdefault(figure_key(m.metric, m.group, "exact"), m.exact)
    for curve in record.curves:
        key = metric_key(curve.metric, curve.group)
        values.pop(key, None)
        yield from _history(key, curve, min(_MOST_STEPS, _MOST_POINTS // len(record.curves)))
    yield from ((key, float(value), 0) for key, value in values.items() if math.isfinite(value))


def _history(key: str, curve: Curve, most: int) -> Iterator[Point]:
    """Evenly thinned, with both ends. NaN stays, so that a run that diverged shows no last value.

    MLflow's steps are whole numbers. Any others give way to their places.
    """
    places = np.linspace(0, len(curve.steps) - 1, min(max(most, 2), len(curve.steps))).astype(int)
    are_whole = ((curve.steps % 1 == 0) & (np.abs(curve.steps) < 2**63)).all()
    steps = curve.steps[places].astype(np.int64) if are_whole else places
    return zip([key] * len(places), curve.values[places].tolist(), steps.tolist(), strict=True)
