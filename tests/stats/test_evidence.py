"""Tests, wins and seeds needed, against references and by simulation."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel.report import compare
from fairsel.stats import comparisons, seeds_for_power
from fairsel.stats._intervals import robbins


def runs(a, b, **columns):
    """Two algorithms, from matrices with a row for each seed and a column for each metric."""
    tables = [
        pd.DataFrame(x).add_prefix("m").assign(algorithm=name, seed=range(len(x)), **columns)
        for name, x in (("a", a), ("b", b))
    ]
    return pd.concat(tables)


def test_the_test_and_its_correction():
    a, b = np.random.default_rng(0).normal(size=(2, 12, 5)) + np.array(
        [[[0, 0, 1, 2, 1]], [[0] * 5]]
    )
    found = compare(runs(a, b), "a", "b")
    p = stats.ttest_rel(a, b).pvalue
    np.testing.assert_allclose(found.p_value, p)
    holm = [min(max(q * (p >= q).sum() for q in p[p <= x]), 1) for x in p]
    np.testing.assert_allclose(found.p_holm, holm)
    np.testing.assert_allclose(found.win_chance, (a > b).mean(axis=0))
    assert set(found.better) == {""}
    assert found.corrected_low.isna().all()


@pytest.mark.slow
@pytest.mark.parametrize("repeats", [1, 3])
def test_p_values_are_uniform_without_a_difference(repeats):
    rng, data_seeds = np.random.default_rng(1), np.arange(8).repeat(repeats)
    shared = rng.exponential(size=(8, 1000))[data_seeds]
    a, b = shared + rng.normal(size=(2, 8, 1000))[:, data_seeds]
    a += rng.normal(0, 0.3, size=a.shape)
    found = compare(runs(a, b, data_seed=data_seeds), "a", "b")
    assert stats.kstest(found.p_value, "uniform").pvalue > 0.01
    assert ((found.win_low < 0.5) & (found.win_high > 0.5)).mean() > 0.95


def test_differences_that_do_not_vary():
    a = np.random.default_rng(2).random((20, 2))
    found = compare(runs(a, a - [0, 0.1]), "a", "b")
    assert found.p_value.tolist() == [1, 0] and found.winner.tolist() == ["", "first"]
    assert found.win_chance.tolist() == [0.5, 1]
    assert compare(runs(a[:1], a[:1]), "a", "b").p_value.isna().all()


@pytest.mark.parametrize(("seeds", "winner"), [(3, ""), (8, "first")])
def test_whole_numbers_can_differ_alike_by_luck_so_the_sign_test_decides(seeds, winner):
    a = np.arange(2.0, 2 + seeds)[:, None]
    row = compare(runs(a, a - 1), "a", "b").iloc[0]
    assert np.isnan([row.p_value, row.difference_low]).all() and row.winner == winner


def test_the_correction_counts_only_the_comparisons_that_have_a_p_value():
    a = np.arange(12.0).reshape(6, 2)
    b = a - np.column_stack([[1, 2, 3, 1, 2, 0], np.ones(6)])
    found = compare(runs(a, b), "a", "b")
    assert found.p_holm[0] == found.p_value[0] < 0.05 and np.isnan(found.p_value[1])


@pytest.mark.parametrize(("given", "chance"), [("higher", 0.75), ("lower", 0.25), (None, 0.75)])
def test_a_win_follows_the_direction_of_the_metric(given, chance):
    table = runs([[5], [6], [7], [1]], [[2]] * 4)
    assert compare(table, "a", "b", **{given: ["m0"]} if given else {}).win_chance[0] == chance


@pytest.mark.parametrize("shared", [0, 2, 7, 8, 10])
def test_seeds_are_paired_if_four_in_five_are_shared(shared):
    a, b = np.random.default_rng(4).normal(size=(2, 10, 1)) * [[[1]], [[3]]]
    table = runs(a, b).assign(seed=[*range(10), *range(shared), *range(50, 60 - shared)])
    row = compare(table, "a", "b").iloc[0]
    paired = shared >= 8
    test = (
        stats.ttest_rel(a[:shared], b[:shared])
        if paired
        else stats.ttest_ind(a, b, equal_var=False)
    )
    assert (row.paired, row.unpaired) == (paired, 2 * (10 - shared) * paired)
    found = [row.p_value, row.difference_low, row.difference_high]
    np.testing.assert_allclose(found, np.ravel([test.pvalue, *test.confidence_interval()]))
    if not paired:
        u = stats.mannwhitneyu(a, b, method="asymptotic")
        assert (row.win_chance, row.p_wins) == pytest.approx((u.statistic[0] / 100, u.pvalue[0]))


def test_a_side_with_fewer_seeds_is_paired_on_those():
    a, b = np.random.default_rng(6).normal(size=(2, 20, 1))
    row = compare(runs(a[:5], b), "a", "b").iloc[0]
    assert (row.paired, row.pairs, row.unpaired) == (True, 5, 15)
    assert row.p_value == pytest.approx(stats.ttest_rel(a[:5], b[:5]).pvalue[0])


@pytest.mark.parametrize("better", ["higher", "lower"])
def test_a_run_without_a_value_loses_to_any_value_without_pairing(better):
    sign = 1 if better == "higher" else -1
    a, b = sign * np.array([[[5], [6], [7], [np.nan]], [[1], [2], [3], [4]]])
    row = compare(runs(a, b).assign(seed=range(8)), "a", "b", **{better: ["m0"]}).iloc[0]
    assert not row.paired and row.win_chance == 0.75


@pytest.mark.parametrize("seeds", [2, 3, 10])
@pytest.mark.parametrize("kind", ["normal", "outcomes", "rates"])
def test_the_interval_and_the_p_value_never_disagree(simulate, seeds, kind):
    rng, chances = np.random.default_rng(5), np.full((seeds, 300), 0.3)
    pair = [simulate(chances + x, 1 if kind == "outcomes" else 40, rng) for x in (0.3, 0)]
    if kind != "rates":
        jitter = rng.normal(0, 0.01 * (kind == "normal"), chances.shape)
        pair = [
            replace(s, value=s.value + jitter * s.value, se=s.exact, total=s.exact) for s in pair
        ]
    found = list(comparisons(*pair).values())
    excludes_zero = [x.difference_low > 0 or x.difference_high < 0 for x in found]
    assert excludes_zero == [x.p_value < 0.05 for x in found]


@pytest.mark.parametrize("chances", [(0.5, 0.5), (0.99, 0.9), (0.1, 0.02)])
@pytest.mark.parametrize("seeds", [5, 50])
@pytest.mark.slow
def test_a_difference_of_outcomes_covers(seeds, chances):
    a, b = (np.random.default_rng(6).random((2, seeds, 400)) < np.reshape(chances, (2, 1, 1))) * 1.0
    found, truth = compare(runs(a, b), "a", "b"), chances[0] - chances[1]
    covered = (found.difference_low <= truth) & (truth <= found.difference_high)
    assert covered.mean() > 0.95 - 3 * math.sqrt(0.05 * 0.95 / 400)


def test_two_settings_of_one_algorithm_or_of_two_that_share_the_key():
    a, b = np.random.default_rng(7).normal(size=(2, 6, 1))
    table = pd.concat([runs(a + lr, b, **{"algorithm.lr": lr}) for lr in (0.1, 0.5, 2)])
    assert len(compare(table, "a", "b")) == 3
    for names in [("a lr=2", "a lr=.5"), ("a (lr=2)", "a algorithm.lr=0.5")]:
        assert compare(table, *names).difference.tolist() == pytest.approx([1.5])
    assert compare(table.query("algorithm == 'a'"), "lr=2", "lr=0.1").difference[
        0
    ] == pytest.approx(1.9)


def test_the_interval_of_a_win():
    found = robbins(np.array([30.5]), np.array([40]), 0.05)
    np.testing.assert_allclose(found, [[0.525183], [0.922071]], atol=1e-6)


def test_the_seeds_needed_are_the_fewest_with_enough_power():
    def power(n, effect):
        bound, law = stats.t.isf(0.025, n - 1), stats.nct(n - 1, effect * np.sqrt(n))
        return law.sf(bound) + law.cdf(-bound)

    effects = np.geomspace(0.02, 2, 30)
    n = seeds_for_power(effects)
    assert (power(n, effects) >= 0.8).all()
    assert (power(n - 1, effects) < 0.8).all()
    np.testing.assert_array_equal(seeds_for_power(np.array([0, 0.5, 1e9])), [np.nan, 34, 2])


def test_the_corrected_interval_widens_by_the_share_of_test_rows():
    a, b = np.random.default_rng(3).normal(size=(2, 10, 1))
    row = compare(runs(a, b, **{"dataset.test_size": 0.2}), "a", "b").iloc[0]
    half = stats.t.isf(0.025, 9) * np.std(a - b, ddof=1) * math.sqrt(1 / 10 + 1 / 4)
    assert (row.corrected_low, row.corrected_high) == pytest.approx(
        row.difference + half * np.array([-1, 1])
    )


def test_seeds_that_share_one_split_get_no_corrected_interval():
    a, b = np.random.default_rng(3).normal(size=(2, 10, 1))
    row = compare(runs(a, b, data_seed=0, **{"dataset.test_size": 0.2}), "a", "b").iloc[0]
    assert np.isfinite(row.p_value) and np.isnan(row.corrected_low)
