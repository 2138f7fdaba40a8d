"""Exact values against references that were worked out independently."""

import itertools
import math

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from fairsel import prophet
from fairsel.prophet._experiment import Experiment
from fairsel.prophet._rules import _solution
from fairsel.prophet.values._offline import offline
from fairsel.prophet.values._population import identical, stated

# uniform; binomial with atoms=accept; binomial with atoms=split
MEAN_VALUES = {
    "fair_prophet": (0.49656, 0.29863, 0.27743),
    "fair_iid": (0.65943, 0.38929, 0.36865),
    "sc": (0.49656, 0.27821, 0.27739),
    "ehks": (0.62947, 0.36371, 0.34978),
    "cfhov": (0.75341, 0.42983, 0.41092),
    "dp_published": (0.75000, 0.51278, 0.51278),
    "dp_optimal": (0.96415, 0.54845, 0.54845),
}


def value(rule, **problem):
    return prophet.exact(rule, **problem).set_index("metric").exact["mean_value"]


def plan_of(rule, source, **options):
    problem = Experiment(source, rule, engine="auto", trials=1, **options).prepare(0).problem
    return rule._plan(problem)


def offline_of(distributions, sizes, p):
    source = stated(distributions, sizes)
    return offline(source.sizes, dict(zip(source.sizes, p, strict=True)), source.distributions)


@pytest.fixture(scope="module")
def published(compute):
    records = compute("dataset=uniform,binomial", "dataset.atoms=split,accept", "trials=1").records
    return {(r.dataset, r.params["dataset.atoms"], r.algorithm): r for r in records}


@pytest.mark.parametrize("name", MEAN_VALUES)
def test_table_2_to_its_last_digit(published, name):
    columns = [("uniform", "split"), ("binomial", "accept"), ("binomial", "split")]
    records = [published[*column, name] for column in columns]
    found = [m.exact for r in records for m in r.metrics if m.metric == "mean_value"]
    assert tuple(round(x, 5) for x in found) == MEAN_VALUES[name]
    assert [round(r.details["expected_max"], 5) for r in records] == [0.98039, 0.55121, 0.55121]
    assert all(r.details["fair_opt"] == pytest.approx(r.details["expected_max"]) for r in records)


def test_accepting_atoms_is_unfair_and_only_matters_where_there_are_some(published):
    least, most = published["binomial", "accept", "fair_prophet"].details["share_range"]
    assert round(most / least, 2) == 1.31
    for column in [("binomial", "split"), ("uniform", "accept")]:
        assert published[*column, "fair_prophet"].details["share_range"] == pytest.approx([1, 1])


def test_two_different_uniforms():
    problem = {"distributions": [stats.uniform(), stats.uniform(0, 2)], "sizes": [1, 1]}
    assert np.round(offline_of(*problem.values(), [0.5, 0.5]), 6).tolist() == [1.083333, 1.020833]
    assert round(value(prophet.FairProphet(), **problem), 6) == 0.635417
    assert round(value(prophet.DPOptimal(), **problem), 6) == 1


def test_the_replication_s_noisy_binomial():
    """Its draws are (k + U)/1001, and its thresholds those of k/1000."""
    k = np.arange(1001)
    noisy = stats.rv_histogram(
        (stats.binom.pmf(k, 1000, 0.5), np.arange(1002) / 1001), density=False
    )
    values = prophet.Distribution(noisy)
    source = identical({"name": "binom", "n": 1000, "p": 0.5, "scale": 0.001}, 1000)
    found = []
    for rule in (prophet.FairProphet, prophet.FairIID, prophet.SC, prophet.EHKS, prophet.CFHOV):
        taken = noisy.sf(plan_of(rule(), source, atoms="accept").thresholds)
        found.append(round(np.cumprod(np.append(1, 1 - taken[:-1])) @ values._top_sum(taken), 3))
    assert found == [0.276, 0.367, 0.256, 0.341, 0.410]


