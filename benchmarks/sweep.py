"""What a whole sweep costs beside MLflow's own writes, and how it scales with runs and workers."""

import json
import shutil
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

import matplotlib

from benchmarks._harness import DATA_DIR, MAIN_JOB, ROOT, Figure, python, size, sweep
from fairsel.store.backends._client import MlflowClient  # with its telemetry off
from fairsel.sweep import Composer, Options, Session, read_request
from fairsel.sweep.execute._execute import Pool, RunSource, execute
from fairsel.sweep.execute._schedule import Job, Schedule
from fairsel.sweep.execute._worker import Ended, Failure
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._tracker import InputTracker
from fairsel.sweep.plan._plan import Plan, Run, make_plan

SETTINGS = 6  # of the main job: two datasets and three algorithms


def measure(scratch: Path) -> Iterator[Figure]:
    each_write = yield from _main_job(scratch)
    yield from _many_runs(scratch, each_write)
    yield _two_workers()
    yield from _driver()


def _main_job(scratch: Path) -> Generator[Figure, None, float]:
    """The better of two turns counts on each side. Returns the client's seconds for one run."""
    program, runs, turns = str(ROOT / "benchmarks/_write_only.py"), scratch / "runs.json", []
    for turn in range(size(2, 1)):
        ours, theirs = scratch / f"main-{turn}", scratch / f"writing-{turn}"
        # Each turn begins with an empty cache. Matplotlib keeps its own list of the fonts.
        cache = {"XDG_CACHE_HOME": str(ours / "cache"), "MPLCONFIGDIR": matplotlib.get_cachedir()}
        first, again = (sweep(*MAIN_JOB, cwd=ours, **cache).seconds for _ in range(2))
        runs.write_text(json.dumps(_stored_runs(ours)))
        writing = python(program, str(runs), cwd=theirs).seconds
        turns.append((first, again, writing, float((theirs / "each.txt").read_text())))
    first, again, writing, each_write = map(min, zip(*turns, strict=True))
    what = "the main job with its report, from an empty cache ÷ only writing its runs"
    yield _ratio(what, first, writing, 0.45)
    yield _ratio("repeating the finished job ÷ only writing its runs", again, writing, 0.25)
    return each_write


def _stored_runs(folder: Path) -> list[object]:
    client = MlflowClient(f"sqlite:///{folder}/mlflow.db")
    runs = client.search_runs(["1"], "tags.`fairsel.kind` = 'run'")
    return [(r.info.run_name, r.data.tags, r.data.params, r.data.metrics) for r in runs]


def _many_runs(scratch: Path, each_write: float) -> Iterator[Figure]:
    def job(runs: int) -> list[str]:
        return [*MAIN_JOB, f"seed=range({round(runs / SETTINGS)})"]

    small = sweep(*job(size(10_000, 6)), cwd=scratch / "small")
    large = sweep(*job(size(100_000, 60)), cwd=scratch / "large")
    resumed = sweep(*job(size(100_000, 60)), cwd=scratch / "large")
    shutil.rmtree(scratch / "large")  # gigabytes
    yield _ratio("time of 100,000 ÷ 10,000 runs", large.seconds, small.seconds, 11)
    yield _ratio("resuming 100,000 runs ÷ computing them", resumed.seconds, large.seconds, 0.25)
    gigabytes = max(large.megabytes, resumed.megabytes) / 1000
    yield Figure("GB in the driver at 100,000 runs", gigabytes, at_most=1.5)
    further = (large.seconds - small.seconds) / 90_000
    yield Figure(
        "each further run, computed, stored and reported ÷ the client's write of one",
        further / each_write,
        at_most=0.1,
        basis=f"{further * 1000:.2f} and {each_write * 1000:.1f} ms",
    )


def _ratio(what: str, part: float, base: float, at_most: float) -> Figure:
    return Figure(what, part / base, at_most=at_most, basis=f"{part:.1f} and {base:.1f} s")


def _two_workers() -> Figure:
    seconds, warm_up = [], size(20, 1)
    for workers in 1, 2:
        words = ["algorithm._target_=benchmarks._busy.busy", f"seed=range({5 * warm_up})"]
        plan, options = _plan(*words, f"ray.workers={workers}")
        with closing(Session()) as session, session.pool(options, _context, workers) as pool:
            _compute(plan.runs[:warm_up], pool)  # until every worker is up
            began = time.perf_counter()
            _compute(plan.runs[warm_up:], pool)
            seconds.append(time.perf_counter() - began)
    one, two = seconds
    what = "speed of two workers ÷ one, on runs of 0.2 s"
    return Figure(what, one / two, at_least=1.9, basis=f"{one:.1f} and {two:.1f} s")


class _TimedPool:
    """Adds up the seconds that a pool's workers compute."""

    def __init__(self, pool: Pool) -> None:
        self.seconds = 0.0
        self._pool = pool

    def work(self, schedule: Schedule) -> list[tuple[Job, Ended]]:
        results = self._pool.work(schedule)
        self.seconds += sum(ended.seconds for _, ended in results)
        return results


def _driver() -> Iterator[Figure]:
    """A connected driver uses some CPU even at rest. That does not grow with the workers."""
    trials = size("3e9", "1e5")
    warm_up, _ = _plan("dataset=bank", "algorithm=fair", size("trials=2e8", "trials=1e4"))
    plan, options = _plan("dataset=bank", "algorithm=fair", f"trials={trials}", "ray.workers=2")
    with closing(Session()) as session, session.pool(options, _context, 2) as pool:
        _compute(warm_up.runs, pool)
        cpu, rest = time.process_time(), size(5, 0.1)
        time.sleep(rest)
        at_rest = (time.process_time() - cpu) / rest
        timed, began, cpu = _TimedPool(pool), time.perf_counter(), time.process_time()
        _compute(plan.runs, timed)
        whole = time.process_time() - cpu
        for_work = whole - at_rest * (time.perf_counter() - began)
    yield Figure("ms of the driver's CPU for each second at rest", at_rest * 1000)
    yield Figure("ms of it for each second of a worker, rest included", whole / timed.seconds * 1e3)
    yield Figure(
        "cores that one driver could keep busy (worked out)",
        (1 - at_rest) * timed.seconds / for_work,
        at_least=500,
        basis=f"{for_work:.3f} s beyond rest, for {timed.seconds:.0f} s of the workers",
    )


def _context(is_local: bool) -> SweepContext:
    return InputTracker([], [], Path("outputs")).context("timed", is_local)


def _plan(*overrides: str) -> tuple[Plan, Options]:
    request = read_request(overrides, Composer())
    return make_plan(request.recipes, DATA_DIR), request.options


def _compute(runs: list[Run], pool: Pool) -> None:
    for _, result in execute(RunSource(runs), pool):
        if isinstance(result, Failure):
            raise RuntimeError(result.message)
