"""The prophet family's fast engine, the paper's study, and Pokec at the paper's full size."""

import gzip
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time
from unittest.mock import patch

import numpy as np
import pandas as pd

from benchmarks._harness import MAIN_JOB, Figure, files, python, seconds, size, sweep
from fairsel import prophet, secretary
from fairsel.core import run_whole, stream
from fairsel.prophet._experiment import Experiment
from fairsel.prophet.datasets import binomial, synthetic_prophet
from fairsel.secretary._experiment import Experiment as SecretaryExperiment
from fairsel.secretary.datasets import _pokec_full as pokec
from fairsel.tables import Files

# At a tiny size, the loader is told to expect fewer rows.
_ROWS = size({}, {"PROFILE_ROWS": 1900, "RELATIONSHIP_ROWS": 30_000})
_LOAD = f"""
from pathlib import Path
from fairsel.tables._files import Files
from fairsel.secretary.datasets._pokec_full import BMI_EDGES, pokec_full
pokec_full.__globals__.update({_ROWS})
pokec_full(Files(Path.cwd()), edges=BMI_EDGES)
"""


def measure(scratch: Path) -> Iterator[Figure]:
    yield from _fast_engine()
    yield from _best_fair_rule()
    main = sweep(*MAIN_JOB, cwd=scratch / "main").seconds
    paper = sweep(
        "+sweeps=paper", *size([], ["seed=0", "trials=100"]), cwd=scratch / "paper"
    ).seconds
    basis = f"{paper:.1f} s and {main:.1f} s"
    yield Figure("+sweeps=paper ÷ the 600-run command", paper / main, at_most=2, basis=basis)
    with patch.dict(vars(pokec), _ROWS):
        yield from _full_pokec(scratch / "pokec")


def _fast_engine() -> Iterator[Figure]:
    """Whole runs, with their thresholds, tables and exact values."""
    data, rng = binomial(files(), n=size(1000, 10)), stream("bench")
    trials, rows = size(4_000_000, 1000), size(1000, 10)
    for rule in (prophet.FairProphet(), prophet.DPOptimal()):
        fast, drawing = seconds(
            lambda rule=rule: run_whole(Experiment(data, rule, engine="fast", trials=trials), 0, 0),
            lambda: rng.binomial(1000, 0.5, (rows, 1000)),
        )
        yield Figure(
            f"fast trials of {type(rule).__name__} on binomial ÷ rows that NumPy draws",
            (trials / fast) / (rows / drawing),
            at_least=1200,
            basis=f"{trials / fast:,.0f} and {rows / drawing:,.0f} a second",
        )


def _best_fair_rule() -> Iterator[Figure]:
    """Ten groups of 100, each with a distribution of its own."""
    rules, trials = (prophet.DPFair(), prophet.DPOptimal()), size(2_000_000, 1000)
    groups, rng = range(size(10, 2)), stream("bench")
    kinds = {
        "uniform": [{"name": "uniform", "scale": j + 1} for j in groups],
        "lognormal": [{"name": "lognorm", "s": 0.3 + j / 5} for j in groups],
        "Poisson": [{"name": "poisson", "mu": j + 1} for j in groups],
        "observed": [rng.normal(j, 1, 300) for j in groups],
    }
    for kind, distributions in kinds.items():
        data = synthetic_prophet(files(), distributions=distributions, sizes=[100] * len(groups))
        runs = [Experiment(data, rule, engine="fast", trials=trials).prepare(0) for rule in rules]
        plans = (partial(rule._make_plan, runs[0].problem) for rule in rules)
        fair, optimal = seconds(*plans, clock=process_time)
        what = f"planning DPFair ÷ DPOptimal, {kind} values"
        basis = f"{1000 * fair:.0f} and {1000 * optimal:.2f} ms"
        yield Figure(what, fair / optimal, at_most=200, basis=basis)
        fair, optimal = seconds(*(partial(x.tally, trials, rng) for x in runs), clock=process_time)
        basis = f"{trials / fair:,.0f} and {trials / optimal:,.0f} a second"
        yield Figure("  their trials, once planned", optimal / fair, at_least=0.5, basis=basis)


def _full_pokec(folder: Path) -> Iterator[Figure]:
    _generate(folder)
    for what in ("parse", "read the cache of"):
        cost = python("-c", _LOAD, cwd=folder)
        basis = f"{cost.megabytes:,.0f} MB"
        yield Figure(f"seconds to {what} generated Pokec files", cost.seconds, basis=basis)
    data = pokec.pokec_full(Files(folder), edges=pokec.BMI_EDGES)

    trials = size(10**6, 1000)

    def run() -> None:
        for rule in (secretary.Fair(), secretary.SA(), secretary.SCSA()):
            run_whole(
                SecretaryExperiment(data, rule, engine="fast", trials=trials, ties="row"), 0, 0
            )

    what = f"seconds for a million trials of all three rules on {len(data.values):,} candidates"
    yield Figure(what, seconds(run, repeats=3)[0])


def _generate(folder: Path) -> None:
    """Files with the real ones' format and row counts. Two in five profiles are usable."""
    folder.mkdir()
    rng, n = stream("pokec"), pokec.PROFILE_ROWS
    words = ["null"] * 20 + ["".join(rng.choice(list("aeiouklmnprstvz "), 45)) for _ in range(20)]
    rests = ["\t".join(rng.choice(words, 50)) for _ in range(1000)]
    heights, weights = rng.normal(172, 10, n).astype(int), rng.normal(68, 14, n).astype(int)
    people = zip(rng.permutation(n) + 1, heights, weights, rng.random(n) < 0.4, strict=True)
    with gzip.open(folder / pokec.PROFILES.name, "wt", 1) as file:
        for user, height, weight, usable in people:
            body = f"{height} cm, {weight} kg" if usable else "null"
            file.write(f"{user}\t1\t14\t1\tkraj\t2012\t2005\t26\t{body}\t{rests[user % 1000]}\t\n")
    with gzip.open(folder / pokec.RELATIONSHIPS.name, "wt", 1) as file:
        for users in np.array_split(np.arange(pokec.RELATIONSHIP_ROWS, dtype=np.int32), 30):
            followed = (n * rng.random(len(users)) ** 2).astype(int) + 1
            pairs = pd.DataFrame({"u": users // 19 + 1, "v": followed})
            pairs.to_csv(file, sep="\t", header=False, index=False)