def test_cfhov_solves_its_equation():
    assert round(_solution()(1)[0], 5) == 0.00019
    for y in (0.9, 0.5, 0.01):
        time = integrate.quad(lambda u: 1 / (0.341 + u * (1 - math.log(u))), y, 1)[0]
        assert _solution()(time)[0] == pytest.approx(y, rel=1e-8)


@pytest.mark.parametrize("n", [1, 2, 7, 100_000])
def test_closed_forms_for_any_n(n):
    source = identical("uniform", n)
    assert plan_of(prophet.SC(), source).fractions == pytest.approx(1 - 2 ** (-1 / n), rel=1e-8)
    assert plan_of(prophet.EHKS(), source).fractions == pytest.approx(1 / n, rel=1e-8)
    worth = 0.5
    for _ in range(n - 1):
        worth = (1 + worth**2) / 2
    assert value(prophet.DPOptimal(), distributions="uniform", n=n) == pytest.approx(worth, 1e-7)
    if n == 1:
        assert plan_of(prophet.CFHOV(), source).fractions == [1]


@pytest.mark.parametrize("b", [1.05, 1.5, 3])
@pytest.mark.filterwarnings("ignore:.*so heavy a tail")
def test_pareto_tails_in_closed_form(b):
    n, power = 40, 1 - 1 / b
    best = math.exp(math.lgamma(n + 1) + math.lgamma(power) - math.lgamma(n + power))
    assert offline_of(stats.pareto(b), [n], [1]).prophet == pytest.approx(best, rel=1e-6)
    ehks = n * (1 - (1 - 1 / n) ** n) * n**-power / power
    assert value(prophet.EHKS(), distributions=stats.pareto(b), n=n) == pytest.approx(ehks, 1e-6)


def test_dp_takes_a_value_equal_to_the_worth_of_going_on():
    for scale in (0.1, 0.7, 1, 3, 1e9 / 7):
        source = identical(scale * np.arange(1, 8), 2)
        for rule in (prophet.DPOptimal(), prophet.DPPublished()):
            assert plan_of(rule, source).fractions == pytest.approx([4 / 7, 1])


@pytest.mark.parametrize("seed", range(8))
def test_fair_opt_against_a_programme_over_every_outcome(seed):
    rng = np.random.default_rng(seed)
    k = 2 + seed % 3
    columns = [rng.integers(-2, 6, 3).tolist() for _ in range(k)]
    sizes, p = [2] + [1] * (k - 1), rng.dirichlet(np.ones(k)) * ([seed != 7] + [1] * (k - 1))
    p /= p.sum()
    firsts = [max(pair) for pair in itertools.product(columns[0], repeat=2)]
    outcomes = np.array(list(itertools.product(firsts, *columns[1:])))
    m = len(outcomes)
    rows = np.vstack([np.kron(np.eye(m), np.ones(k)), np.tile(np.eye(k), m) / m])
    best = -optimize.linprog(-outcomes.ravel() / m, A_eq=rows, b_eq=np.r_[np.ones(m), p]).fun
    expected = (outcomes.max(axis=1).mean(), best)
    assert offline_of(columns, sizes, p) == pytest.approx(expected, abs=1e-6)


def test_fair_opt_settles_for_many_groups_whose_best_values_tie():
    """A group nearly always holds its top value when its turn comes, so the tops bound FairOpt."""
    rng = np.random.default_rng(0)
    columns = [rng.integers(0, 100, 50) for _ in range(150)]
    found = offline_of(columns, [50] * 150, [1 / 150] * 150)
    assert found.fair == pytest.approx(np.mean([column.max() for column in columns]), rel=1e-6)


def test_merging_close_atoms_keeps_the_maximum():
    values = np.sort(np.random.default_rng(0).lognormal(size=400_000))
    chances = np.diff((np.arange(len(values) + 1) / len(values)) ** 3)
    assert offline_of([values], [3], [1]).prophet == pytest.approx(values @ chances, rel=1e-9)
