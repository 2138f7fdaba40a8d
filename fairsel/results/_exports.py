"""What MLflow, Weights & Biases, Optuna and scikit-learn export, without their own bookkeeping."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from fairsel.core import counted
from fairsel.results._roles import plain

# Columns that are added here. No cleaned name starts with a space.
FAILURE, STARTED = " failure", " started"

_UNFINISHED = ("running", "scheduled", "waiting", "pending")
_FAILED = ("failed", "fail", "killed", "crashed", "pruned", "preempted")
_FINISHED = ("finished", "complete", "completed")
_STARTS = ("start_time", "created", "created_at", "datetime_start")
_BOOKKEEPING = (
    "experiment_id artifact_uri end_time duration source_type source_name user notes tags runtime "
    "sweep updated hostname description commit github job_type gpu_count gpu_type timestamp wandb "
    "datetime_complete models"
)
_SPLIT = re.compile(r"split(\d+)_((?:test|train)_.+)")
_MOST_FOLDS = 10  # more splits are taken for repeats of this many


@dataclass
class Export:
    """A row for each run, or for each step of one. A tool may say which columns are which."""

    frame: pd.DataFrame
    tool: str = ""
    params: list[str] = field(default_factory=list)
    metrics: list[str] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)  # each name here, by that in the source
    cautions: list[str] = field(default_factory=list)


def recognized(frame: pd.DataFrame) -> Export:
    """The table as its tool means it. That of no known tool stays as it is."""
    names = set(map(plain, frame))
    if {"config", "summary"} <= set(frame):
        export = _prefixed(_unpacked(frame), "Weights & Biases", "config.", "summary.")
    elif any(map(_SPLIT.fullmatch, frame)):
        return _cross_validation(frame)
    elif "number" in names and any(name.startswith("params_") for name in frame):
        export = _optuna(frame)
    elif any(name.startswith("metrics.") for name in frame):
        export = _prefixed(_without_parents(frame), "MLflow", "params.", "metrics.")
    elif any(name.startswith("summary.") for name in frame):
        export = _prefixed(frame, "Weights & Biases", "config.", "summary.")
    elif {"run_id", "status", "source_type"} <= names:
        export = Export(frame, "MLflow")
    elif {"name", "state"} <= names or "_step" in frame:
        export = Export(frame, "Weights & Biases")
    else:
        export = Export(frame)
    _read_states(export)
    if export.tool:
        _drop_bookkeeping(export)
    return export


def _prefixed(frame: pd.DataFrame, tool: str, of_params: str, of_metrics: str) -> Export:
    """A prefix is dropped, unless two columns would then have one name."""
    frame = frame.rename(columns={"tags.mlflow.runName": "run_name"})
    export, taken = Export(frame, tool), set(frame)
    for prefix, names in ((of_metrics, export.metrics), (of_params, export.params)):
        for name in (name for name in frame if name.startswith(prefix)):
            bare = name.removeprefix(prefix)
            names.append(name if bare in taken else bare)
            export.written[name] = names[-1]
            taken.add(bare)
    export.frame = frame.rename(columns=export.written)
    # MLflow's order changes from one export to the next.
    export.metrics.sort(key=lambda name: ("train" in name.lower(), name))
    export.params.sort()
    return export


def _without_parents(frame: pd.DataFrame) -> pd.DataFrame:
    if {"run_id", "tags.mlflow.parentRunId"} <= set(frame):
        return frame[~frame["run_id"].isin(frame["tags.mlflow.parentRunId"])]
    return frame


def _optuna(frame: pd.DataFrame) -> Export:
    objectives = [name for name in frame if re.fullmatch("value|values_.+", name)]
    export = _prefixed(frame.rename(columns={"number": "trial"}), "Optuna", "params_", "values_")
    extras = {name: name.removeprefix("user_attrs_") for name in frame if "user_attrs_" in name}
    names = {name: bare for name, bare in extras.items() if bare not in export.frame}
    names |= {name: f"value_{name}" for name in export.metrics if name.isdigit()}
    export.frame = export.frame.rename(columns=names)
    export.written = {name: names.get(bare, bare) for name, bare in export.written.items()} | names
    export.metrics = [export.written.get(name, name) for name in objectives]
    export.metrics += [names.get(name, name) for name in extras]
    return export


def _cross_validation(frame: pd.DataFrame) -> Export:
    """A row for each candidate and split. The means and ranks follow from those."""
    params = {x: x.removeprefix("param_") for x in frame if re.match("param_|n_resources$", x)}
    own = [x for x in frame if plain(x) in ("algorithm", "model", "dataset", "dataset_test_size")]
    candidates = frame[[*own, *params]].rename(columns=params)
    by_fold: dict[int, dict[str, pd.Series]] = {}
    for split in filter(None, map(_SPLIT.fullmatch, frame)):
        by_fold.setdefault(int(split[1]), {})[split[2]] = frame[split[0]]
    folds = [candidates.assign(fold=fold, **scores) for fold, scores in by_fold.items()]
    metrics = sorted(next(iter(by_fold.values())), key=lambda name: name.startswith("train"))
    table = pd.concat(folds).sort_index(kind="stable")
    return Export(table, "scikit-learn", list(params.values()), metrics, params)


def held_out_by(folds: int) -> float:
    return 1 / min(max(folds, 2), _MOST_FOLDS)


def _unpacked(frame: pd.DataFrame) -> pd.DataFrame:
    """With a column for each key of the mappings that the API of Weights & Biases gives."""
    parts = [frame.drop(columns=["config", "summary"])]
    for name in ("config", "summary"):
        keys = pd.json_normalize([_mapping(cell) for cell in frame[name]])
        parts.append(keys.set_axis(frame.index).add_prefix(f"{name}."))
    return pd.concat(parts, axis=1)


def _mapping(cell: Any) -> dict[str, Any]:
    """A cell that holds a mapping, or its text as JSON or as Python prints it."""
    if isinstance(cell, str):
        with suppress(ValueError, RecursionError):
            cell = json.loads(cell)
    if isinstance(cell, str):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            cell = ast.literal_eval(re.sub(r"(?<=[ \[])-?(nan|inf)(?=[,}\]])", "None", cell))
    return cell if isinstance(cell, dict) else {}


def _read_states(export: Export) -> None:
    """A run that failed has no value, whatever it logged. One that has not ended is left out."""
    frame = export.frame
    for name in (name for name in frame if plain(name) in ("status", "state")):
        states = frame[name].astype(str).fillna("").str.strip().str.lower()
        if not states.isin([*_FINISHED, *_FAILED, *_UNFINISHED, ""]).all():
            continue
        failures = ("Its state is " + states + ".").where(states.isin(_FAILED), "")
        has_ended = ~states.isin(_UNFINISHED)
        export.frame = frame.drop(columns=name).assign(**{FAILURE: failures})[has_ended]
        if unfinished := int((~has_ended).sum()):
            export.cautions.append(f"Left out {counted(unfinished, 'run')} that had not ended.")
        return


def _drop_bookkeeping(export: Export) -> None:
    frame, logged = export.frame, {*export.params, *export.metrics}
    others = [name for name in frame if name not in logged and name != FAILURE]
    unused = [x for x in others if plain(x) in (*_BOOKKEEPING.split(), *_STARTS)]
    unused += [x for x in frame if re.match(r"_(?!step$)|tags\.mlflow\.|system[/_]", x)]
    for name in (name for name in others if plain(name) in _STARTS):
        times = pd.to_datetime(frame[name], errors="coerce", utc=True, format="ISO8601")
        if times.notna().all():
            frame = frame.assign(**{STARTED: times})
    export.frame = frame.drop(columns=unused)
    export.params = [name for name in export.params if name not in unused]
    export.metrics = [name for name in export.metrics if name not in unused]
