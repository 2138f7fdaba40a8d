"""What a worker does with its tasks, in a Ray actor or in the driver's own process.

It computes built-in code itself. Users' code, and any code that has a limit to keep, runs in a
fresh process, which it watches and can stop.
"""

import os
import shutil
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from tempfile import gettempdir
from typing import Any, NamedTuple

from fairsel.sweep._faults import place_in_stack
from fairsel.sweep._installed import PACKAGE, STDLIB, library_folders
from fairsel.sweep.execute._fresh_run import Finished, Place, run_task
from fairsel.sweep.execute._machine import memory_in_use, usable_cpus, usable_memory
from fairsel.sweep.execute._worker import Ended, Failure, Task, Worker, timed_out
from fairsel.sweep.inputs._collect import Collector, InputConflictError
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._project import folder_with
from fairsel.sweep.inputs._states import Inputs, States
from fairsel.sweep.inputs._trace import TraceSetup
from fairsel.sweep.isolate._fork_server import ChildDiedError, ForkServer, Setup, take_server
from fairsel.sweep.isolate._own_code import Work

ATTEMPTS = 3  # for a task whose process is killed from outside
BUILDING_SECONDS = 60  # allowed beyond the timeout for imports and for building an experiment
_WATCH_SECONDS = 0.1
_MOST_PRINTED = 10**9  # bytes, by one task
_NEARLY_FULL = 0.9  # of the memory; Ray starts to kill processes at 0.95


class Assignment(NamedTuple):
    """A task with what it needs. Equal `data_id`s mean the same data."""

    task: Task
    work: Work
    data_id: int
    data: Callable[[], Any]


class Report(NamedTuple):
    """What has become of a worker's tasks, in order. It has dropped those that it did not start."""

    ended: list[Ended]
    running_seconds: float | None  # of the task after those, if that is under way


@dataclass
class _Running:
    assignment: Assignment
    attempt: int
    since: float
    since_ns: int  # by the clock that dates files


