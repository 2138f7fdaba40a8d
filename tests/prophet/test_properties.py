"""The guarantees, on any small problem with values that are not negative."""

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy import stats

from fairsel import prophet
from fairsel.prophet import Distribution
from fairsel.prophet._experiment import Experiment
from fairsel.prophet._plans import exact_picks
from fairsel.prophet.values._offline import offline_of
from fairsel.prophet.values._population import stated

SCIPY = [
    stats.uniform(),
    stats.expon(scale=3),
    stats.pareto(1.3),
    stats.poisson(2),
    stats.beta(2, 5),
]
distributions = st.sampled_from([Distribution(d) for d in SCIPY]) | st.lists(
    st.integers(0, 5) | st.floats(0, 100, width=32, allow_subnormal=False), min_size=1, max_size=6
).map(Distribution)
GENERAL = (prophet.FairProphet, prophet.SC, prophet.EHKS, prophet.DPPublished)


@st.composite
def problems(draw, identical=False):
    sizes = draw(st.lists(st.integers(1, 8), min_size=1, max_size=4))
    each = {"min_size": len(sizes), "max_size": len(sizes)}
    kinds = draw(distributions if identical else st.lists(distributions, **each))
    weights = np.array(draw(st.lists(st.integers(0, 5), **each).filter(any)))
    order = draw(st.sampled_from(["grouped", "interleaved", "random"]))
    return {"data": stated(kinds, sizes), "p": weights / weights.sum(), "order": order}


def solve(rule, **problem):
    experiment = Experiment(algorithm=rule, engine="auto", trials=1, **problem)
    problem = experiment.prepare(0).problem
    chances, value = exact_picks(problem, rule._plan(problem).fractions)
    q = np.array([problem.p[group] / problem.sizes[group] for group in problem.order])
    return chances, value, q, experiment


@given(problems())
def test_fair_prophet_is_fair_and_earns_half(problem):
    chances, value, q, experiment = solve(prophet.FairProphet(), **problem)
    best, fair_opt = offline_of(experiment.source, experiment.p)
    assert chances == pytest.approx(q / 2, abs=1e-12)
    assert value >= fair_opt / 2 * (1 - 1e-6)
    groups = experiment.source.distributions
    blind = sum(share * groups[group].mean() for group, share in experiment.p.items())
    assert blind * (1 - 1e-6) <= fair_opt <= best


@given(problems(identical=True))
def test_fair_iid_is_fair_and_earns_two_thirds_when_all_are_owed_the_same(problem):
    chances, _, q, _ = solve(prophet.FairIID(), **problem)
    assert chances == pytest.approx(2 * q / 3, abs=1e-12)
    _, value, _, experiment = solve(prophet.FairIID(), **problem | {"p": "proportional"})
    assert value >= 2 / 3 * offline_of(experiment.source, experiment.p).fair * (1 - 1e-6)


@given(problems() | problems(identical=True), st.sampled_from(["split", "accept"]))
def test_no_rule_beats_optimal_stopping_and_it_does_not_beat_the_prophet(problem, atoms):
    _, optimal, _, experiment = solve(prophet.DPOptimal(), **problem)
    alike = len(set(problem["data"].distributions.values())) == 1
    for rule in GENERAL + (prophet.FairIID, prophet.CFHOV) * alike:
        assert solve(rule(), **problem, atoms=atoms)[1] <= optimal * (1 + 1e-6)
    assert (
        offline_of(experiment.source, experiment.p).prophet / 2
        <= optimal
        <= offline_of(experiment.source, experiment.p).prophet * (1 + 1e-6)
    )


@given(problems())
def test_the_single_thresholds_solve_their_equations(problem):
    assert solve(prophet.SC(), **problem)[0].sum() == pytest.approx(0.5)
    experiment = solve(prophet.EHKS(), **problem)[3]
    plan = experiment.rule._plan(experiment.prepare(0).problem)
    assert plan.fractions.sum() == pytest.approx(1)
    assert len(set(plan.thresholds)) == len(set(plan.ties)) == 1
