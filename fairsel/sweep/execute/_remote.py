"""The inside of a Ray actor: a supervisor for each sweep, fed from Ray's object store."""

import os
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from tempfile import gettempdir
from typing import Any

import ray
from filelock import FileLock, Timeout

from fairsel.sweep.execute._machine import gpu_variables
from fairsel.sweep.execute._supervisor import Assignment, Report, Supervisor
from fairsel.sweep.execute._worker import Task
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._states import Inputs
from fairsel.sweep.isolate._own_code import Work

ANSWER_SECONDS = 2.5  # after which a worker starts no further task, and reports


class RemoteWorker:
    def __init__(self, gpus: float, most_memory: float | None) -> None:
        self._gpus, self._most_memory = gpus, most_memory
        self._supervisor: Supervisor | None = None
        self._context: Any = None
        self._own_path = list(sys.path)
        self._works: dict[Any, Work] = {}

    def work(self, context: list[Any], tasks: list[Task], settings: dict[str, Any]) -> Report:
        """`settings` has for each a reference to its work, an id of its data, and one to that."""
        supervisor, assignments = self._supervisor_for(*context), []
        for task in tasks:
            work, data_id, data = settings[task.setting]
            if work not in self._works:
                self._works[work] = ray.get(work)
            assignments.append(Assignment(task, self._works[work], data_id, partial(ray.get, data)))
        return supervisor.work(assignments, ANSWER_SECONDS)

    def states(
        self, context: list[Any], names: Collection[str], known: Inputs, outputs: Collection[str]
    ) -> Inputs:
        return self._supervisor_for(*context).states(names, known, outputs)

    def _supervisor_for(self, reference: Any) -> Supervisor:
        if self._supervisor is None or reference != self._context:
            if self._supervisor:
                self._supervisor.close()
            context: SweepContext = ray.get(reference)
            if context.path:  # it tells which packages are installed
                os.chdir(context.folder)
                sys.path[:] = context.path + self._own_path
            variables = context.variables or dict(os.environ)
            gpus = self._gpu_variables(variables)
            os.environ.update(gpus)
            context = context._replace(variables=variables | gpus)
            self._supervisor = Supervisor(context, self._most_memory, catches_output=True)
            self._context, self._works = reference, {}
        return self._supervisor

    def _gpu_variables(self, variables: dict[str, str]) -> dict[str, str]:
        if gpu_variables(0, self._gpus, variables):  # there are several, and they are ours to deal
            return gpu_variables(self._number, self._gpus, variables)
        chosen_by_ray = {k: x for k, x in os.environ.items() if k.endswith("_VISIBLE_DEVICES")}
        return chosen_by_ray if self._gpus else {}

    @cached_property
    def _number(self) -> int:
        """The lowest that no other worker on this machine holds, of any sweep of this user's."""
        for number in count():
            self._lock = FileLock(f"{gettempdir()}/fairsel-{os.getuid()}-worker-{number}.lock")
            with suppress(Timeout):
                self._lock.acquire(blocking=False)
                break
        return number
