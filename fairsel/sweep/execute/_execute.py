"""The loop that takes runs from a source, has a pool compute them, and yields their results."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from fairsel.core import Outcome
from fairsel.sweep.execute._schedule import Job, Schedule
from fairsel.sweep.execute._supervisor import Assignment, Supervisor
from fairsel.sweep.execute._worker import Ended, Failure
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.plan._plan import Run

_INLINE_SECONDS = 0.2  # of work, between two calls of `tick`


class RunSource:
    """The runs to compute. This one offers a fixed list, and a subclass may go by the results."""

    def __init__(self, runs: Iterable[Run] = ()) -> None:
        self._runs = list(runs)

    def offer(self) -> Iterable[Run]:
        """Runs that have not been offered before, if there are any yet.

        It is asked again and again. The work ends when it offers nothing and no run that it
        needs is unfinished.
        """
        runs, self._runs = self._runs, []
        return runs

    def needs(self, run: Run) -> bool:
        """False drops an offered run for good, even one under way. It is then never yielded."""
        return True


class Pool(Protocol):
    def work(self, schedule: Schedule) -> list[tuple[Job, Ended]]:
        """Take what jobs there is room for, and return those that end within a moment."""


class InlinePool:
    """Computes one job at a time, without Ray. Runs share this process's terminal."""

    def __init__(self, context: SweepContext) -> None:
        self._supervisor = Supervisor(context, most_memory=None, catches_output=False)
        self._job: Job | None = None

    def work(self, schedule: Schedule) -> list[tuple[Job, Ended]]:
        assignments = []
        if self._job is None:
            if (job := schedule.take(_INLINE_SECONDS)) is None:
                return []
            self._job, setting = job, job.run.setting
            assignments = [
                Assignment(job.task, setting.work, id(setting.data), lambda: setting.data)
            ]
        report = self._supervisor.work(assignments, _INLINE_SECONDS)
        if not report.ended:
            return []
        job, self._job = self._job, None
        return [(job, report.ended[0])]

    def close(self) -> None:
        self._supervisor.close()


def execute(
    source: RunSource,
    pool: Pool,
    *,
    timeout: float | None = None,
    advance: Callable[[float], None] = lambda runs: None,
    tick: Callable[[], None] = lambda: None,
    review: Callable[[Run, Ended], Ended] = lambda run, ended: ended,
) -> Iterator[tuple[Run, Outcome | Failure]]:
    """Each run as it ends.

    `timeout` is the seconds that a run may compute, over all its shards. `advance` is told how many
    runs' worth of shards have just been done. `tick` is called several times a second, unless a
    shard in this process takes longer. `review` sees the end of each task first, and may change it.
    """
    schedule = Schedule(source.needs, timeout, advance)
    while True:
        schedule.add(source.offer())
        if schedule.is_done():
            return
        for job, ended in pool.work(schedule):
            result = schedule.finish(job, review(job.run, ended))
            if result is not None:
                yield job.run, result
        tick()
