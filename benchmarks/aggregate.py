"""The aggregates of Atari 100k with their intervals, beside rliable's at its default resamples."""

import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks._harness import DATA_DIR, Figure, seconds, size
from fairsel import report
from fairsel.stats import GAP, IQM, MEAN, Benchmark

_RLIABLE = ["rliable==1.2.0", "arch<8", "pandas<3"]  # older than ours, hence its own environment
_RESAMPLES = 50_000  # its default
_THEIRS = """
import sys, time
import numpy as np
from rliable import library, metrics

def aggregates(x):
    each = metrics.aggregate_iqm, metrics.aggregate_mean, metrics.aggregate_optimality_gap
    return np.array([of(x) for of in each])

scores, start = dict(np.load(sys.argv[1])), time.process_time()
library.get_interval_estimates(scores, aggregates, reps=int(sys.argv[2]))
print(time.process_time() - start)
"""


def _rliable(scores: dict[str, np.ndarray], scratch: Path, resamples: int = 5000) -> float:
    """Its seconds, once it is imported. It loops over the resamples, so a tenth of them will do."""
    venv.create(scratch / "rliable")
    python = scratch / "rliable" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    pip = [sys.executable, "-m", "pip", "--python", str(python)]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", *_RLIABLE], check=True)
    np.savez(scratch / "scores.npz", allow_pickle=False, **scores)
    command = [str(python), "-c", _THEIRS, str(scratch / "scores.npz"), str(resamples)]
    return float(subprocess.check_output(command)) * _RESAMPLES / resamples


def _ours(scores: dict[str, np.ndarray]) -> object:
    benchmark = Benchmark([list(x.T) for x in scores.values()], 1)
    return [benchmark.interval(x, i) for x in (IQM, MEAN, GAP) for i in range(len(scores))]


def measure(scratch: Path) -> Iterator[Figure]:
    paths = [DATA_DIR / "atari100k.csv", DATA_DIR / "atari100k-scale.csv"]
    if not all(path.exists() for path in paths):
        print(f"Left out: {DATA_DIR} lacks {paths[0].name} or {paths[1].name}.")
        return
    runs, scale = map(pd.read_csv, paths)
    scaled = runs.merge(scale).eval("x = (score - low) / (high - low)")
    scores = {
        str(name): own.pivot(index="seed", columns="dataset", values="x").to_numpy()
        for name, own in scaled.groupby("algorithm")
    }
    ours, whole = seconds(
        lambda: _ours(scores),
        lambda: report.aggregate(runs, "score", scale),
        clock=time.process_time,
    )
    yield Figure("milliseconds for report.aggregate of Atari 100k", 1000 * whole)
    if size(full=False, tiny=True):  # installs nothing
        return
    theirs = _rliable(scores, scratch)
    yield Figure(
        "rliable's time for the aggregates over ours, from the same arrays",
        theirs / ours,
        at_least=1000,
        basis=f"{theirs:.0f} s, scaled from a tenth of its resamples, and {ours:.4f} s",
    )
    yield Figure(
        "the same over all of report.aggregate, which also reads, checks and scales the table",
        theirs / whole,
        at_least=1000,
        basis=f"{theirs:.0f} s and {whole:.3f} s",
    )
