"""A user's rule on `records` against `stream`, and a table ten times as long."""

import json
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks._harness import Figure, files, python, seconds, size
from fairsel.core import run_whole
from fairsel.secretary import Problem, Rule
from fairsel.secretary._experiment import Experiment
from fairsel.selection import bank

TRIALS = {"records": size(40_000, 100), "stream": size(100, 1)}

# Every row is another person, and every ID is as long, so a row is the same work in both tables.
WRITE_TABLES = """
import sys, numpy as np, pyarrow as pa, pyarrow.csv

rng, n = np.random.default_rng(0), int(sys.argv[1])
genders = pa.array(["female", "male", "nonbinary"]).take(rng.integers(3, size=10 * n))
ids, scores = np.arange(10 * n, 20 * n), rng.normal(60, 12, 10 * n).round(4)
table = pa.table({"id": ids, "gender": genders, "score": scores})
for name, rows in ("small", 100), ("1", n), ("10", 10 * n):
    pa.csv.write_csv(table[:rows], f"{name}.csv", pa.csv.WriteOptions(quoting_style="none"))
"""

# Reads a table and runs the three standard rules on it. A small table goes first, so that the
# cost of starting up cannot hide the growth.
RUN_ON_TABLE = """
import json, re, sys, time
from benchmarks._compute import compute

def run(path):
    start = time.process_time()
    compute("dataset=table", f"dataset.path={path}", "dataset.value=score", "dataset.group=gender")
    with open("/proc/self/status") as status:  # getrusage would include the parent's peak
        peak = int(re.search("VmHWM:[^0-9]*([0-9]+)", status.read())[1])
    return time.process_time() - start, peak / 1e3

_, before = run("small.csv")
took, peak = run(sys.argv[1])
with open("cost.json", "w") as file:
    json.dump([took, peak, peak - before], file)
"""


class MyFair(Rule):
    """The fair rule for equal p, as a user would write it."""

    records_only = True

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        k = len(problem.p)
        self.wait = k ** (-1 / (k - 1))
        self.best = dict.fromkeys(problem.p, -math.inf)

    def offer(self, value: float, group: str, time: float) -> bool:
        if value < self.best[group]:
            return False
        self.best[group] = value
        return time > self.wait


def measure(scratch: Path) -> Iterator[Figure]:
    data = bank(files())
    experiments = [
        Experiment(data, MyFair(), engine=engine, trials=trials, ties="row")
        for engine, trials in TRIALS.items()
    ]
    times = seconds(*(partial(run_whole, experiment, 0, 0) for experiment in experiments))
    records, stream = (trials / time for trials, time in zip(TRIALS.values(), times, strict=True))
    basis = f"{records:,.0f} and {stream:,.0f} trials a second"
    yield Figure("a user's rule on Bank, records ÷ stream", records / stream, 400, basis=basis)

    python("-c", WRITE_TABLES, str(size(10**6, 10**4)), cwd=scratch)
    rounds = [[_cost(scratch, name) for name in ("1.csv", "10.csv")] for _ in range(size(3, 1))]
    short, long = np.median(rounds, axis=0)
    kinds = [("CPU time", "{:.1f} and {:.1f} s"), ("peak memory", "{:.0f} and {:.0f} MB")]
    kinds.append(("memory above the start", kinds[1][1]))
    for (what, basis), one, ten in zip(kinds, short, long, strict=True):
        what = f"{what} for a table of 10 million ÷ 1 million rows"
        yield Figure(what, ten / one, at_most=12, basis=basis.format(ten, one))


def _cost(scratch: Path, name: str) -> list[float]:
    python("-c", RUN_ON_TABLE, name, cwd=scratch)
    return json.loads((scratch / "cost.json").read_text())
