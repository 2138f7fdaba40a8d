"""Each correction decides a case: the evidence is planted just either side of its level."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import report
from fairsel.stats import Benchmark, Race, Scores, rank


def gaps(p, seeds=10):
    """Differences whose mean is above 0 with exactly this one-sided p-value in a t-test."""
    noise = np.linspace(-1, 1, seeds)
    return noise + stats.t.isf(p, seeds - 1) * stats.sem(noise)


def runs(values, **columns):
    """`values` has each algorithm's accuracy in each seed."""
    rows = [(name, seed, x) for name, xs in values.items() for seed, x in enumerate(xs)]
    return pd.DataFrame(rows, columns=["algorithm", "seed", "acc"]).assign(**columns)


BASE = np.random.default_rng(0).normal(size=10)


def tuned(p):
    """`mine` is ahead of `base` in three settings that tie."""
    mine = [runs({"mine": BASE + gaps(p)}, **{"algorithm.lr": lr}) for lr in (1, 2, 3)]
    return pd.concat([runs({"base": BASE}), *mine])


@pytest.mark.parametrize(("p", "winner"), [(0.02, "first"), (0.03, "")])
def test_a_winner_allows_for_the_other_metrics(p, winner):
    table = runs({"mine": BASE + gaps(p / 2), "base": BASE})
    assert report.compare(table, "mine", "base").winner.item() == "first"
    found = report.compare(table.assign(f1=table.acc), "mine", "base")
    assert found.winner.tolist() == [winner] * 2


@pytest.mark.parametrize(("p", "beaten"), [(0.008, True), (0.009, False)])
def test_the_looks_of_a_race_share_a_rankings_level(p, beaten):
    scores = Scores.of_values(np.column_stack([BASE + gaps(p), BASE]), np.array([10, 10]))
    assert rank(scores, 1).is_beaten()[1]
    assert rank(scores, 1, looks=3).is_beaten()[1] == beaten


@pytest.mark.parametrize(("p", "standing"), [(0.008, "beaten"), (0.009, "tied")])
def test_a_ranking_allows_for_the_settings_that_tuning_chose_among(p, standing):
    found = report.rank(tuned(p), "acc", tune=["lr"])
    assert found.standing.tolist() == ["best", standing]


def test_a_tuned_ranking_allows_for_the_looks():
    table = report.read_results(tuned(0.008)).assign(looks=2)
    assert report.rank(table, "acc", tune=["lr"]).standing.tolist() == ["best", "tied"]


@pytest.mark.parametrize(("p", "verdict"), [(0.016, "holds"), (0.017, "undecided")])
def test_a_claim_allows_for_the_settings_that_tuning_chose_among(p, verdict):
    assert report.check(tuned(p), "acc: mine > base", compare={"tune": "lr"}).verdict == verdict


@pytest.mark.parametrize(("p", "verdict"), [(0.024, "refuted"), (0.026, "undecided")])
def test_the_conditions_share_the_level_for_refuting(p, verdict):
    behind = runs({"mine": BASE - gaps(p), "base": BASE}, dataset="x")
    ahead = runs({"mine": BASE + gaps(1e-6), "base": BASE}, dataset="y")
    assert report.check(pd.concat([behind, ahead]), "acc: mine > base").verdict == verdict


@pytest.mark.parametrize(("margin", "verdict"), [(0.5, "holds"), (2, "undecided")])
def test_with_a_lost_run_the_sign_test_is_against_the_claims_margin(margin, verdict):
    """The mean is surely over both margins, but only six seeds of ten are over the second."""
    mine = BASE + np.array([np.nan, 1.9, 1.9, 1.9, 5, 5, 5, 5, 5, 5])
    found = report.check(runs({"mine": mine, "base": BASE}), f"acc: mine > base + {margin}")
    assert found.table.low.item() > margin and found.verdict == verdict


@pytest.mark.parametrize(("p", "is_live"), [(0.0041, False), (0.0042, True)])
def test_the_six_looks_of_a_race_share_its_level(p, is_live):
    race = Race(2, 30, 1)
    race.advance(np.column_stack([BASE[:5] + gaps(p, 5), BASE[:5]]))
    assert race.is_live.tolist() == [True, is_live]


@pytest.mark.parametrize(("p", "is_live"), [(0.0008, False), (0.0009, True)])
def test_a_race_keeps_the_level_for_all_its_settings_once_some_are_dropped(p, is_live):
    hopeless = np.random.default_rng(1).normal(-100, 1, (8, 9))
    values = np.column_stack([BASE[:8] + gaps(p, 8), BASE[:8], hopeless])
    race = Race(11, 30, 1)
    race.advance(values)
    assert race.is_live.sum() == 2
    race.advance(values)
    assert race.is_live[:2].tolist() == [True, is_live]


def benchmark(*means):
    """One run of each method on each dataset."""
    return Benchmark([list(np.array(x, float)[:, None]) for x in means], 1)


@pytest.mark.parametrize(("datasets", "winner"), [(7, 1), (6, 0)])
def test_the_pairs_of_methods_share_the_level_across_datasets(datasets, winner):
    lead = np.arange(1, datasets + 1)
    pair = benchmark(2 * lead, lead, 0 * lead).pairs[0, 1]
    assert pair.p_value == 2 / 2**datasets < 0.05 and pair.winner == winner


def test_no_pair_differs_across_datasets_unless_friedmans_test_finds_a_difference():
    lead = np.arange(1, 9)
    found = benchmark(lead, 0 * lead, 100 * (-1) ** lead, -100 * (-1) ** lead)
    assert found.friedman[1] > 0.05 > found.pairs[0, 1].p_holm
    assert found.pairs[0, 1].winner == 0
