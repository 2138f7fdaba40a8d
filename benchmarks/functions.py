"""What a run of a plain function costs, beside Optuna and Ray Tune."""

import json
import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks._harness import ROOT, Figure, python, size


def measure(scratch: Path) -> Iterator[Figure]:
    """Each tool has a process and a folder of its own."""
    timed = {}
    for name in _JOBS:
        start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import {__name__} as m"
        python("-c", f"{start}; m.time_job({name!r})", cwd=scratch / name)
        timed |= json.loads((scratch / name / "seconds.json").read_text())
    for rival in "Optuna", "Ray Tune":
        basis = f"{timed[rival] * 1000:.1f} and {timed['fairsel'] * 1000:.2f} ms"
        what = f"each further empty run, {rival} ÷ fairsel"
        yield Figure(what, timed[rival] / timed["fairsel"], at_least=10, basis=basis)
    yield Figure("ms for each further run that imports a library", timed["forked"] * 1000)
    reads, swept, resumed = (timed[key] for key in ("reads", "swept reads", "resumed reads"))
    what = "20 runs that each read 10,000 files ÷ their reads alone"
    yield Figure(what, swept / reads, at_most=1.5, basis=f"{swept:.2f} and {reads:.2f} s")
    yield Figure("resuming them ÷ their reads alone", resumed / reads, basis=f"{resumed:.2f} s")
    first, second, one, two = (timed[key] for key in ("first", "second", "one", "two"))
    what = "second ÷ first fairsel.run of 100 empty runs"
    yield Figure(what, second / first, at_most=0.2, basis=f"{second:.2f} and {first:.1f} s")
    what = "speed of two workers ÷ one, on runs of 0.2 s"
    yield Figure(what, one / two, at_least=1.9, basis=f"{one:.1f} and {two:.1f} s")


def time_job(name: str) -> None:
    Path("seconds.json").write_text(json.dumps(_JOBS[name]()))


def _seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def _each_further(sweep: Callable[[int], object], few: int, many: int) -> float:
    """The seconds that one more run adds, after a sweep that warms up."""
    sweep(few)
    short, long = _seconds(lambda: sweep(few)), _seconds(lambda: sweep(many))
    return (long - short) / (many - few)


def _fairsel() -> dict[str, float]:
    import fairsel

    def empty(seed: int) -> float:
        return 0.0

    def imports(seed: int) -> float:
        return math.tau

    def busy(seed: int) -> float:
        began = time.thread_time()
        while time.thread_time() - began < 0.2:
            math.factorial(500)
        return 0.0

    def sweep(runs: int, function: Callable[[int], float] = empty, workers: int = 2) -> None:
        keys = {"ray": {"workers": size(workers, 0)}, "resume": False, "report": False}
        fairsel.run(algorithm=function, seed=range(runs), **keys)

    runs = size(100, 2)
    timed = {"first": _seconds(lambda: sweep(runs)), "second": _seconds(lambda: sweep(runs))}
    timed["fairsel"] = _each_further(sweep, runs, size(5100, 4))
    timed["forked"] = _each_further(partial(sweep, function=imports), runs, size(1100, 4))
    for name, workers in ("two", 2), ("one", 1):
        sweep(2 * workers, busy, workers)  # until every worker is up, with its imports
        timed[name] = _seconds(partial(sweep, runs, busy, workers))
    return timed | _many_files()


def _many_files() -> dict[str, float]:
    """On one worker, as the reads alone are on one core. Ray is running already."""
    import fairsel

    def read_all(seed: int) -> int:
        total = 0
        for name in os.listdir("files"):
            with open(f"files/{name}") as file:
                total += len(file.read())
        return total

    def sweep(seeds: range) -> None:
        fairsel.run(algorithm=read_all, seed=seeds, ray={"workers": size(1, 0)}, report=False)

    Path("files").mkdir()
    sweep(range(100, 102))
    for number in range(size(10_000, 10)):
        Path(f"files/{number}.txt").write_text(f"{number}\n" * 200)
    seeds = range(size(20, 2))
    return {
        "reads": _seconds(lambda: list(map(read_all, seeds))),
        "swept reads": _seconds(lambda: sweep(seeds)),
        "resumed reads": _seconds(lambda: sweep(seeds)),
    }


def _optuna() -> dict[str, float]:
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)

    def empty(trial: optuna.Trial) -> float:
        trial.suggest_int("seed", 0, 10**6)
        return 0.0

    def sweep(runs: int) -> None:
        sampler = optuna.samplers.RandomSampler(0)
        optuna.create_study(storage="sqlite:///optuna.db", sampler=sampler).optimize(empty, runs)

    return {"Optuna": _each_further(sweep, size(20, 1), size(320, 2))}


def _tune() -> dict[str, float]:
    from fairsel.sweep.execute._local import LocalRay

    os.environ["TUNE_DISABLE_AUTO_CALLBACK_LOGGERS"] = "1"
    with ExitStack() as stack:
        local = LocalRay(2, then=lambda: None)  # it stays on loopback
        stack.callback(local.stop)
        local.wait()
        from ray import tune

        def sweep(runs: int) -> None:
            results = tune.Tuner(
                lambda config: {"value": 0.0},
                param_space={"seed": tune.grid_search(list(range(runs)))},
                tune_config=tune.TuneConfig(reuse_actors=True),
                run_config=tune.RunConfig(storage_path=str(Path.cwd()), verbose=0),
            ).fit()
            if results.errors:
                raise results.errors[0]

        return {"Ray Tune": _each_further(sweep, size(10, 1), size(310, 2))}


_JOBS = {"fairsel": _fairsel, "optuna": _optuna, "tune": _tune}
