"""What a worker does with a task, in a Ray actor or in the driver's own process."""

import pickle
import time
import traceback
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, NamedTuple

import cloudpickle

from fairsel.core._checks import BadResultError
from fairsel.core._family import Experiment
from fairsel.core._metric import Outcome
from fairsel.core._shards import one_thread, run_shard, shard_count
from fairsel.sweep._blame import explain
from fairsel.sweep._build import Recipe, unsealed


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

    setting: str
    recipe: Recipe
    seed: int
    data_seed: int
    shards: range
    earlier: tuple[Part, ...]
    allowed_seconds: float


class Failure(NamedTuple):
    message: str
    traceback: str
    is_bad_input: bool = False  # if so, it ends the sweep


class Ended(NamedTuple):
    """What came of a task."""

    result: Part | Outcome | Failure
    seconds: float = 0.0
    printed: str = ""


def timed_out(stack: str = "") -> Failure:
    return Failure("It ran past the timeout, and was stopped.", stack)


class Worker:
    """Keeps the experiment and the instance of its last task, which the next is likely to need."""

    def __init__(self) -> None:
        self.computing_since: float | None = None  # building an experiment does not count
        self._setting = ""
        self._data_seed: int | None = None
        self._experiment: Experiment
        self._instance: Any

    def do(self, task: Task, data: Callable[[], Any]) -> Ended:
        try:
            if task.setting != self._setting:
                with one_thread():
                    self._experiment = task.recipe.experiment(unsealed(data()))
                self._setting, self._data_seed = task.setting, None
            with one_thread():  # anew, for the libraries that the experiment has just loaded
                began = self.computing_since = time.monotonic()
                result = self._compute(task)
            return Ended(result, time.monotonic() - began)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # `sys.exit` too
            message = explain(error, task.recipe.targets)
            is_bad_input = isinstance(error, BadResultError)
            return Ended(Failure(message, traceback.format_exc(), is_bad_input))
        finally:
            self.computing_since = None

    def _compute(self, task: Task) -> Part | Outcome:
        if task.data_seed != self._data_seed:
            self._instance = self._experiment.prepare(task.data_seed)
            self._data_seed = task.data_seed
        start, stop = task.shards.start, task.shards.stop
        if start > 0 and not task.earlier:
            return Part(start, stop, cloudpickle.dumps(list(self._tallies(task))))
        merged = reduce(self._experiment.merge, self._tallies(task))
        if stop < shard_count(self._experiment):
            return Part(0, stop, cloudpickle.dumps([merged]))
        return self._experiment.measure(self._instance, merged)

    def _tallies(self, task: Task) -> Iterator[Any]:
        for part in task.earlier:
            yield from pickle.loads(part.tallies)
        key = (task.seed, task.data_seed, *task.recipe.stream_names)
        for index in task.shards:
            yield run_shard(self._experiment, self._instance, key, index)
