"""A task, and the computing of one."""

import pickle
import time
import traceback
from collections.abc import Callable, Iterator
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle

from fairsel.core import (
    Attachments,
    BadResultError,
    Experiment,
    Outcome,
    ProgramFailedError,
    masked,
    one_thread,
    run_shard,
    shard_count,
)
from fairsel.sweep._build import Recipe
from fairsel.sweep._faults import explain


class Part(NamedTuple):
    """The tallies of a run's shards from `start` up to `stop`.

    They are merged only if `start` is 0, since any other order of merging could change the last
    bit of a sum. They stay pickled, so that the driver need not open them.
    """

    start: int
    stop: int
    tallies: bytes


class Task(NamedTuple):
    """Tally some shards of a run. The task that comes to hold all of them also measures the run.

    Its `earlier` parts, if it has any, lead from shard 0 to its own first shard.
    """

    run: str  # its name
    setting: str
    seed: int
    data_seed: int
    shards: range
    earlier: tuple[Part, ...]
    allowed_seconds: float


class Failure(NamedTuple):
    message: str
    traceback: str = ""
    is_bad_input: bool = False  # if so, it ends the sweep
    last_lines: tuple[str, ...] = ()  # that a program printed


class Ended(NamedTuple):
    """What came of a task."""

    result: Part | Outcome | Failure
    seconds: float = 0.0
    printed: str = ""
    inputs: dict[str, str] | None = None  # what users' code read
    attached: Attachments | None = None


def timed_out(stack: str = "") -> Failure:
    return Failure("It ran past the timeout, and was stopped.", stack)


def failure_of(error: BaseException, recipe: Recipe) -> Failure:
    """Call it while the error is being handled."""
    if isinstance(error, ProgramFailedError):
        return Failure(str(error), "\n".join(error.last_lines), last_lines=tuple(error.last_lines))
    message = explain(error, recipe.targets)
    return Failure(
        masked(message), masked(traceback.format_exc()), isinstance(error, BadResultError)
    )


class Worker:
    """Computes built-in code in this process.

    It keeps the experiment and the instance of its last task, which the next is likely to need.
    """

    def __init__(self) -> None:
        self._setting = ""
        self._data_seed: int | None = None
        self._experiment: Experiment
        self._instance: Any

    def do(self, task: Task, recipe: Recipe, data: Callable[[], Any]) -> Ended:
        try:
            if task.setting != self._setting:
                with one_thread():
                    self._experiment = recipe.experiment(data())
                self._setting, self._data_seed = task.setting, None
            with one_thread():  # anew, for the libraries that the experiment has just loaded
                began = time.monotonic()
                if task.data_seed != self._data_seed:
                    self._instance = self._experiment.prepare(task.data_seed)
                    self._data_seed = task.data_seed
                result = compute(task, recipe, self._experiment, self._instance)
            return Ended(result, time.monotonic() - began)
        except Exception as error:
            return Ended(failure_of(error, recipe))


def compute(
    task: Task, recipe: Recipe, experiment: Experiment, instance: Any, run_dir: Path | None = None
) -> Part | Outcome:
    def tallies() -> Iterator[Any]:
        for part in task.earlier:
            yield from pickle.loads(part.tallies)
        key = (task.seed, task.data_seed, *recipe.stream_names)
        for index in task.shards:
            yield run_shard(experiment, instance, key, index, run_dir)

    start, stop = task.shards.start, task.shards.stop
    if start > 0 and not task.earlier:
        return Part(start, stop, cloudpickle.dumps(list(tallies())))
    merged = reduce(experiment.merge, tallies())
    if stop < shard_count(experiment):
        return Part(0, stop, cloudpickle.dumps([merged]))
    return experiment.measure(instance, merged)
