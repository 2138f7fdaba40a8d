"""Cut runs into tasks of a measured length, and gather their parts in the order of the shards."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from fairsel.core import Outcome
from fairsel.sweep.execute._worker import Ended, Failure, Part, Task, timed_out
from fairsel.sweep.plan._plan import Run, Setting

_PARTS_TO_MERGE = 64  # of a long run, at a time
_MOST_PARTS_WAITING = 4096  # for an earlier, slower part
# What a shard is taken to cost at least, which bounds the size of a batch.
_LEAST_SECONDS, _LEAST_IN_A_NEW_PROCESS = 0.0002, 0.005


@dataclass(eq=False)
class Job:
    """A task, and what only the driver knows of it."""

    run: Run
    task: Task
    workers_lost: int = 0


@dataclass
class _Progress:
    """A run that has started."""

    run: Run
    handed_out: int = 0  # shards
    tallied: int = 0
    seconds: float = 0.0
    parts: dict[int, Part] = field(default_factory=dict)  # by their first shard

    @property
    def shards(self) -> int:
        return self.run.setting.experiment.shards

    def pop_parts_to_merge(self) -> tuple[Part, ...]:
        """The unbroken parts from shard 0, once they are the whole run or many."""
        chain, stop = [], 0
        while stop in self.parts:
            chain.append(self.parts[stop])
            stop = chain[-1].stop
        if stop < self.shards and len(chain) < _PARTS_TO_MERGE:
            return ()
        return tuple(self.parts.pop(part.start) for part in chain)


class Schedule:
    """The work that remains. A pool takes jobs from it, and each comes back through `finish`."""

    def __init__(
        self, needs: Callable[[Run], bool], timeout: float | None, advance: Callable[[float], None]
    ) -> None:
        self._needs, self._advance = needs, advance
        self._timeout = math.inf if timeout is None else timeout
        self._queued: deque[Run] = deque()
        self._started: dict[Run, _Progress] = {}
        self._cutting: _Progress | None = None  # the run whose shards are being handed out
        self._ready: deque[Job] = deque()  # merges, and jobs that were put back
        self._shard_seconds: dict[Setting, float] = {}
        self.shards_left = 0  # that no worker holds

    def add(self, runs: Iterable[Run]) -> None:
        for run in runs:
            self._queued.append(run)
            self.shards_left += run.setting.experiment.shards

    def is_done(self) -> bool:
        while self._queued and not self._needs(self._queued[0]):
            self.shards_left -= self._queued.popleft().setting.experiment.shards
        return not self._queued and not any(map(self._needs, self._started))

    def needs(self, job: Job) -> bool:
        """False once its run has failed or been dropped."""
        if job.run in self._started and not self._needs(job.run):
            self._close(job.run)
        return job.run in self._started

    def take(self, seconds: float, most_shards: float = math.inf) -> Job | None:
        """The next job, if there is one for now. It has at most about `seconds` of shards.

        Users' code gets one shard at a time, so that what it keeps cannot reach another shard.
        """
        while self._ready:
            job = self._ready.popleft()
            self.shards_left -= len(job.task.shards)
            if self.needs(job):
                return job
        progress = self._run_to_cut()
        if progress is None or len(progress.parts) > _MOST_PARTS_WAITING:
            return None
        fitting = seconds / self._shard_seconds.get(progress.run.setting, math.inf)
        if progress.run.setting.work.code:
            fitting = 1
        start = progress.handed_out
        count = max(int(min(fitting, most_shards, progress.shards - start)), 1)
        progress.handed_out += count
        self.shards_left -= count
        if progress.handed_out == progress.shards:
            self._cutting = None
        return self._job(progress, range(start, start + count))

    def take_batch(self, seconds: float, most_shards: int) -> list[Job]:
        """Jobs for about so long. One that has lost a worker may be the cause, so it goes alone."""
        jobs: list[Job] = []
        while seconds > 0 and most_shards > 0 and (job := self.take(seconds, most_shards)):
            if job.workers_lost and jobs:
                self.put_back([job])
                break
            jobs.append(job)
            shards = max(len(job.task.shards), 1)
            pace = self._shard_seconds.get(job.run.setting, math.inf)  # infinite until it is timed
            seconds -= math.inf if job.workers_lost else pace * shards
            most_shards -= shards
        return jobs

    def put_back(self, jobs: list[Job]) -> None:
        self._ready.extendleft(reversed(jobs))
        self.shards_left += sum(len(job.task.shards) for job in jobs)

    def finish(self, job: Job, ended: Ended) -> Outcome | Failure | None:
        """The result of the job's run, if this ends it."""
        if not self.needs(job):
            return None
        progress, result, shards = self._started[job.run], ended.result, len(job.task.shards)
        if shards and not isinstance(result, Failure):
            self._note_pace(job.run.setting, ended.seconds / shards)
        progress.seconds += ended.seconds
        if progress.seconds > self._timeout:
            result = timed_out()
        if not isinstance(result, Part):
            self._advance(1 - progress.tallied / progress.shards)
            self._close(job.run)
            return result
        progress.tallied += shards
        self._advance(shards / progress.shards)
        progress.parts[result.start] = result
        if earlier := progress.pop_parts_to_merge():
            no_shards = range(earlier[-1].stop, earlier[-1].stop)
            self._ready.append(self._job(progress, no_shards, earlier))
        return None

    def _run_to_cut(self) -> _Progress | None:
        if self._cutting and not self._needs(self._cutting.run):
            self._close(self._cutting.run)
        while self._cutting is None and self._queued:
            run = self._queued.popleft()
            if self._needs(run):
                self._cutting = self._started[run] = _Progress(run)
            else:
                self.shards_left -= run.setting.experiment.shards
        return self._cutting

    def _close(self, run: Run) -> None:
        progress = self._started.pop(run)
        if progress is self._cutting:
            self.shards_left -= progress.shards - progress.handed_out
            self._cutting = None

    def _job(self, progress: _Progress, shards: range, earlier: tuple[Part, ...] = ()) -> Job:
        run, allowed = progress.run, self._timeout - progress.seconds
        return Job(run, Task(run.name, *run.identity, shards, earlier, allowed))

    def _note_pace(self, setting: Setting, seconds: float) -> None:
        """A moving average, which soon forgets the slow first shard of a worker."""
        average = 0.75 * self._shard_seconds.get(setting, seconds) + 0.25 * seconds
        least = _LEAST_IN_A_NEW_PROCESS if setting.work.code else _LEAST_SECONDS
        self._shard_seconds[setting] = max(average, least)
