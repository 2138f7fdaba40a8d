"""Rules that know past scores, and not the distributions."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st
from scipy import stats

from fairsel import InputError, prophet
from fairsel.core import stream
from fairsel.prophet import DPFair, FairIID, FairProphet, FairSeats, Live
from fairsel.prophet._experiment import Experiment
from fairsel.prophet.values._past_scores import PastScores, Ranks
from fairsel.prophet.values._population import stated

UNIFORM = [{"name": "uniform"}, {"name": "uniform", "scale": 2}]
DRAWS = {
    "ties": lambda rng, n: rng.integers(0, 3, n),
    "constant": lambda rng, n: np.full(n, 7),
    "skewed": lambda rng, n: rng.lognormal(0, 3, n),
    "mostly 0": lambda rng, n: rng.exponential(1, n) * (rng.random(n) < 0.2),
}


def assert_counts(counts, chances, trials):
    for count, chance in zip(counts, chances, strict=True):
        assert stats.binomtest(int(count), trials, chance).pvalue > 1e-5


@settings(max_examples=4)
@given(
    st.lists(
        st.tuples(st.sampled_from(list(DRAWS)), st.integers(1, 5), st.integers(0, 4)),
        min_size=2,
        max_size=3,
    ),
    st.sampled_from([(FairProphet, 1 / 2), (FairIID, 2 / 3)]),
    st.booleans(),
)
def test_live_shares_are_exact_with_any_number_of_past_scores(groups, rule, lower):
    rng, trials, names = np.random.default_rng(0), 400, list("abc")[: len(groups)]
    p = np.arange(1, len(groups) + 1) / sum(range(len(groups) + 1))
    sizes = {name: size for name, (_, size, _) in zip(names, groups, strict=True)}
    order, picks = [name for name in names for _ in range(sizes[name])], []
    draw = {name: DRAWS[kind] for name, (kind, _, _) in zip(names, groups, strict=True)}
    for seed in range(trials):
        past = {name: draw[name](rng, m) for name, (_, _, m) in zip(names, groups, strict=True)}
        live = Live(
            rule[0](), past, sizes=sizes, p=p, order=order, lower_is_better=lower, seed=seed
        )
        picks += [name for name in order if live.offer(draw[name](rng, 1)[0], name)]
    assert_counts([picks.count(name) for name in names], rule[1] * p, trials)


@pytest.mark.parametrize("kind", DRAWS)
@pytest.mark.parametrize("shared", [False, True])
def test_standings_are_uniform_and_independent(kind, shared):
    rng, cells = np.random.default_rng(1), np.zeros((2, 2, 2))
    for _ in range(1000):
        a, b = (PastScores(DRAWS[kind](rng, 1)) for _ in "ab")
        ranks = Ranks({"a": a, "b": a if shared else b}, True, rng)
        seen = map(ranks, DRAWS[kind](rng, 3).tolist(), "aba")
        cells[tuple(int(x > 0.5) for x in seen)] += 1
    assert stats.chisquare(cells.ravel()).pvalue > 1e-4


@pytest.mark.parametrize(
    ("samples", "seeds", "trials", "value", "error"),
    [
        (0, 2, 50_000, 0.534, 0.001),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [(3, 2000, 20, 0.639, 0.001), (10, 2000, 20, 0.692, 0.001)]
        ),
        (100, 400, 200, 0.722, 0.0025),
    ],
)
def test_the_reference_values(samples, seeds, trials, value, error):
    options = {"engine": "fast", "trials": trials, "samples": samples}
    experiment = Experiment(stated(UNIFORM, [5, 5]), FairProphet(), **options)
    tallies = [experiment.prepare(seed).tally(trials, stream(seed)) for seed in range(seeds)]
    means = np.array([[each.value, *each.picks] for each in tallies]) / trials
    errors = stats.sem(means) if samples else np.array([0.65, 0.44, 0.44]) / np.sqrt(seeds * trials)
    assert (abs(means.mean(axis=0) - [value, 0.25, 0.25]) < 4 * errors + [error, 0, 0]).all()


@pytest.mark.parametrize("rule", [FairProphet(), FairIID(), prophet.CFHOV(), DPFair()])
def test_the_engines_agree_on_one_set_of_past_scores(rule):
    samples = 150 if isinstance(rule, DPFair) else 4
    problem = {"distributions": [0, 1, 1, 2, 5, 9], "sizes": [2, 3], "samples": samples}
    fast, slow = (
        prophet.simulate(rule, **problem, engine=engine, trials=4000, seed=3)
        for engine in ("fast", "stream")
    )
    assert (abs(fast.value - slow.value) <= 4 * np.hypot(fast.se, slow.se) + 1e-12).all()
    known = fast.exact.notna() & (fast.metric != "share_gap")
    assert known.any() != isinstance(rule, FairProphet | FairIID)
    assert (abs(slow.value - slow.exact) <= 4 * slow.se + 1e-12)[known].all()


def test_a_users_rule_meets_only_the_past_scores():
    class Curious(prophet.Rule):
        def start(self, problem, rng):
            self.problem = problem
            met.add(problem.distributions["all"].mean())

        def offer(self, value, group, position):
            return self.problem.seated["all"] == 0

    met = set()
    problem = {"distributions": "uniform", "n": 3, "seats": 2, "fill": False, "samples": 1}
    found = prophet.simulate(Curious(), **problem, trials=5, seed=[0, 1])
    assert len(met) == 2 and found.query("metric == 'seats'").value.tolist() == [1, 1]


def test_fair_seats_keeps_its_shares_too():
    problem = {"distributions": [[0, 0, 1], "expon"], "sizes": [2, 5], "p": [0.3, 0.7], "seats": 2}
    known = prophet.exact(FairSeats(), **problem).query("metric == 'seats'").exact
    found = prophet.simulate(FairSeats(), **problem, samples=2, trials=10, seed=range(200))
    seats = found.query("metric == 'seats'").groupby("group").value
    assert (abs(seats.mean() - known.to_numpy()) < 4 * seats.sem()).all()


@pytest.mark.slow
def test_the_fewest_scores_that_dp_fair_accepts_keep_its_shares_within_a_point_or_so():
    problem = {"p": [0.8, 0.2], "engine": "fast", "trials": 1, "samples": 250}
    experiment = Experiment(stated(["expon", "uniform"], [5, 2]), DPFair(), **problem)
    picks = sum(experiment.prepare(seed).exact.picks for seed in range(200))
    assert picks[0] / picks.sum() == pytest.approx(0.8, abs=0.015)


@pytest.mark.parametrize("past", [{"a": [], "b": [1, 1, 4]}, [2, 3], {"a": "expon", "b": [1]}])
@pytest.mark.parametrize("seed", range(4))
def test_saving_keeps_the_past_scores(decisions, past, seed):
    offers = list(zip([1, 1, 2, 3, 3, 4, 4], "abbabab", strict=True))
    options = {"sizes": {"a": 3, "b": 4}, "seed": seed, "lower_is_better": False}
    kept, saved = (decisions(Live(FairProphet(), past, **options), offers, x) for x in (0, 1))
    assert kept == saved


@pytest.mark.parametrize(
    ("rule", "scores", "more", "message"),
    [
        (DPFair(), range(99), {}, "at least 100 past scores of b to be fair.* but has 99"),
        (FairSeats(common=True), [1], {"seats": 2}, "at least 100 past scores of b"),
        (prophet.SC(), [], {}, "at least 1 past score of b, but has 0"),
        (FairProphet(), [1, float("nan")], {}, "group b: .*finite number"),
    ],
)
def test_too_few_past_scores_are_refused(rule, scores, more, message):
    with pytest.raises(InputError, match=message):
        Live(rule, {"a": "uniform", "b": scores}, sizes=[1, 2], order="grouped", **more)


@pytest.mark.parametrize("samples", [-1, 2.5, "few", 10**9, 3])
def test_a_sweep_refuses_them_before_it_starts(plan, samples):
    with pytest.raises(InputError, match=r"samples|past scores"):
        plan("dataset=synthetic_prophet", "algorithm=dp_fair", f"dataset.samples={samples}")


def test_a_refusal_names_the_group_at_fault():
    with pytest.raises(InputError, match="300 past scores of large"):
        Live(DPFair(), {"small": [1], "large": [1]}, sizes=[1, 6], order="grouped")
    with pytest.raises(InputError, match=r"sizes names c, but .* only for a"):
        Live(FairProphet(), {"a": [1]}, sizes={"a": 1, "c": 1})


def test_past_scores_may_come_grouped_by_pandas():
    table = pd.DataFrame({"team": list("abab"), "score": [1, 20, 3, 40]})
    by_team = table.groupby("team").score

    def saved(past):
        return Live(FairProphet(), past, sizes={"b": 2, "a": 1}, seed=0).dumps()

    assert saved(by_team) == saved(by_team.apply(list)) == saved({"a": [1, 3], "b": [20, 40]})
    assert saved(table.score) == saved([1, 20, 3, 40])
