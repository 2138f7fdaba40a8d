"""Ranking a thousand settings, beside reading their results.csv, and the size of their page."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks._harness import Figure, seconds, size
from fairsel import report


def _results(settings: int, apart: float, folder: Path) -> Path:
    """Twenty seeds of a function that returns three metrics, for each value of one key."""
    rng = np.random.default_rng(0)
    step, seed = np.divmod(np.arange(settings * 20), 20)
    runs = pd.DataFrame({"algorithm": "train", "algorithm.lr": (1 + step) / 1e4, "seed": seed})
    runs["loss"] = rng.normal(apart * step)
    runs["accuracy"], runs["seconds"] = rng.random((2, len(runs)))
    table = report.read_results(runs)
    table["run_id"] = np.repeat([rng.bytes(16).hex() for _ in range(len(runs))], 3)
    table.to_csv(path := folder / f"results {settings} {apart}.csv", index=False)
    return path


def _ranking(path: Path, what: str) -> Iterator[Figure]:
    table = pd.read_csv(path)
    theirs, ours, with_reading = seconds(
        lambda: pd.read_csv(path),
        lambda: report.rank(table, "loss"),
        lambda: report.rank(path, "loss"),
        clock=time.process_time,
    )
    yield Figure(
        f"ranking 1,000 {what} settings of 20 seeds, over pandas reading their results.csv",
        ours / max(theirs, 1e-6),
        at_most=20,
        basis=f"{ours:.2f} s and {theirs:.3f} s",
    )
    yield Figure("the same from the file's path", with_reading / max(theirs, 1e-6))


def measure(scratch: Path) -> Iterator[Figure]:
    many = size(1000, 4)
    yield from _ranking(_results(many, 0, scratch), "equal")
    yield from _ranking(_results(many, 0.1, scratch), "spread-out")
    paths = [_results(settings, 0.1, scratch) for settings in (size(200, 2), many)]
    small, large = (
        report.write_report(path.with_suffix(""), path).stat().st_size for path in paths
    )
    yield Figure(
        "the size of the page on 1,000 settings, over that on 200",
        large / small,
        at_most=1.5,
        basis=f"{large / 1e6:.1f} MB and {small / 1e6:.1f} MB",
    )
