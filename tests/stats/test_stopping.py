"""The interval that holds at every number of seeds, and where it says to stop."""

import math

import numpy as np
import pytest
from scipy import stats

from fairsel.stats import first_stop, looks_up_to
from fairsel.stats._stopping import running_intervals


def missed(draw, mean, repeats, **goal):
    """How often the interval at the stop leaves out the mean, and the median stop."""
    rng = np.random.default_rng(0)
    stops = [first_stop(draw(rng), **goal) for _ in range(repeats)]
    misses = [stop.reason and (stop.low > mean or stop.high < mean) for stop in stops]
    return np.mean(np.array(misses, bool)), np.median([stop.seeds for stop in stops])


def test_normal_values_stop_soon_and_are_covered():
    misses, seeds = missed(lambda rng: rng.normal(size=300), 0, 500, precision=1)
    assert misses < 0.05 and 55 <= seeds <= 75


@pytest.mark.parametrize("sigma", [2, 2.5])
def test_heavy_tails_do_not_stop_on_a_narrow_interval(sigma):
    mean = math.exp(sigma**2 / 2)
    assert missed(lambda rng: rng.lognormal(0, sigma, 1000), mean, 300, precision=mean)[0] < 0.05


@pytest.mark.parametrize("chance", [0.005, 0.01, 0.5])
def test_rare_outcomes_are_covered(chance):
    assert missed(lambda rng: rng.random(300) < chance, chance, 100, precision=0.1)[0] < 0.05


@pytest.mark.parametrize("jumps", [0, 0.01, 0.3])
def test_values_in_a_declared_range_are_covered_at_every_seed(jumps):
    rng, covered = np.random.default_rng(0), []
    for _ in range(300):
        values = np.where(rng.random(1000) < jumps, 9, rng.uniform(1, 1.2, 1000))
        _, low, high, _ = running_intervals(values, 0.05, (1, 9))
        covered.append(((low <= (mean := 1.1 + 7.9 * jumps)) & (mean <= high)).all())
    assert np.mean(covered) > 0.95


def test_a_bounded_interval_gives_each_tail_half_the_level():
    """Values that never leave the middle of their range all get the largest bet, 3/4."""
    _, low, high, _ = running_intervals(np.full(100, 0.5), 0.05, (0, 1))
    assert [0.5 - low[-1], high[-1] - 0.5] == pytest.approx([math.log(1 / 0.025) / 75] * 2)


def test_an_outcome_never_seen_has_robbinss_bound():
    found = first_stop([0] * 50, precision=0.2)
    assert (found.low, found.high) == pytest.approx((0, 1 - (0.05 / 51) ** (1 / 50)))
    assert found.is_bounded and first_stop([0] * 500, precision=0.01).reason is None


@pytest.mark.parametrize("watched", [1, 3])
def test_equal_algorithms_are_seldom_declared_different(watched):
    rng = np.random.default_rng(1)
    alarms = 0
    for _ in range(200):
        differences = rng.exponential(size=(watched, 1000)) - rng.exponential(size=(watched, 1000))
        alarms += any(first_stop(x, sign=True, watched=watched).reason for x in differences)
    assert alarms / 200 <= 0.05


@pytest.mark.parametrize("margin", [0, 0.05, 0.1, 0.2])
def test_a_races_count_of_looks_keeps_a_false_claim_rare_after_a_stop(margin):
    """The true difference is the claim's margin itself, so the claim that it is larger is false."""
    rng, alpha, held = np.random.default_rng(2), 0.05 / len(looks_up_to(1000)), 0
    for x in rng.normal(margin, size=(200, 1000)):
        kept = x[: first_stop(x, sign=True).seeds]
        held += stats.ttest_1samp(kept, margin, alternative="greater").pvalue < alpha
    assert held / 200 <= 0.05


def test_the_stop_is_the_first_and_later_seeds_do_not_move_it():
    values = np.random.default_rng(2).normal(0.2, size=3000)
    for goal in ({"precision": 0.15}, {"sign": True}):
        found = first_stop(values, **goal)
        assert found.reason == next(iter(goal))
        assert first_stop(values[: found.seeds], **goal) == found
        assert first_stop(values[: found.seeds - 1], **goal).reason is None
    assert first_stop(values, precision=0.15, watched=5) > first_stop(values, precision=0.15)
    assert first_stop(values + 1e9, precision=0.15).seeds == first_stop(values, precision=0.15)[0]


def test_undefined_values_are_left_out():
    found = first_stop([math.nan, 0.3, math.nan, 0.4] * 80, precision=0.1)
    assert (found.seeds, found.undefined, found.mean) == (100, 50, pytest.approx(0.35))
    for values in ([], [math.nan, math.inf] * 40):
        found = first_stop(values, precision=1, sign=True)
        assert (found.seeds, found.reason) == (len(values), None)
        assert math.isnan(found.mean)


def test_equal_values_get_no_interval_and_zeros_no_sign():
    for goal in ({"sign": True}, {"precision": 1}):
        found = first_stop([0.1] * 80, **goal)
        assert found[:3] == (50, "equal", 0.1) and math.isnan(found.low)
    assert first_stop([0.0] * 80, sign=True)[:3] == (80, None, 0)


def test_a_negative_mean_has_a_sign_too():
    values = np.random.default_rng(2).normal(0.5, size=500)
    above, below = first_stop(values, sign=True), first_stop(-values, sign=True)
    assert below[:5] == (above.seeds, "sign", -above.mean, -above.high, -above.low)


def test_watched_intervals_share_the_chance_of_a_miss():
    values = np.random.default_rng(3).uniform(size=60)
    b = ((0.05 / 4) ** 2 / 61) ** (1 / 60)
    radius = math.sqrt(values.var() * 61 * (1 - b) / (61 * b - 1))
    found = first_stop(values, watched=4)
    assert found.high - found.mean == pytest.approx(radius)
