"""Whatever a run does on a real worker, it costs only itself. All sweeps here share one Ray."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks._memory_store import MemoryStore
from fairsel import InputError
from fairsel.sweep import Checker, Composer, Session, read_request, sweep

pytestmark = pytest.mark.slow

COMPOSER = Composer()
RUNS = 60
CODE = """import ctypes, os, signal, sys, time

def trial(seed):
    {always}
    return seed
"""


@pytest.fixture(scope="module")
def session():
    with closing(Session()) as session:
        yield session


@pytest.fixture
def run(session, own_folder):
    def run(*overrides, always="pass", store=None, session=session):
        (own_folder / "mine.py").write_text(CODE.format(always=always))
        words = ["algorithm._target_=mine.trial", "ray.workers=2"]
        with closing(Checker(isolated=True)) as checker:
            request = read_request([*words, *overrides], COMPOSER, checker=checker)
            return sweep(request, lambda options: store or MemoryStore(), session=session)

    return run


def in_a_batch(statement):
    return f"seed == 20 and ({statement})"


@pytest.mark.parametrize(
    ("statement", "key", "cause"),
    [
        (
            "print('last words', flush=True) or os._exit(3)",
            "timeout=null",
            "exit code 3 (mine.py, line 4)",
        ),
        ("print('last words') or os.kill(os.getpid(), 9)", "timeout=null", "Killed 3 times"),
        ("print('last words') or time.sleep(600)", "timeout=1", "past the timeout"),
        # This holds Python's lock, and no handler of a signal can run.
        ("print('last words', flush=True) or ctypes.PyDLL(None).sleep(600)", "timeout=1", "past"),
        ("any(print('last words' * 10**4) for _ in iter(int, 1))", "timeout=null", "than 1 GB"),
        (
            "print('last words') or [b'x' * 8 * 10**8, time.sleep(600)]",
            "ray.memory_gb=0.6",
            "GB of",
        ),
    ],
    ids=[
        "exits",
        "is killed",
        "hangs",
        "hangs in native code",
        "prints without end",
        "takes memory",
    ],
)
def test_a_poisoned_run_fails_alone_and_leaves_its_output(run, statement, key, cause):
    swept = run(f"seed=range({RUNS})", key, always=in_a_batch(statement))
    (failure,) = swept.results.failures
    assert cause in failure and len(swept.results.records) == RUNS - 1
    assert f"==> {failure.partition(':')[0]} <==\nlast words" in swept.printed
    assert len(swept.printed) < 20_000


def test_built_in_code_is_timed_out_too(session):
    words = ["algorithm=fair", "engine=stream", "trials=1e9", "timeout=0.01", "ray.workers=2"]
    swept = sweep(read_request(words, COMPOSER), lambda options: MemoryStore(), session=session)
    (failure,) = swept.results.failures
    assert "past the timeout" in failure


def test_what_a_run_leaves_running_is_ended(run, look):
    swept = run("seed=0", always="print(os.posix_spawn('/bin/sleep', ['sleep', '600'], {}))")
    (child,) = worker_ids(swept)
    look.until(lambda: look.has_ended(int(child)), seconds=20)


ALARM = (
    "signal.signal(signal.SIGALRM, lambda *_: print('rang')); "
    "signal.setitimer(signal.ITIMER_REAL, 0.01); time.sleep(0.05)"
)


def test_code_may_handle_signals(run):
    swept = run("seed=range(20)", always=ALARM)
    assert not swept.results.failures and len(swept.results.records) == 20
    assert swept.printed.count("rang") == 20


class Watching(MemoryStore):
    """Counts the runs that arrive before the file `woke` exists."""

    early = 0

    def add(self, entries):
        if not Path("woke").exists():
            self.early += len(entries)
        return super().add(entries)


def test_a_slow_run_holds_back_no_other(run):
    store, slow = Watching(), "time.sleep(8), open('woke', 'w').close()"
    swept = run(f"seed=range({RUNS})", always=in_a_batch(slow), store=store)
    assert (store.early, len(swept.results.records)) == (RUNS - 1, RUNS)


def worker_ids(swept):
    return {line for line in swept.printed.splitlines() if line.isdigit()}


def test_actors_serve_the_next_sweep_with_its_code_and_variables(run, session, monkeypatch):
    run("seed=0,1")
    before = list(session._actors.all)
    monkeypatch.setenv("WORD", "edited")
    assert "edited" in run("seed=0,1", always="print(os.environ['WORD'])").printed
    assert session._actors.all == before


def test_workers_take_the_gpus_in_turn(run, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", ",".join(map(str, range(16))))
    first_gpu = "print(os.environ['CUDA_VISIBLE_DEVICES'].split(',')[0]); open(str(seed), 'w')"
    meet = "any(time.sleep(0.01) for _ in iter(lambda: os.access(str(1 - seed), 0), True))"
    assert len(worker_ids(run("seed=0,1", always=f"{first_gpu}; {meet}"))) == 2


def test_a_gpu_that_this_machine_lacks_is_refused(run):
    with pytest.raises(InputError, match="gpus=64, but this machine has"):
        run("ray.gpus=64")


def test_a_thread_may_start_ray_and_the_caller_sees_no_change(run, session):
    session.close()
    before = dict(os.environ), signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(run, "seed=0,1").result()
    assert len(run("seed=0,1").results.records) == 2  # that thread has ended, and Ray has not
    after = dict(os.environ), signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    assert after == before


def demand():
    """The number of actors for which an autoscaler would add nodes."""
    import ray
    from ray.autoscaler.v2.sdk import get_cluster_status

    demands = get_cluster_status(ray.get_runtime_context().gcs_address).resource_demands
    return sum(b.count for kind in demands.ray_task_actor_demand for b in kind.bundles_by_count)


class WatchingDemand(MemoryStore):
    most = 0

    def add(self, entries):
        self.most = max(self.most, demand())
        return super().add(entries)


def test_on_a_ray_of_another_a_long_queue_asks_for_more_and_gives_all_back(
    run, session, look, monkeypatch
):
    run("seed=0")
    import ray

    from fairsel.sweep.execute import _pool

    session._actors.close()  # leaves a running Ray with two free CPUs
    monkeypatch.setattr(_pool, "_SETTLING_SECONDS", 0)
    monkeypatch.setattr(_pool, "_LONG_QUEUE_SECONDS", 1)
    store = WatchingDemand()
    with closing(Session()) as guest:
        words = ("seed=range(60)", "ray.workers=null")
        swept = run(*words, always="time.sleep(0.2)", store=store, session=guest)
    assert len(swept.results.records) == 60 and store.most >= 1
    assert ray.is_initialized()
    look.until(lambda: not demand() and ray.available_resources().get("CPU") == 2, seconds=20)
