"""The rules for many seats against the least that a shuffling program pays, in CPU time."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np

from benchmarks._harness import Figure, files, seconds, size
from fairsel.core import run_whole
from fairsel.secretary import Diverse, Kleinberg, Optimistic, Quota, Rule, SingleRef, Virtual
from fairsel.secretary._experiment import Experiment
from fairsel.selection import Candidates, bank

TRIALS = size(20_000, 50)
SHUFFLES = size(200, 2)


def simulation(data: Candidates, rule: Rule, seats: int, trials: int) -> partial[object]:
    experiment = Experiment(
        data, rule, engine="fast", trials=trials, ties="row", seats=seats, floors=1
    )
    return partial(run_whole, experiment, 0, 0)


def measure(scratch: Path) -> Iterator[Figure]:
    rng, small = np.random.default_rng(0), bank(files())
    large = small.take(rng.integers(len(small.values), size=size(650_000, 5000)))

    def shuffle() -> None:
        for _ in range(SHUFFLES):
            rng.permutation(len(small.values))

    for rule in Optimistic(), Virtual(), SingleRef(), Kleinberg(), Quota(), Diverse():
        on_small, on_large, with_100, shuffling = seconds(
            simulation(small, rule, 10, TRIALS),
            simulation(large, rule, 10, TRIALS),
            simulation(small, rule, 100, TRIALS // 5),
            shuffle,
            clock=process_time,
        )
        name, ours, theirs = type(rule).__name__, TRIALS / on_small, SHUFFLES / shuffling
        yield Figure(
            f"{name} on Bank ÷ permutation(41188)",
            ours / theirs,
            at_least=100 if isinstance(rule, Optimistic) else 50,
            basis=f"{ours:,.0f} and {theirs:,.0f} a second",
        )
        yield Figure("  a trial on 650,000 ÷ on 41,188", on_large / on_small, at_most=1.2)
        yield Figure("  a trial with 100 ÷ 10 seats", 5 * with_100 / on_small, at_most=15)

    few, many = (_peak(simulation(small, Optimistic(), 10, n)) for n in (TRIALS, 20 * TRIALS))
    basis = f"{many:.0f} and {few:.0f} MB"
    yield Figure("peak memory at 400,000 ÷ 20,000 trials", many / few, at_most=1.2, basis=basis)


def _peak(run: partial[object]) -> float:
    tracemalloc.start()
    run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
