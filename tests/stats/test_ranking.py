"""The best and its ties, by simulation. Each dataset of a table is one repetition of a sweep."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import InputError, report
from fairsel.stats import Sample, Scores, rank
from fairsel.stats._ranking import score_without_luck

KEY = ("m", "")


def scores_of(values, shared=True):
    """From a row for each seed and a column for each setting."""
    n, unknown, samples = len(values), np.full((len(values), 1), np.nan), []
    for j, column in enumerate(values.T):
        seeds = np.arange(n) + (0 if shared else j * n)
        samples.append(Sample([KEY], seeds, seeds, np.ones(n), column[:, None], *[unknown] * 3))
    return Scores.of([(sample, KEY) for sample in samples])


def slack(repeats):
    return 3 * math.sqrt(0.05 * 0.95 / repeats)


def table_of(values, **columns):
    seeds, settings = values.shape
    names = np.tile([f"s{j}" for j in range(settings)], seeds)
    runs = {"algorithm": names, "seed": np.arange(seeds).repeat(settings), "m": values.ravel()}
    return pd.DataFrame(runs | columns)


@pytest.mark.parametrize("shared", [True, False])
def test_the_standings_are_those_of_testing_every_pair(shared):
    rng = np.random.default_rng(0)
    values = rng.normal(np.linspace(0, 2, 30), rng.uniform(0.5, 1.5, 30), (20, 30))
    values += rng.normal(size=(20, 1)) * rng.uniform(0, 2, 30)
    a, b = np.broadcast_arrays(values[:, :, None], values[:, None, :])
    a, b = (x[:, ~np.eye(30, dtype=bool)] for x in (a, b))
    test = stats.ttest_rel if shared else lambda *x, **k: stats.ttest_ind(*x, equal_var=False, **k)
    beaten = (test(a, b, alternative="less").pvalue < 0.05 / 29).reshape(30, 29).any(axis=1)
    assert 3 < beaten.sum() < 27
    np.testing.assert_array_equal(rank(scores_of(values, shared), 1).is_beaten(), beaten)


DRAWS = {
    "normal": lambda rng, size: rng.normal(size=size),
    "skewed": lambda rng, size: rng.lognormal(0, 2, size),
    "outcomes": lambda rng, size: 1.0 * (rng.random(size) < 0.8),
    "some lost": lambda rng, size: np.where(rng.random(size) < 0.1, np.nan, rng.normal(size=size)),
}


@pytest.mark.parametrize("kind", DRAWS)
@pytest.mark.parametrize("size", [(8, 2), (5, 12), (30, 4)])
@pytest.mark.slow
def test_equal_settings_are_seldom_crowned_or_beaten(size, kind):
    rng, repeats = np.random.default_rng(1), 150
    found = [rank(scores_of(DRAWS[kind](rng, size)), 1) for _ in range(repeats)]
    assert np.mean([not ranking.ties() for ranking in found]) < 0.05 + slack(repeats)
    assert np.mean([ranking.is_beaten() for ranking in found]) < 0.05 + slack(repeats)


def test_the_winners_interval_allows_for_its_having_been_chosen():
    rng, repeats = np.random.default_rng(2), 250
    found = [rank(scores_of(rng.normal(size=(10, 12))), 1) for _ in range(repeats)]
    wide = np.mean([x.intervals[0, x.best] <= 0 for x in found])
    plain = np.mean([x.scores.interval()[0, x.best] <= 0 for x in found])
    assert wide > 0.95 - slack(repeats) and plain < 0.85


@pytest.mark.parametrize("shared", [True, False])
def test_the_score_without_luck_is_unbiased(shared):
    rng = np.random.default_rng(3)
    found = [scores_of(rng.normal(size=(5, 50)), shared) for _ in range(150)]
    fair = np.array([score_without_luck(scores, 1) for scores in found])
    assert abs(fair.mean()) < 3 * fair.std() / math.sqrt(len(fair))
    assert np.mean([scores.mean.max() for scores in found]) == pytest.approx(1.0, abs=0.06)


@pytest.mark.parametrize(("sign", "best"), [(1, 1), (-1, 0)])
def test_the_score_without_luck_of_a_clear_winner_is_its_mean(sign, best):
    values = np.random.default_rng(7).normal([0, 10], 1, (8, 2))
    assert score_without_luck(scores_of(values), sign) == pytest.approx(values[:, best].mean())


@pytest.mark.parametrize("tried", [(8, 8), (20, 1)])
@pytest.mark.slow
def test_tuning_on_the_reported_runs_seldom_crowns_one_of_two_equals(tried):
    rng, repeats = np.random.default_rng(4), 80
    tables = []
    for dataset in range(repeats):
        table = table_of(rng.normal(size=(8, sum(tried))), dataset=f"d{dataset}")
        place = table.algorithm.str[1:].astype(int)
        names = np.where(place < tried[0], "a", "b")
        tables.append(table.assign(algorithm=names, **{"algorithm.lr": place}))
    found = report.rank(pd.concat(tables), "m", better="higher", tune=["lr"])
    assert len(found) == 2 * repeats
    assert (found.standing == "beaten").sum() / repeats < 0.05 + slack(repeats)


def test_a_setting_never_wins_on_its_survivors():
    values = np.random.default_rng(5).normal([0.2, 0.3], 0.01, (40, 2))
    for lost, standings in [
        (1, ["best", "beaten"]),
        (20, ["tied", "best"]),
        (33, ["beaten", "best"]),
    ]:
        values[:lost, 0] = np.inf
        found = report.rank(table_of(values), "m", better="lower").sort_values("algorithm")
        assert found.standing.tolist() == standings and found.undefined.tolist() == [lost, 0]


@pytest.mark.parametrize("spoilt", [np.nan, 1e26 * np.array([1, 1e9, 1e26, 1e200, 1e3])])
@pytest.mark.parametrize("seeds", [4, 5])
def test_a_diverged_setting_is_beaten_even_in_few_seeds(spoilt, seeds):
    values = np.random.default_rng(6).normal(12, 1, (5, 40))
    values[:, 7] = np.where(np.arange(5) < seeds, spoilt, 20)
    found = report.rank(table_of(values), "m", better="lower").set_index("algorithm")
    assert found.standing["s7"] == "beaten" and 10 < found.without_luck.max() < 14


def test_unshared_seeds_take_no_more_room_than_shared_ones():
    assert scores_of(np.ones((20, 300)), shared=False).values.shape == (20, 300)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metric": "n"}, "Unknown .*metric 'n'"),
        ({"metric": "m"}, "Say which m is better"),
        ({"metric": "m", "better": "up"}, "Unknown better 'up'"),
        ({"metric": "m", "better": "lower", "tune": ["lr"]}, "'lr', which is no swept key"),
        ({"metric": "m", "tune_by": "m"}, "needs compare.tune"),
        ({"metric": ["m"]}, "takes a name"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InputError, match=message):
        report.rank(table_of(np.eye(3)), **options)
