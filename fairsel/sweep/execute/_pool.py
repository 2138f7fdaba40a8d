"""Keep Ray actors busy with one sweep's jobs, whichever of them come, go or die.

Ray's own retries are not used: they wait for the lost actor's place, which a lost node never gives
back, while another actor could do the work.
"""

import math
import time
from collections.abc import Callable, Collection
from typing import Any

import ray
from ray.exceptions import OutOfMemoryError, RayError

from fairsel.core import InputError, listed, log
from fairsel.sweep.execute._actors import Actor, Actors
from fairsel.sweep.execute._schedule import Job, Schedule
from fairsel.sweep.execute._supervisor import ATTEMPTS, Report
from fairsel.sweep.execute._worker import Ended, Failure
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._states import Inputs
from fairsel.sweep.isolate._sealed import sealed
from fairsel.sweep.plan._plan import Setting

_BATCH_SECONDS = 2  # of work, in one call
_WAIT_SECONDS = 0.25
_SETTLING_SECONDS = 5  # before the pace of a sweep is judged
_LONG_QUEUE_SECONDS = 30  # more work than this is worth asking an autoscaler for nodes
_PATIENCE_SECONDS = 20
_LONG_SECONDS = 60  # a task that takes longer is named, since it may hang
_WAITING = "Waiting for a free CPU in the Ray cluster, or what else a run needs."

Results = list[tuple[Job, Ended]]


