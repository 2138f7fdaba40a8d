"""The variance split and its verdict, by simulation."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from fairsel.stats import (
    ALPHA,
    FLOOR,
    INSTANCE,
    METHOD,
    NOISE,
    UNKNOWN,
    judge,
    needed,
    splits,
    strongest,
)
from fairsel.stats._means import mean_interval

SWEEPS = 1000
SLACK = 3.5 * math.sqrt(ALPHA * (1 - ALPHA) / SWEEPS)


def verdict(found):
    return strongest(judge({("m", str(j)): split for j, split in enumerate(found)}).values())


def alarms(sample, groups):
    """Of the test alone, since the floor would hide most of them."""
    found = [split._replace(floor=0) for split in splits(sample)]
    return np.mean(
        [verdict(found[j : j + groups]) == INSTANCE for j in range(0, len(found), groups)]
    )


@pytest.mark.parametrize("rate", [0.1, 5e-4, 5e-5, 3e-6])
@pytest.mark.parametrize(("instances", "repeats"), [(2, 1), (5, 1), (60, 1), (5, 4), (20, 2)])
def test_false_alarms_are_controlled_over_groups_with_no_law(simulate, instances, repeats, rate):
    chances = np.full((instances, SWEEPS * 8), rate)
    sample = simulate(chances, 20_000, np.random.default_rng(1), repeats=repeats, groups=8)
    share = alarms(sample, 8)
    assert share < ALPHA + SLACK
    if rate == 0.1:
        assert share > ALPHA - SLACK


def test_the_exact_law_raises_no_false_alarm(simulate):
    sample = simulate(np.full((5, SWEEPS), 5e-5), 20_000, np.random.default_rng(2), law=True)
    assert alarms(sample, 1) == 0


@pytest.mark.parametrize("repeats", [1, 3])
@pytest.mark.parametrize("shape", ["normal", "heavy tail", "rare"])
def test_false_alarms_are_controlled_for_means(averages, shape, repeats):
    rng, size = np.random.default_rng(3), (12, SWEEPS * 4, 50)
    draws = {
        "normal": lambda: rng.normal(5, 1, size),
        "heavy tail": lambda: rng.lognormal(0, 2, size),
        "rare": lambda: 7.3 * (rng.random(size) < 0.005),
    }[shape]()
    assert alarms(averages(draws, repeats=repeats), 4) < ALPHA + SLACK


@pytest.mark.parametrize(
    ("basis", "options"), [("exact", {"law": True}), ("repeats", {"repeats": 3}), ("se", {})]
)
def test_each_basis_recovers_both_parts(simulate, basis, options):
    rng = np.random.default_rng(4)
    sample = simulate(rng.normal(0.3, 0.02, (40, SWEEPS)), 1000, rng, **options)
    found = splits(sample)
    assert {split.basis for split in found} == {basis}
    for part, truth in (("instance", 0.02**2), ("noise", (0.3 * 0.7 - 0.02**2) / 1000)):
        estimates = np.array([getattr(split, part) for split in found])
        assert estimates.mean() == pytest.approx(truth, abs=4 * estimates.std() / math.sqrt(SWEEPS))
    assert alarms(sample, 1) > 0.95


@pytest.mark.parametrize("rate", [0.3, 0.002])
def test_one_instance_leaves_its_part_undefined_and_noise_is_seldom_taken_for_more(simulate, rate):
    found = splits(simulate(np.full((1, SWEEPS), rate), 100, np.random.default_rng(5), repeats=9))
    assert np.isnan([split.instance for split in found]).all()
    assert np.mean([verdict([split]) != NOISE for split in found]) < ALPHA + SLACK


@pytest.mark.parametrize("held_out", [math.nan, 0.3])
def test_the_three_causes_are_told_apart(averages, held_out):
    """Where seeds split one table, those of one split count the same rows."""
    rng, size = np.random.default_rng(14), (40, SWEEPS)
    counted = rng.normal(0, 10, (*size, 25))
    if held_out > 0:
        counted = counted[::4].repeat(4, axis=0)
    by_instance, own = rng.normal(0, 1, size)[::4].repeat(4, axis=0), rng.normal(0, 1, size)

    def split(instance, method):
        draws = counted + (instance * by_instance + method * own)[..., None]
        return splits(replace(averages(draws, repeats=4), held_out=held_out))

    found = split(6, 5)
    for part, truth in {"instance": 36, "method": 25, "noise": 4}.items():
        estimates = np.array([getattr(x, part) for x in found])
        assert estimates.mean() == pytest.approx(truth, abs=4 * estimates.std() / SWEEPS**0.5)
    for sds, expected in [((6, 0), INSTANCE), ((0, 5), METHOD), ((0, 0), NOISE)]:
        assert np.mean([verdict([x]) == expected for x in split(*sds)]) > 1 - ALPHA - SLACK


def test_one_run_or_no_errors_give_no_verdict(simulate, averages):
    rng = np.random.default_rng(6)
    (single,) = splits(simulate(np.full((1, 1), 0.3), 100, rng, law=True))
    assert math.isnan(single.observed) and math.isnan(single.instance)
    assert verdict([single]) == UNKNOWN
    sample = averages(rng.normal(size=(9, 1, 5)))
    assert verdict(splits(replace(sample, se=sample.exact))) == UNKNOWN


def test_the_seeds_and_trials_needed_give_the_precision(simulate):
    rng = np.random.default_rng(7)
    sample = simulate(rng.normal(0.3, 0.02, (5000, 1)), 1000, rng, law=True)
    seeds, trials = map(int, needed(sample, 0, splits(sample)[0], 0.005))
    for chances, n in (
        (rng.normal(0.3, 0.02, (seeds, 200)), 1000),
        (np.full((1, 200), 0.3), trials),
    ):
        _, low, high = mean_interval(simulate(chances, n, rng))
        assert np.mean(high - low) / 2 == pytest.approx(0.005, rel=0.04)


@pytest.mark.parametrize("options", [{"law": True}, {"repeats": 3}, {}])
@pytest.mark.parametrize(("sd", "expected"), [(FLOOR / 2, NOISE), (FLOOR * 2, INSTANCE)])
def test_a_sure_effect_must_also_be_large_enough_to_matter(simulate, options, sd, expected):
    rng = np.random.default_rng(8)
    sample = simulate(rng.normal(0.3, sd, (100, 1)), 10**8, rng, **options)
    assert alarms(sample, 1) == 1
    assert verdict(splits(sample)) == expected


@pytest.mark.parametrize("unit", [1e-6, 1e6])
@pytest.mark.parametrize(("sd", "expected"), [(FLOOR / 2, NOISE), (FLOOR * 2, INSTANCE)])
def test_the_floor_of_a_mean_does_not_depend_on_its_unit(averages, unit, sd, expected):
    rng = np.random.default_rng(9)
    draws = rng.normal(1, sd, (100, 1, 1)) + rng.normal(0, 1e-4, (100, 1, 9))
    assert verdict(splits(averages(unit * draws))) == expected


def test_the_trials_needed_for_a_rare_rate_give_the_precision(simulate):
    rng = np.random.default_rng(10)
    sample = simulate(np.full((5, 1), 3e-4), 20_000, rng, law=True)
    trials = int(needed(sample, 0, splits(sample)[0], 0.01).trials)
    mean, _, high = mean_interval(simulate(np.full((1, 200), 3e-4), trials, rng))
    assert np.median(high - mean) == pytest.approx(0.01, rel=0.01)


@pytest.mark.parametrize("precision", [0.8, 0.5, 0.2])
def test_the_seeds_needed_allow_for_students_t(averages, precision):
    rng = np.random.default_rng(11)
    sample = averages(rng.normal(0, 1, (200, 1, 1)) + rng.normal(0, 0.1, (200, 1, 9)))
    n = np.arange(2, 200)
    widths = stats.t.isf(0.025, n - 1) * sample.value.std(ddof=1) / np.sqrt(n)
    fewest = n[widths <= precision][0]
    assert needed(sample, 0, splits(sample)[0], precision).seeds == pytest.approx(fewest, abs=1)


def test_the_seeds_needed_for_a_rare_rate_bound_a_count_of_zero(simulate):
    rng = np.random.default_rng(12)
    sample = simulate(np.full((5, 1), 1e-5), 20, rng, law=True)
    seeds = int(needed(sample, 0, splits(sample)[0], 0.01).seeds)
    enough, fewer = (
        mean_interval(simulate(np.zeros((n, 1)), 20, rng, law=True))[2] for n in (seeds, seeds - 1)
    )
    assert enough <= 0.01 < fewer


def test_the_seeds_needed_follow_the_observed_spread_where_splits_share_rows(averages):
    rng = np.random.default_rng(13)
    sample = averages(rng.normal(size=(50, 1, 100)))
    sample = replace(sample, se=3 * sample.se, held_out=0.3)
    expected = (1.96 * sample.value.std(ddof=1) / 0.01) ** 2
    assert needed(sample, 0, splits(sample)[0], 0.01).seeds == pytest.approx(expected, abs=3)