class Supervisor:
    """Serves one sweep. `most_memory` is in bytes."""

    def __init__(
        self, context: SweepContext, most_memory: float | None, catches_output: bool
    ) -> None:
        self._most_memory, self._catches_output = most_memory, catches_output
        self._variables = context.variables or dict(os.environ)
        folder = context.folder if os.path.isdir(context.folder) else os.getcwd()
        if context.project:
            folder = folder_with(context.project, context.folder)
        run_folders = os.path.join(folder, context.run_folders)
        self._place = Place(folder, context.path or sys.path, run_folders)
        self._ledger = os.path.join(gettempdir(), context.ledger_name)
        self._states = States(folder, self._variables)
        self._collector = Collector(context, self._states, self._ledger, run_folders)
        self._worker = Worker()
        self._server: ForkServer | None = None
        self._running: _Running | None = None
        self._trace: TraceSetup | None = None  # of the latest task

    def work(self, assignments: Sequence[Assignment], seconds: float) -> Report:
        """Go on with the running task, and then with these, for about so long."""
        waiting, ended = deque(assignments), list[Ended]()
        deadline = time.monotonic() + seconds
        while (self._running or waiting) and time.monotonic() < deadline:
            if self._running:
                ended += filter(None, [self._watch(self._running)])
            elif self._needs_own_process(assignment := waiting.popleft()):
                self._start(assignment, attempt=1)
            else:
                task, work, _, data = assignment
                ended.append(self._worker.do(task, work.recipe, data))
        return Report(ended, time.monotonic() - self._running.since if self._running else None)

    def states(self, names: Collection[str], known: Inputs, outputs: Collection[str]) -> Inputs:
        """The states of some inputs on this machine."""
        return self._states.of_all(names, known, outputs)

    def close(self) -> None:
        if self._server:
            self._server.release()
        self._server = self._running = None
        self._remove_side_files()

    def _remove_side_files(self) -> None:
        """Or the next run would take them for its own."""
        if trace := self._trace:
            shutil.rmtree(trace.mlflow_folder, ignore_errors=True)
            with suppress(FileNotFoundError):
                os.unlink(trace.side_file)

    def _needs_own_process(self, assignment: Assignment) -> bool:
        has_limit = self._most_memory or assignment.task.allowed_seconds < float("inf")
        return bool(assignment.work.code or has_limit)

    def _start(self, assignment: Assignment, attempt: int) -> None:
        task, work, data_id, data = assignment
        preloaded = (run_task.__module__, *(work.code.preloaded if work.code else ()))
        if self._server is None or self._server.libraries != preloaded:
            self.close()
            self._server = take_server(Setup(preloaded, self._variables, self._catches_output))
        server, is_last = self._server, work.code is not None and not work.code.is_self_contained
        if is_last:
            server.renew_child()
        libraries = library_folders()
        self._remove_side_files()
        trace = self._trace = TraceSetup(
            task.run,
            self._ledger,
            (*libraries, f"{STDLIB}/", f"{PACKAGE}/"),
            tuple(
                x + name for x in libraries for name in (work.code.packages if work.code else ())
            ),
            f"{self._ledger}.{os.getpid()}",
            work.recipe.is_program,
        )
        shared = server.share(task.setting, lambda: work), server.share(data_id, data)
        self._running = _Running(assignment, attempt, time.monotonic(), time.time_ns())
        server.send(run_task, task, *shared, self._place, trace, is_last, is_last=is_last)

    def _watch(self, running: _Running) -> Ended | None:
        """Wait a moment for the end of the running task."""
        assert self._server
        server, (task, work, *_) = self._server, running.assignment
        try:
            if answer := server.receive(_WATCH_SECONDS):
                self._running = None
                return self._with_inputs(running, answer.value)._replace(
                    printed=server.output.take()
                )
            if (stopped := self._passed_limit(running, server)) is None:
                return None
            failure = stopped(f"It was stopped here:\n{server.stack()}")
        except ChildDiedError as death:
            if death.signal in (signal.SIGKILL, signal.SIGTERM) and running.attempt < ATTEMPTS:
                self.close()
                self._start(running.assignment, running.attempt + 1)
                return None
            times = f" {ATTEMPTS} times" if running.attempt == ATTEMPTS else ""
            place = place_in_stack(death.stack, work.recipe.targets)
            failure = Failure(f"{death}{times}{place}", death.stack)
        printed = server.output.take()
        self.close()
        self._collector.end(task.run)
        return Ended(failure, time.monotonic() - running.since, printed)

    def _with_inputs(self, running: _Running, finished: Finished) -> Ended:
        ended, touched, packages = finished
        task, work, *_ = running.assignment
        try:
            if work.code is None:
                return ended
            code = {module.file for module in work.code.modules.values()}
            inputs = self._collector.inputs(
                task.run, touched, running.since_ns, work.named_paths, code
            )
            return ended._replace(inputs=inputs | self._collector.versions(packages))
        except InputConflictError as conflict:
            error = ended.result.traceback if isinstance(ended.result, Failure) else ""
            return ended._replace(result=Failure(str(conflict), error))
        finally:
            if touched.written:
                self._collector.end(task.run)

    def _passed_limit(
        self, running: _Running, server: ForkServer
    ) -> Callable[[str], Failure] | None:
        """The failure, once it is given the stack."""
        since = server.started_at or running.since + BUILDING_SECONDS
        if time.monotonic() - since > running.assignment.task.allowed_seconds:
            return timed_out
        if server.output.trim() > _MOST_PRINTED:
            return partial(Failure, "It printed more than 1 GB, and was stopped.")
        if self._catches_output and (memory := self._too_much_memory(server)):
            return partial(Failure, f"It took {memory / 1e9:.1f} GB of memory, and was stopped.")
        return None

    def _too_much_memory(self, server: ForkServer) -> int | None:
        """Without a stated limit, a run may pass its share until the machine is nearly full."""
        most = self._most_memory
        if most is None:
            if memory_in_use() < _NEARLY_FULL * usable_memory():
                return None
            most = usable_memory() / (usable_cpus() + 1)
        memory = server.memory()
        return memory if memory > most else None
