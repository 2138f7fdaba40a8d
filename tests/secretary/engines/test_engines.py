import math

import numpy as np
import pytest
from scipy import stats

from fairsel.core import run_whole
from fairsel.secretary import SA, SCSA, Fair
from fairsel.secretary._experiment import Experiment
from fairsel.selection import Candidates

TRIALS = {"fast": 200_000, "records": 3_000, "stream": 3_000}
LEVEL = 1e-6  # for each of some 2,000 figures

CASES = {
    "groups of 1, 2 and 5": ([1, 2, 5], "equal", None),
    "unsorted p": ([4, 9, 6], [0.2, 0.5, 0.3], None),
    "a zero in p": ([4, 9, 6], [0.6, 0, 0.4], None),
    "one group": ([12], "equal", None),
    "one candidate": ([1], "equal", None),
    "threshold 0": ([3, 7], "equal", 0),
    "threshold 1": ([3, 7], "equal", 1),
    "a short wait": ([40, 25], "proportional", 0.03),
}


def candidates(sizes):
    """Most values are negative, and many tie."""
    rng = np.random.default_rng(0)
    groups = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    names = tuple("abc"[: len(sizes)])
    return Candidates(names, groups, rng.integers(-8, 3, len(groups)).astype(float))


def assert_agrees(outcome, trials):
    picks = round(outcome.metrics[0].value * trials)
    for name, group, value, se, exact, _ in outcome.metrics:
        if name == "mean_value":
            assert abs(value - exact) <= stats.norm.isf(LEVEL / 2) * se + 1e-12
        elif picks == 0 and name in ("pick_share", "share_gap"):
            assert math.isnan(value) and math.isnan(exact)
        elif name != "share_gap":
            total = picks if name == "pick_share" else trials
            low, high = stats.binom.interval(1 - LEVEL, total, min(exact, 1))
            assert low <= round(value * total) <= high, (name, group)


@pytest.mark.parametrize("engine", TRIALS)
@pytest.mark.parametrize("rule", [Fair, SA, SCSA])
@pytest.mark.parametrize("case", CASES)
def test_every_engine_follows_the_exact_law(case, rule, engine):
    sizes, p, thresholds = CASES[case]
    options = {"engine": engine, "trials": TRIALS[engine], "p": p}
    experiment = Experiment(candidates(sizes), rule(thresholds=thresholds), **options)
    assert_agrees(run_whole(experiment, 0, 0, case), TRIALS[engine])


@pytest.mark.parametrize("engine", TRIALS)
def test_thresholds_of_0_and_1_together(engine):
    rule = Fair(thresholds={"c": 0.5, "a": 0, "b": 1})
    experiment = Experiment(candidates([2, 5, 9]), rule, engine=engine, trials=TRIALS[engine])
    outcome = run_whole(experiment, 0, 0)
    assert_agrees(outcome, TRIALS[engine])
    assert [m.value for m in outcome.metrics if m[:2] == ("pick_rate", "b")] == [0]


def test_standard_errors_match_the_spread_over_seeds():
    experiment = Experiment(candidates([4, 9]), SA(), engine="fast", trials=2_000, ties="row")
    runs = np.array([[m[2:4] for m in run_whole(experiment, s, 0).metrics] for s in range(400)])
    ratios = runs[..., 0].var(axis=0, ddof=1) / (runs[..., 1] ** 2).mean(axis=0)
    low, high = np.array(stats.chi2.interval(1 - 1e-4, 399)) / 399
    assert ((low < ratios) & (ratios < high)).all()


def test_shards_are_independent():
    experiment = Experiment(candidates([4, 9]), SA(), engine="fast", trials=2_000, ties="row")
    experiment.shard_size = 100
    rates = np.array([run_whole(experiment, seed, 0).metrics[0][2:4] for seed in range(60)])
    low, high = np.array(stats.chi2.interval(1 - 1e-4, 59)) / 59
    assert low < rates[:, 0].var(ddof=1) / (rates[:, 1] ** 2).mean() < high


@pytest.mark.parametrize("trials", [99, 100, 101, 250])
def test_the_shards_add_up_to_the_trials_asked_for(trials):
    experiment = Experiment(candidates([4, 9]), SA(), engine="fast", trials=trials, ties="row")
    experiment.shard_size = 100
    rate, se = run_whole(experiment, 0, 0).metrics[0][2:4]
    assert rate * (1 - rate) / se**2 == pytest.approx(trials)


def test_the_later_row_wins_a_tie_unless_ties_are_random():
    tied = Candidates(("a", "b"), np.array([0, 1]), np.array([4.0, 4.0]))

    def winners(ties):
        experiment = Experiment(tied, SA(), engine="fast", trials=1, ties=ties)
        return {run_whole(experiment, 0, seed).details["top"][0]["group"] for seed in range(20)}

    assert (winners("row"), winners("random")) == ({"b"}, {"a", "b"})


def test_a_subsample_keeps_a_share_of_each_group_and_follows_the_data_seed(compute):
    overrides = ("dataset.sizes=[1,10,101]", "dataset.subsample=0.4", "data_seed=0,1", "seed=0,1")
    records = compute(*overrides).records
    assert all(record.details["sizes"] == {"g1": 1, "g2": 4, "g3": 40} for record in records)
    instances = {(record.data_seed, str(record.details["quantiles"])) for record in records}
    assert len(instances) == len({values for _, values in instances}) == 2
