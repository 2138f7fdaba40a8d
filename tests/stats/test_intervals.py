"""Coverage, by simulation. Each column of a sample is one repetition of a whole sweep."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st
from scipy import stats

from fairsel.core import MetricInfo
from fairsel.report import rank, summarize
from fairsel.stats import (
    comparisons,
    effective_total,
    largest_difference,
    ratios_to_highest,
    summaries,
)
from fairsel.stats._means import mean_interval

SWEEPS = 2000
SLACK = 3.5 * math.sqrt(0.05 * 0.95 / SWEEPS)
SA_BY_RANK = np.array([0.367879, 0.135335, 0.061837, 0.030864, 0.0163, 0.009, 0.005])
DESIGNS = [(1, 1), (2, 1), (5, 1), (50, 1), (1, 10), (5, 4)]  # instances, and runs on each


def coverage(sample, truth):
    _, low, high = mean_interval(sample)
    return (low <= truth) & (truth <= high)


@pytest.mark.parametrize("law", [True, False])
@pytest.mark.parametrize("rate", [0.2, 5e-4, 5e-5, 3e-6, 1 - 5e-5])
@pytest.mark.parametrize(("instances", "repeats"), DESIGNS)
def test_intervals_cover_a_rate_even_near_zero(simulate, instances, repeats, rate, law):
    chances = np.full((instances, SWEEPS), rate)
    sample = simulate(chances, 20_000, np.random.default_rng(1), repeats=repeats, law=law)
    assert coverage(sample, rate).mean() > 0.95 - SLACK


@pytest.mark.parametrize("rate", [0, 0.05, 0.3, 0.5, 0.9, 1])
@pytest.mark.parametrize(("instances", "repeats"), DESIGNS)
@pytest.mark.slow
def test_intervals_cover_in_groups_of_one_to_ten(simulate, instances, repeats, rate):
    rng, chances = np.random.default_rng(8), np.full((instances, SWEEPS), float(rate))
    for size in range(1, 11):
        _, low, high = mean_interval(simulate(chances, size, rng, repeats=repeats))
        assert ((low <= rate) & (rate <= high)).mean() > 0.95 - SLACK
        assert ((low >= 0) & (low < high) & (high <= 1)).all()


@pytest.mark.parametrize("rates", [(0, 0), (1, 0), (0.3, 0), (0.5, 0.5), (0.9, 0.2), (1, 0.7)])
@pytest.mark.parametrize(("instances", "repeats"), [(1, 1), (3, 1), (5, 1), (5, 4)])
@pytest.mark.slow
def test_differences_cover_in_groups_of_one_to_ten(simulate, instances, repeats, rates):
    rng, truth = np.random.default_rng(9), rates[0] - rates[1]
    chances = [np.full((instances, SWEEPS), float(rate)) for rate in rates]
    for size in (1, 2, 4, 10):
        found = comparisons(*(simulate(c, size, rng, repeats=repeats) for c in chances)).values()
        low, high = np.array([(c.difference_low, c.difference_high) for c in found]).T
        assert ((low <= truth) & (truth <= high)).mean() > 0.95 - SLACK
        assert ((low >= -1) & (low < high) & (high <= 1)).all()


@pytest.mark.parametrize(("instances", "law"), [(1, False), (5, True), (200, False)])
def test_intervals_are_no_wider_than_they_need_be(simulate, instances, law):
    sample = simulate(np.full((instances, SWEEPS), 0.2), 20_000, np.random.default_rng(2), law=law)
    assert coverage(sample, 0.2).mean() == pytest.approx(0.95, abs=SLACK)


@pytest.mark.parametrize("law", [True, False])
@pytest.mark.parametrize("instances", [10, 20, 100])
def test_intervals_cover_where_rare_instances_decide(simulate, instances, law):
    rng, parts = np.random.default_rng(3), np.array([10, 100, 1000, 10_000]) / 11_110
    leaders = rng.choice(4, (instances, SWEEPS, 1, len(SA_BY_RANK)), p=parts)
    chances = ((leaders == np.arange(4)[:, None]) @ SA_BY_RANK).reshape(instances, -1)
    sample = simulate(chances, 20_000, rng, law=law, groups=4)
    covered = coverage(sample, np.tile(parts * SA_BY_RANK.sum(), SWEEPS))
    assert covered.reshape(SWEEPS, 4).mean(axis=0).min() > 0.95 - SLACK


def test_runs_that_share_an_instance_count_as_one(averages):
    rng = np.random.default_rng(4)
    effects = np.repeat(rng.normal(0, 1, (6, SWEEPS, 1)), 5, axis=0)
    sample = averages(5 + effects + rng.normal(0, 1, (30, SWEEPS, 10)), repeats=5)
    assert coverage(sample, 5).mean() == pytest.approx(0.95, abs=SLACK)


@pytest.mark.parametrize("rate", [0.2, 5e-4, 5e-5])
@pytest.mark.parametrize(("instances", "repeats"), DESIGNS)
def test_differences_and_ratios_of_rates_cover(simulate, instances, repeats, rate):
    rng, chances = np.random.default_rng(5), np.full((instances, SWEEPS), rate)
    pair = (simulate(c, 20_000, rng, repeats=repeats) for c in (1.5 * chances, chances))
    found = comparisons(*pair).values()
    differences = [c.difference_low <= rate / 2 <= c.difference_high for c in found]
    ratios = [c.ratio_low <= 1.5 <= c.ratio_high for c in found if not math.isnan(c.ratio)]
    assert np.mean(differences) > 0.95 - SLACK
    assert np.mean(ratios) > 0.95 - SLACK


def test_pairing_gives_the_paired_t_interval_and_covers_the_ratio(averages):
    rng = np.random.default_rng(6)
    shared = rng.normal(0, 1, (8, SWEEPS, 1))
    first, second = (averages(m + shared + rng.normal(0, 1, (8, SWEEPS, 9))) for m in (12, 10))
    found = list(comparisons(first, second).values())
    expected = stats.ttest_rel(first.value, second.value).confidence_interval()
    np.testing.assert_allclose([c.difference_low for c in found], expected.low)
    np.testing.assert_allclose([c.difference_high for c in found], expected.high)
    covered = np.mean([c.ratio_low <= 1.2 <= c.ratio_high for c in found])
    assert covered == pytest.approx(0.95, abs=SLACK)


def test_a_rate_that_was_never_seen_has_the_exact_binomial_bound(simulate):
    (summary,) = summaries(simulate(np.zeros((1, 1)), 1000, np.random.default_rng(7)))
    assert (summary.low, summary.high) == (0, pytest.approx(1 - 0.025 ** (1 / 1000)))


@pytest.mark.parametrize("total", [4, 10])
def test_one_small_count_has_the_exact_binomial_interval(simulate, total):
    sample = simulate(np.full((1, 30), 0.5), total, np.random.default_rng(10))
    for summary in summaries(sample):
        expected = stats.binomtest(round(summary.mean * total), total).proportion_ci()
        assert (summary.low, summary.high) == pytest.approx(expected)


def test_a_gap_has_newcombes_interval_at_a_level_shared_among_the_pairs():
    part, total = np.array([[45, 20, 5]]), np.full((1, 3), 50)
    top, bottom = (stats.binomtest(k, 50).proportion_ci(1 - 0.05 / 3, "wilson") for k in (45, 5))
    low = 0.8 - math.hypot(0.9 - top.low, bottom.high - 0.1)
    high = 0.8 + math.hypot(top.high - 0.9, 0.1 - bottom.low)
    assert largest_difference(part, total, 0.95) == pytest.approx((low, high))


def test_a_ratio_to_a_sure_rate_has_the_exact_interval_at_a_level_shared_among_the_pairs():
    value, total = np.array([0.8, 0.1, 0.1, 0.2]), np.array([1e12, 1e12, 1e12, 50])
    low, high = ratios_to_highest(value, total, 0.95)
    expected = np.array(stats.binomtest(10, 50).proportion_ci(1 - 0.05 / 6)) / 0.8
    assert (low[3], high[3]) == pytest.approx(expected)


def test_an_effective_total_allows_for_few_clusters():
    value, se, clusters = np.array([0.3]), np.array([0.05]), np.array([6])
    half = stats.norm.isf(0.025) * np.sqrt(0.3 * 0.7 / effective_total(value, se, clusters))
    assert half == pytest.approx(stats.t.isf(0.025, 5) * se)


@given(st.lists(st.floats(-1e6, 1e6) | st.just(math.nan), min_size=1, max_size=30))
def test_a_summary_matches_numpy_on_the_defined_values(averages, values):
    values = np.array(values)
    blank = averages(np.zeros((len(values), 1, 2)))
    (s,) = summaries(replace(blank, value=values[:, None], se=blank.exact))
    kept = values[~np.isnan(values)]
    assert (s.runs, s.undefined) == (len(kept), len(values) - len(kept))
    if len(kept) == 0:
        assert math.isnan(s.mean) and s.min_seed is None
        return
    levels = np.quantile(kept, [0, 0.05, 0.25, 0.5, 0.75, 0.95, 1])
    assert (s.min, s.q05, s.q25, s.median, s.q75, s.q95, s.max) == pytest.approx(levels, abs=1e-6)
    assert (values[s.min_seed], values[s.max_seed]) == (s.min, s.max)
    if len(kept) == 1:
        assert math.isnan(s.sd) and math.isnan(s.low)
    else:
        assert (s.mean, s.sd) == pytest.approx((kept.mean(), kept.std(ddof=1)), abs=1e-6)
        assert s.low <= s.mean <= s.high


@pytest.mark.parametrize(("ones", "expected"), [(48, (0.863, 0.995)), (50, (0.929, 1))])
def test_outcomes_of_0_or_1_are_rates(ones, expected):
    table = pd.DataFrame({"algorithm": "a", "seed": range(50), "solved": np.arange(50) < ones})
    for row in (summarize(table).iloc[0], rank(table, "solved", better="higher").iloc[0]):
        assert (row.low, row.high) == pytest.approx(expected, abs=5e-4)


@pytest.mark.parametrize("rates", [(0.3, 0.3), (0.3, 0.31, 0.3, 0.3), (0.3, 0.5)])
@pytest.mark.parametrize("kind", ["gap_in", "distance_in"])
def test_the_interval_of_a_gap_allows_for_its_upward_bias(simulate, rates, kind):
    rng, sweeps, covered = np.random.default_rng(11), 60, 0
    gap = {
        "gap_in": lambda x: np.ptp(x, axis=-1),
        "distance_in": lambda x: abs(x - 0.3).sum(-1) / 2,
    }[kind]
    metrics = {"gap": MetricInfo("", 0, 1, **{kind: ("m0",) if kind == "gap_in" else "m0"})}
    for _ in range(sweeps):
        s = simulate(np.tile(rates, (20, 1)), 200, rng, groups=len(rates))
        added = {x: np.c_[getattr(s, x), np.full(20, np.nan)] for x in ("se", "exact", "total")}
        value = np.c_[s.value, gap(s.value)]
        s = replace(s, keys=[*s.keys, ("gap", "")], metrics=metrics, value=value, **added)
        covered += coverage(s, gap(np.array(rates)))[-1]
    assert covered / sweeps > 0.95 - 3 * math.sqrt(0.05 * 0.95 / sweeps)
