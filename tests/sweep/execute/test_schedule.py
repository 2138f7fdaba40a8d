import random
from pathlib import Path

import pytest

from fairsel.core import run_whole
from fairsel.sweep.execute import _schedule
from fairsel.sweep.execute._execute import InlinePool, RunSource, execute
from fairsel.sweep.execute._worker import Ended, Failure, Worker
from fairsel.sweep.inputs._tracker import InputTracker


class Shuffling:
    """A pool whose tasks have any size, end in any order or come back. It can fail one shard."""

    def __init__(self, seed, failing=None):
        self.rng, self.failing = random.Random(seed), failing
        self.worker, self.held, self.taken = Worker(), [], []

    def work(self, schedule):
        while len(self.held) < 5 and (job := schedule.take(1000, self.rng.randint(1, 3))):
            self.held.append(job)
            self.taken.append(job)
        job = self.held.pop(self.rng.randrange(len(self.held)))
        if self.rng.random() < 0.2:
            schedule.put_back([job])
            return []
        if (job.task.seed, job.task.shards.start) == self.failing:
            return [(job, Ended(Failure("broken", "")))]
        ended = self.worker.do(job.task, job.run.setting.recipe, lambda: job.run.setting.data)
        return [(job, ended._replace(seconds=len(job.task.shards)))]  # one second for a shard


SMALL = ("algorithm=fair", "engine=stream", "dataset.sizes=[3000,9000]", "seed=0..2")
CONTEXT = InputTracker([], [], Path("outputs")).context("sweep", is_local=True)
QUICK = ("algorithm=sa", "trials=10")


@pytest.mark.parametrize("order", range(2))
@pytest.mark.slow
def test_the_size_and_order_of_tasks_change_no_bit(plan, order, monkeypatch):
    monkeypatch.setattr(_schedule, "_PARTS_TO_MERGE", 2 + 100 * order)
    runs, progress, pool = plan(*SMALL, "trials=500").runs[:2], [], Shuffling(order)
    ended = dict(execute(RunSource(runs), pool, advance=progress.append))
    for run in runs:
        experiment = run.setting.recipe.experiment(run.setting.data)
        whole = run_whole(experiment, run.seed, run.data_seed, "synthetic_equal", "fair")
        assert repr(ended[run]) == repr(whole)
    assert sum(progress) == pytest.approx(2)
    assert any(job.task.earlier for job in pool.taken)


def test_seeds_of_one_instance_draw_their_own_arrivals(compute):
    records = compute("algorithm=sa", "seed=0..3", "data_seed=0").records
    assert len({tuple(m.value for m in record.metrics[:5]) for record in records}) == 4
    assert len({record.metrics[0].exact for record in records}) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_failed_shard_ends_its_run_alone(plan, seed):
    runs = plan("algorithm=sa", "seed=0..2", "trials=2e6").runs
    ended = dict(execute(RunSource(runs), Shuffling(0, failing=(seed, 0))))
    assert [isinstance(ended[run], Failure) for run in runs] == [s == seed for s in range(3)]


def test_a_huge_run_is_not_listed_in_advance_and_stops_when_it_fails(plan):
    pool = Shuffling(0, failing=(0, 0))
    ((_, result),) = execute(RunSource(plan("algorithm=sa", "trials=1e12").runs), pool)
    assert result.message == "broken"
    assert len(pool.taken) < 50


def test_the_timeout_counts_all_shards_of_a_run(plan):
    runs = plan("algorithm=sa", "trials=1e12").runs + plan(*QUICK).runs
    ended = dict(execute(RunSource(runs), Shuffling(0), timeout=3.5))
    assert "timeout" in ended[runs[0]].message and ended[runs[1]].metrics


class OneAfterAnother(RunSource):
    """Offers a run only once the one before has ended."""

    def __init__(self, runs):
        self.later, self.due = runs[1:], runs[:1]

    def offer(self):
        due, self.due = self.due, []
        return due

    def hear(self, run, result):
        self.due, self.later = self.later[:1], self.later[1:]


class Enough(RunSource):
    """Needs no more runs after three."""

    heard = 0

    def hear(self, run, result):
        self.heard += 1

    def needs(self, run):
        return self.heard < 3


@pytest.mark.parametrize("pool", [lambda: InlinePool(CONTEXT), lambda: Shuffling(0)])
def test_a_source_may_wait_for_results_and_drop_runs(plan, pool):
    runs = plan(*QUICK, "seed=0..9").runs

    def ended(source):
        for run, result in execute(source, pool()):
            source.hear(run, result)
            yield run

    assert list(ended(OneAfterAnother(runs))) == runs
    assert len(list(ended(Enough(runs)))) == 3
