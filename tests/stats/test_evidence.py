"""Tests, wins, seeds needed and self-consistency, against references and by simulation."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel.core._metric import MetricInfo
from fairsel.report import compare
from fairsel.stats._consistency import self_consistency, with_bounds
from fairsel.stats._evidence import evidence, seeds_for_power, win_interval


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
    np.testing.assert_array_equal(found.p_value, [1, np.nan])
    np.testing.assert_array_equal(found.p_holm, [1, np.nan])
    assert found.win_chance.tolist() == [0.5, 1]
    assert compare(runs(a[:1], a[:1]), "a", "b").p_value.isna().all()


def test_the_correction_counts_only_the_comparisons_that_have_a_p_value():
    a = np.random.default_rng(2).random((6, 2))
    b = a - np.column_stack([[1, 2, 3, 1, 2, 0], np.ones(6)])
    found = compare(runs(a, b), "a", "b")
    assert found.p_holm[0] == found.p_value[0] < 0.05 and np.isnan(found.p_value[1])


@pytest.mark.parametrize(("better", "chance"), [("higher", 0.75), ("lower", 0.25), (None, 0.75)])
def test_a_win_follows_the_direction_of_the_metric(averages, better, chance):
    metrics = {"m0": MetricInfo("", better=better)}
    first, second = (
        replace(averages(np.reshape(values, (4, 1, 1)).repeat(2, axis=2)), metrics=metrics)
        for values in ([5, 6, 7, 1], [2, 2, 2, 2])
    )
    assert evidence(first, second)["m0", ""].win_chance == chance


def test_the_interval_of_a_win():
    found = win_interval(np.array([30.5]), np.array([40]))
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


def test_self_consistency_has_students_interval_within_0_and_1():
    low, high = stats.t.interval(0.95, 4, 0.65, 0.135401)
    assert high > 1
    assert with_bounds(0.65, 0.135401, seeds=5) == pytest.approx((0.65, low, 1))


def test_self_consistency_of_a_worked_example():
    decisions = np.array([list(map(int, x)) for x in ("1101", "1001", "1100", "1011", "1101")])
    assert self_consistency(decisions, np.ones(4)) == pytest.approx((0.65, 0.135401), abs=1e-6)
    assert self_consistency(decisions[:2], np.ones(4)) == pytest.approx((0.75, np.nan), nan_ok=True)
