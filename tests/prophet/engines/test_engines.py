"""Both engines against the exact law."""

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy import stats

from fairsel.core import run_whole
from fairsel.prophet import FairProphet
from fairsel.prophet._engines import _Lookup
from fairsel.prophet._experiment import Experiment
from fairsel.prophet.values._population import identical, stated

TRIALS = {"fast": 200_000, "stream": 3_000}
BINOMIAL = {"name": "binom", "n": 1000, "p": 0.5, "scale": 0.001}
IDENTICAL = {
    "one": (identical("uniform", 1), {}),
    "two": (identical("uniform", 2), {}),
    "uniform": (identical("uniform", 50), {}),
    "split": (identical(BINOMIAL, 60), {}),
    "accept": (identical(BINOMIAL, 60), {"atoms": "accept"}),
    "pareto": (identical(stats.pareto(2.5), 10), {}),
    "negative": (identical(stats.t(4, -3), 5), {}),
    "constant": (identical([7], 4), {}),
    "unequal p": (stated([0, 1, 1, 5], [2, 3, 1]), {"p": [0.8, 0.2, 0], "order": "random"}),
}
MIXED = stated([stats.expon(), [0, 1, 1, 3], stats.poisson(1), [1]], [3, 4, 2, 1])


def assert_agrees(source, rule, engine, **options):
    trials = TRIALS[engine]
    outcome = run_whole(Experiment(source, rule, engine=engine, trials=trials, **options), 0, 0)
    positions = outcome.details["positions"]
    counts = [*zip(positions["picks"], positions["exact"], strict=True)]
    for metric, _, value, se, exact, _ in outcome.metrics:
        if metric == "pick_rate":
            counts.append((round(value * trials), exact))
        if metric == "mean_value":
            assert abs(value - exact) <= 4.5 * se + 1e-9
    seen, chances = np.array(counts).T
    law = stats.binom(trials, chances.clip(0, 1))
    assert np.minimum(law.cdf(seen), law.sf(seen - 1)).min() > 1e-6


@pytest.mark.parametrize("engine", TRIALS)
@pytest.mark.parametrize("case", IDENTICAL)
def test_identical_distributions(rule, case, engine):
    source, options = IDENTICAL[case]
    assert_agrees(source, rule, engine, **options)


@pytest.mark.parametrize("engine", TRIALS)
@pytest.mark.parametrize("atoms", ["split", "accept"])
def test_different_distributions(general_rule, atoms, engine):
    assert_agrees(MIXED, general_rule, engine, atoms=atoms, p=[0.1, 0.2, 0.3, 0.4])


@pytest.mark.parametrize("engine", TRIALS)
def test_infinite_variance(engine):
    """The mean has no standard error here, but the log of a value in the top a has a known law."""
    source, rule = identical(stats.pareto(1.2), 5), FairProphet()
    experiment = Experiment(source, rule, engine=engine, trials=1)
    instance, rng = experiment.prepare(0), np.random.default_rng(0)
    fractions = rule._plan(instance.problem).fractions
    tallies = [experiment.run_shard(instance, 1, rng) for _ in range(1500)]
    depths = [t.value**-1.2 / fractions[t.picks.argmax()] for t in tallies if t.picks.any()]
    assert stats.kstest(depths, "uniform").pvalue > 1e-4
    assert "heavy a tail" in experiment.remarks()[0]


@pytest.mark.slow
@pytest.mark.parametrize("atoms", ["split", "accept"])
def test_the_literal_engine_on_the_whole_binomial(rule, atoms):
    assert_agrees(identical(BINOMIAL, 1000), rule, "stream", atoms=atoms)


unit = st.floats(0, 1, exclude_max=True) | st.integers(0, 7).map(lambda i: i / 8)


@given(st.lists(unit, max_size=30), st.lists(unit, min_size=1, max_size=30))
def test_the_guide_table_is_a_search(bounds, keys):
    bounds, keys = np.sort(bounds), np.array(keys + bounds)
    assert (_Lookup(bounds)(keys.copy()) == bounds.searchsorted(keys, "right")).all()
