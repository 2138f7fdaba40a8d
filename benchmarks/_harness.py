"""What the benchmarks share: a ratio with its target, and ways to time code and commands."""

import math
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

import psutil

from fairsel.tables import Files

ROOT = Path(__file__).parents[1]
DATA_DIR = Path(os.environ.get("FAIRSEL_DATA_DIR") or ROOT / "data").resolve()
T = TypeVar("T")


def size(full: T, tiny: T) -> T:
    """`full`, or `tiny` if FAIRSEL_BENCH_TINY is set. Tiny figures only show that the code runs."""
    return tiny if os.environ.get("FAIRSEL_BENCH_TINY") else full


MAIN_JOB = ("-m", "dataset=bank,pokec", f"seed=range({size(100, 2)})")


class Figure(NamedTuple):
    """A ratio and its target. With no target it is a plain measurement."""

    what: str
    value: float
    at_least: float = -math.inf
    at_most: float = math.inf
    basis: str = ""  # the measurements behind the ratio

    def line(self) -> str:
        verdict, target = "", ""
        if self.at_least > -math.inf or self.at_most < math.inf:
            verdict = "met" if self.at_least <= self.value <= self.at_most else "MISSED"
            target = f"≤ {self.at_most:g}" if self.at_most < math.inf else f"≥ {self.at_least:g}"
        basis = f" ({self.basis})" if self.basis else ""
        places = 3 if abs(self.value) < 1 else 2
        return f"{verdict:<7}{self.value:>10,.{places}f} {target:<8} {self.what}{basis}"


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory of the process itself
    tree_megabytes: float  # the same with all its children


def files() -> Files:
    return Files(DATA_DIR)


def seconds(
    *jobs: Callable[[], object], repeats: int = 5, clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    """The best time of each job. They take turns, so that a busy moment slows them alike."""
    best = [math.inf] * len(jobs)
    for _ in range(size(repeats, 1)):
        for i, job in enumerate(jobs):
            start = clock()
            job()
            best[i] = min(best[i], clock() - start)
    return best


def python(*args: str, cwd: Path, **variables: str) -> Cost:
    """Run a Python process to its end."""
    cwd.mkdir(parents=True, exist_ok=True)
    env = {name: value for name, value in os.environ.items() if name != "MLFLOW_TRACKING_URI"}
    env |= {"FAIRSEL_DATA_DIR": str(DATA_DIR), "MLFLOW_DISABLE_TELEMETRY": "true"} | variables
    own = tree = 0
    start = time.perf_counter()
    with (cwd / "log.txt").open("w") as log:
        process = psutil.Popen(
            [sys.executable, *args], cwd=cwd, env=env, stdout=log, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            try:
                sizes = [p.memory_info().rss for p in (process, *process.children(recursive=True))]
                own, tree = max(own, sizes[0]), max(tree, sum(sizes))
                process.wait(0.2)
            except (psutil.NoSuchProcess, psutil.TimeoutExpired):
                continue
    if process.returncode:
        raise RuntimeError((cwd / "log.txt").read_text())
    return Cost(time.perf_counter() - start, own / 1e6, tree / 1e6)


def sweep(*args: str, cwd: Path, **variables: str) -> Cost:
    """Run the command in `cwd`. A new folder means a new store, so resume cannot answer."""
    briefly = size([], ["ray.workers=0", "report=false"])
    return python(str(ROOT / "sweep.py"), *briefly, *args, cwd=cwd, **variables)
