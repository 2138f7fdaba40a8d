"""One task in a fresh process: the part that runs inside it."""

import os
import re
import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from fairsel.core import Outcome, family_named, masked_output
from fairsel.sweep._build import Recipe, locate, targets
from fairsel.sweep._faults import users_targets
from fairsel.sweep.execute._attach import attachments_of
from fairsel.sweep.execute._logged import Logged, end_mlflow_runs
from fairsel.sweep.execute._worker import Ended, Task, compute, failure_of
from fairsel.sweep.inputs._trace import Touched, TraceSetup, end_trace, start_trace
from fairsel.sweep.isolate._own_code import Work
from fairsel.sweep.isolate._sealed import Written
from fairsel.sweep.isolate._seeding import derived_seed, seed_process
from fairsel.sweep.isolate._server import preloaded_packages, say_started, shared_value
from fairsel.sweep.isolate._snapshot import Snapshot, imported_anew


class Place(NamedTuple):
    """Where a run works."""

    folder: str
    path: list[str]  # for `sys.path`
    run_folders: str  # holds each `run_dir`


class Finished(NamedTuple):
    ended: Ended
    touched: Touched
    packages: set[str]  # all that were imported


def run_task(
    task: Task, work: Written, data: Written, place: Place, trace: TraceSetup, is_last: bool
) -> Finished:
    os.chdir(place.folder)
    sys.path[:] = place.path
    opened: Work = shared_value(work)
    modules, known = opened.code.modules if opened.code else {}, len(sys.modules)
    start_trace(trace)
    if is_last:  # the modules stay, for the threads and exit handlers that the run may leave
        Snapshot(modules).install()
        ended = _compute(task, opened, data, place, trace.mlflow_folder)
    else:
        with imported_anew(modules):
            ended = _compute(task, opened, data, place, trace.mlflow_folder)
    touched = end_trace()
    os.chdir(place.folder)
    if trace.is_program:  # what this process has imported is not the program's
        return Finished(ended, touched, set())
    new = list(islice(reversed(sys.modules), max(len(sys.modules) - known, 0)))
    for name in new:  # a module that is imported by a computed name is read like any other file
        file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
        if isinstance(file, str) and not file.startswith(trace.libraries):
            touched.read.setdefault(os.path.abspath(file), time.time_ns())
    packages = {name.partition(".")[0] for name in new} | preloaded_packages if is_last else set()
    return Finished(ended, touched, packages)


@masked_output()
def _compute(task: Task, work: Work, data: Written, place: Place, mlflow_folder: str) -> Ended:
    recipe, run_dir = work.recipe, None
    recipe.remember_secrets()
    try:
        if work.code and work.code.modules:
            seed_process(0)  # what a module draws as it is imported is the same in every run
        _import_targets(recipe)
        opened = shared_value(data)
        seed_process(task.seed)
        experiment = recipe.experiment(opened)
        if task.shards.start:
            seed_process(derived_seed(task.seed, task.shards.start))
        if getattr(experiment, "takes_run_dir", False):
            run_dir = _new_run_dir(task, place)
        if task.allowed_seconds < float("inf"):
            say_started()
        began = time.monotonic()
        result = compute(task, recipe, experiment, experiment.prepare(task.data_seed), run_dir)
        ended = Ended(result, time.monotonic() - began)
    except BaseException as error:  # `sys.exit` too
        with suppress(OSError):
            os.chdir(place.folder)  # so that its file is named as the user knows it
        ended = Ended(failure_of(error, recipe))
    logged = None
    if os.path.lexists(mlflow_folder):
        end_mlflow_runs()
        logged = Logged(mlflow_folder)
        if logged.has_artifacts():
            run_dir = run_dir or _new_run_dir(task, place)
            logged.move_artifacts(run_dir)
    return _with_attachments(ended, run_dir, logged) if run_dir or logged else ended


def _with_attachments(ended: Ended, run_dir: Path | None, logged: Logged | None) -> Ended:
    """A folder in which the run has left nothing is removed."""
    ended = ended._replace(attached=attachments_of(run_dir, logged))
    if run_dir:
        with suppress(OSError):
            run_dir.rmdir()
        if isinstance(result := ended.result, Outcome) and run_dir.exists():
            details = result.details | {"run_dir": str(run_dir)}
            return ended._replace(result=replace(result, details=details))
    return ended


def _import_targets(recipe: Recipe) -> None:
    """All that building its experiment would import. A function's loader has done its work."""
    family_named(recipe.family)
    dataset = {} if recipe.dataset_config.get("_plain_loader_") else recipe.dataset_config
    for target in users_targets(targets([dataset, recipe.algorithm_config])):
        locate(target)


def _new_run_dir(task: Task, place: Place) -> Path:
    os.makedirs(place.run_folders, exist_ok=True)
    name = re.sub(r"[^\w.=-]+", "_", task.run.removeprefix("none ").replace("algorithm.", ""))
    return Path(mkdtemp(prefix=f"{name[-60:]}_", dir=place.run_folders))
