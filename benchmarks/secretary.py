"""The fast engine against the least that a shuffling program pays."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks._harness import Figure, files, seconds, size, sweep
from fairsel.core import run_whole
from fairsel.secretary import Fair
from fairsel.secretary._experiment import Experiment
from fairsel.selection import Candidates, bank

TRIALS = size(5_000_000, 1000)
SHUFFLES = size(500, 2)


def measure(scratch: Path) -> Iterator[Figure]:
    rng, small = np.random.default_rng(0), bank(files())
    large = small.take(rng.integers(len(small.values), size=size(650_000, 5000)))

    def simulation(data: Candidates) -> partial[object]:
        experiment = Experiment(data, Fair(), engine="fast", trials=TRIALS, ties="row")
        return partial(run_whole, experiment, 0, 0)

    def shuffle() -> None:
        for _ in range(SHUFFLES):
            rng.permutation(len(small.values))

    on_small, on_large, shuffling = seconds(
        simulation(small), simulation(large), shuffle, repeats=9
    )
    ours, theirs = TRIALS / on_small, SHUFFLES / shuffling
    basis = f"{ours:,.0f} and {theirs:,.0f} a second"
    yield Figure("fair on Bank ÷ permutation(41188)", ours / theirs, at_least=7500, basis=basis)
    yield Figure("a trial on 650,000 ÷ on 41,188 candidates", on_large / on_small, at_most=1.2)

    one_run = ("dataset=bank", "algorithm=fair", "ray.workers=0", "report=false")
    trials = size(["1e6", "1e8"], ["10", "1000"])
    few, many = (sweep(*one_run, f"trials={n}", cwd=scratch / n).megabytes for n in trials)
    basis = f"{many:.0f} and {few:.0f} MB"
    yield Figure("peak memory at 10^8 ÷ 10^6 trials", many / few, at_most=1.2, basis=basis)