class RayPool:
    """`workers=None` follows the size of the cluster and, if `elastic`, asks it to grow."""

    def __init__(
        self,
        actors: Actors,
        context: Callable[[], SweepContext],
        workers: int | None,
        elastic: bool = False,
    ) -> None:
        self._actors, self._workers, self._elastic = actors, workers, elastic
        self._make_context = context
        self._stored: dict[Any, Any] = {}  # in Ray's object store, which each node reads once
        self._said: set[str] = set()
        self._failed_starts = self._shards_done = 0
        self._began = time.monotonic()
        self._next_look = 0.0

    def close(self) -> None:
        """End the actors that are still busy. The others can serve another sweep."""
        for actor in [actor for actor in self._actors.all if actor.jobs]:
            self._actors.end(actor)
        # A later Ray gives out the same ids, so no reference may outlive this one.
        self._stored.clear()

    def work(self, schedule: Schedule) -> Results:
        if time.monotonic() > self._next_look:
            self._next_look = time.monotonic() + 1
            self._resize(schedule)
        self._hand_out(schedule)
        calls = {actor.call: actor for actor in self._actors.all if actor.call is not None}
        if not calls:
            self._next_look = 0.0
            return []
        answered, _ = ray.wait(list(calls), timeout=_WAIT_SECONDS)
        if answered and len(calls) > 1:
            answered, _ = ray.wait(list(calls), num_returns=len(calls), timeout=0)
        results = [each for call in answered for each in self._receive(calls[call], schedule)]
        if len(results) > 1:  # so that the actors work while these are recorded
            self._hand_out(schedule)
        return results

    def states(self, names: Collection[str], known: Inputs, outputs: Collection[str]) -> Inputs:
        """The states of some inputs on one of the cluster's nodes."""
        self._actors.resize(max(len(self._actors.all), 1))
        context = [ray.put(self._make_context())]
        call = self._actors.all[0].handle.call.remote("states", context, names, known, outputs)
        while not ray.wait([call], timeout=_PATIENCE_SECONDS)[0]:
            self._warn_once(_WAITING)
        try:
            return ray.get(call)
        except RayError as error:
            raise _cannot_start(error) from error

    def _context(self) -> list[Any]:
        """In a list, or Ray would fetch it for every call."""
        if SweepContext not in self._stored:
            self._stored[SweepContext] = ray.put(self._make_context())
        return [self._stored[SweepContext]]

    def _resize(self, schedule: Schedule) -> None:
        actors = self._actors.all
        started = sum(actor.has_started for actor in actors)
        count = self._workers or max(self._actors.capacity(), 1)
        if self._elastic and self._workers is None and self._queue_is_long(schedule):
            count = max(count, 2 * started)  # an autoscaler sees the actors that wait for a CPU
        useful = max(sum(bool(actor.jobs) for actor in actors) + schedule.shards_left, 1)
        self._actors.resize(min(count, useful))
        if self._elastic:
            for actor in [actor for actor in actors if actor.call is None and not actor.jobs]:
                if len(actors) > useful and time.monotonic() - actor.called_at > _LONG_SECONDS:
                    self._actors.end(actor)
        if not started and not self._shards_done and self._age() > _PATIENCE_SECONDS:
            self._warn_once(_WAITING)

    def _age(self) -> float:
        return time.monotonic() - self._began

    def _queue_is_long(self, schedule: Schedule) -> bool:
        seconds_left = schedule.shards_left * self._age() / max(self._shards_done, 1)
        return self._age() > _SETTLING_SECONDS and seconds_left > _LONG_QUEUE_SECONDS

    def _hand_out(self, schedule: Schedule) -> None:
        """Each free actor gets a batch, or is asked again about the task that it is running."""
        for actor in [actor for actor in self._actors.all if actor.call is None]:
            # Near the end the batches are smaller, so that all actors finish together.
            share = math.ceil(schedule.shards_left / (2 * len(self._actors.all)))
            jobs = [] if actor.jobs else schedule.take_batch(_BATCH_SECONDS, max(share, 1))
            actor.jobs.extend(jobs)
            if actor.jobs:
                settings = {s.identity: self._references(s) for s in {j.run.setting for j in jobs}}
                tasks = [job.task for job in jobs]
                actor.call = actor.handle.call.remote("work", self._context(), tasks, settings)
                actor.called_at = time.monotonic()

    def _references(self, setting: Setting) -> tuple[Any, int, Any]:
        data, has_own_code = setting.data, setting.work.code is not None
        key = id(data), has_own_code
        if key not in self._stored:  # an actor must not open what may hold users' objects
            self._stored[key] = ray.put(sealed(data) if has_own_code else data)
        if setting not in self._stored:
            self._stored[setting] = ray.put(setting.work)
        return self._stored[setting], id(data), self._stored[key]

    def _receive(self, actor: Actor, schedule: Schedule) -> Results:
        try:
            report: Report = ray.get(actor.call)
        except RayError as error:
            self._replace(actor)
            if actor.has_started:
                return self._after_death(list(actor.jobs), error, schedule)
            self._failed_starts += 1
            if self._failed_starts >= ATTEMPTS * (len(self._actors.all) + 1):
                raise _cannot_start(error) from error
            return []
        actor.call = None
        if not actor.has_started:
            actor.has_started, self._failed_starts = True, 0
            return []
        results = [(actor.jobs.popleft(), ended) for ended in report.ended]
        self._shards_done += sum(len(job.task.shards) for job, _ in results)
        running = [] if report.running_seconds is None else [actor.jobs.popleft()]
        schedule.put_back(list(actor.jobs))
        actor.jobs.clear()
        actor.jobs.extend(running)
        if running and not schedule.needs(running[0]):
            self._replace(actor)
        elif (report.running_seconds or 0) > _LONG_SECONDS:
            self._warn_once(
                f"Still computing a shard of {running[0].run.setting.recipe.name} after "
                f"{_LONG_SECONDS} s. Ctrl-C stops the sweep and keeps the finished runs."
            )
        return results

    def _replace(self, actor: Actor) -> None:
        self._actors.end(actor)
        self._next_look = 0.0

    def _after_death(self, jobs: list[Job], error: RayError, schedule: Schedule) -> Results:
        """Any of its jobs may be the cause. Each is tried alone, and so can fail only itself."""
        for job in jobs:
            job.workers_lost += 1
        if len(jobs) == 1 and jobs[0].workers_lost >= ATTEMPTS:
            how = "ran out of memory" if isinstance(error, OutOfMemoryError) else "died"
            return [(jobs[0], Ended(Failure(f"Its worker {how} {ATTEMPTS} times.", str(error))))]
        names = listed(dict.fromkeys(job.run.setting.recipe.name for job in jobs), most=3)
        self._warn_once(f"A worker was lost during {names}. Its work goes to another.")
        schedule.put_back(jobs)
        return []

    def _warn_once(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            log.warning(line)


def _cannot_start(error: RayError) -> InputError:
    cause = str(getattr(error, "cause", None) or error).strip().splitlines()[0]
    return InputError(f"Ray workers cannot start. Do they have the dependencies? {cause}")
