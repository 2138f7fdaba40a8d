"""The bands of a mean curve, and the steps at which one curve leads, by simulation."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special, stats

from fairsel.results._from_frame import table_of_frame
from fairsel.stats import band_of, lead
from fairsel.stats._bands import band

STEPS = np.arange(60.0)
LOSS = ("loss", "")
REPEATS = 300


def smooth(rng, n):
    waves = np.cos(np.outer(np.arange(6), STEPS) * np.pi / 60)
    return rng.normal(size=(n, 6)) @ waves


def walk(rng, n):
    return rng.normal(size=(n, 60)).cumsum(axis=1)


def noise(rng, n):
    return rng.normal(size=(n, 60))


def ragged(rng, n):
    return np.where(rng.integers(20, 61, (n, 1)) > STEPS, smooth(rng, n), np.nan)


def shifted(rng, n):
    """An S whose rise moves with the seed, less its true mean."""
    rises = special.ndtr((STEPS - rng.normal(30, 4, (n, 1))) / 8)
    return rises - special.ndtr((STEPS - 30) / np.hypot(8, 4)) + 0.02 * noise(rng, n)


def coverage(kind, n, repeats):
    """How often the band for all steps, and that for one, holds the whole curve."""
    rng = np.random.default_rng(n)
    bands = [band(STEPS, [kind(rng, n)]) for _ in range(repeats)]
    whole = [not ((x.low > 0) | (x.high < 0)).any() for x in bands]
    pointwise = [not ((x.pointwise_low > 0) | (x.pointwise_high < 0)).any() for x in bands]
    return np.mean(whole), np.mean(pointwise)


@pytest.mark.parametrize(
    ("kind", "n"), [(smooth, 5), (smooth, 30), (walk, 10), (noise, 5), (ragged, 10), (shifted, 10)]
)
def test_only_the_wide_band_holds_the_whole_curve(kind, n):
    whole, pointwise = coverage(kind, n, REPEATS)
    assert whole >= 0.95 - 3 * np.sqrt(0.95 * 0.05 / REPEATS)
    assert pointwise < 0.85


def test_the_band_solves_the_tube_formula():
    values = smooth(np.random.default_rng(0), 8)
    residuals = values - values.mean(axis=0)
    units = residuals / np.linalg.norm(residuals, axis=0)
    length = np.arccos((units[:, 1:] * units[:, :-1]).sum(axis=0)).sum()
    c = optimize.brentq(
        lambda c: stats.t.sf(c, 7) + length / (2 * np.pi) * (1 + c**2 / 7) ** -3 - 0.025, 1, 50
    )
    found, se = band(STEPS, [values]), stats.sem(values)
    assert found.high == pytest.approx(values.mean(axis=0) + c * se)
    assert found.pointwise_low == pytest.approx(values.mean(axis=0) - stats.t.isf(0.025, 7) * se)


def settings(*matrices, apart=0):
    """One for each matrix of seeds by steps. Their seeds start `apart`."""
    frames = [
        pd.DataFrame(x, index=np.arange(len(x)) + i * apart)
        .rename_axis("seed")
        .reset_index()
        .melt("seed", var_name="step")
        .assign(algorithm=f"a{i}", metric="loss")
        for i, x in enumerate(matrices)
    ]
    return table_of_frame(pd.concat(frames)).settings


@pytest.mark.parametrize("apart", [0, 100])
def test_a_crossing_is_found_on_both_sides_and_never_too_early(apart):
    rng = np.random.default_rng(1)
    one, two = settings(noise(rng, 10) + (30 - STEPS) / 2, noise(rng, 10), apart=apart)
    found = lead(one, two, LOSS, -1)
    assert 30 < found.since < 45 and found.behind[0] == 0 and 15 < found.behind[1] < 30


def test_shared_seeds_are_paired_so_a_small_lead_shows_through_their_spread():
    rng = np.random.default_rng(5)
    shared = 50 * walk(rng, 10)
    one, two = shared + noise(rng, 10) - 5, shared + noise(rng, 10)
    assert lead(*settings(one, two), LOSS, -1).since == 0
    assert lead(*settings(one, two, apart=100), LOSS, -1).ahead is None


def test_equal_methods_seldom_lead_unpaired_and_with_unequal_spreads():
    rng = np.random.default_rng(2)
    bands = [band(STEPS, [3 * walk(rng, 5), -walk(rng, 12)]) for _ in range(REPEATS)]
    false = np.mean([((x.low > 0) | (x.high < 0)).any() for x in bands])
    assert false <= 0.05 + 3 * np.sqrt(0.95 * 0.05 / REPEATS)


def test_seeds_that_agree_by_luck_give_no_lead():
    outcomes = np.random.default_rng(3).integers(0, 2, (2, 4, 2000)).astype(float)
    assert ((outcomes[0] - outcomes[1]) == 1).all(axis=0).any()
    found = lead(*settings(*outcomes), LOSS, 1)
    assert found.ahead is None and found.behind is None


def test_survivors_do_not_lead():
    rng = np.random.default_rng(4)
    risky = noise(rng, 12) - 20
    risky[:3, 40:] = np.nan
    one, two = settings(risky, noise(rng, 12))
    found = lead(one, two, LOSS, -1)
    assert found.ahead == (0, 39) and found.since is None
    assert lead(two, one, LOSS, -1).behind == (0, 39)


def test_a_lead_is_tested_at_the_level_that_is_given():
    one, two = noise(np.random.default_rng(6), 20).reshape(2, 10, -1)
    found = lead(*settings(one, two), LOSS, 1, alpha=0.001).difference
    assert found.low == pytest.approx(band(STEPS, [one - two], 0.001).low)


@pytest.mark.parametrize("lost", [np.nan, 1e200])
def test_a_rival_that_diverged_is_led(lost):
    rng = np.random.default_rng(5)
    wild = noise(rng, 5)
    wild[:, 20:] = lost * 10.0 ** (20 * np.arange(5))[:, None]
    assert lead(*settings(noise(rng, 5), wild), LOSS, -1).since == 20


def test_runs_are_interpolated_and_never_extended():
    log = pd.DataFrame({"seed": [0, 0, 1, 1, 1], "step": [0, 4, 1, 2, 6], "value": [0, 4, 3, 4, 8]})
    (setting,) = table_of_frame(log.assign(algorithm="a", metric="loss")).settings
    found = band_of(setting, LOSS)
    assert found.steps.tolist() == [0, 1, 2, 4, 6] and found.runs.tolist() == [1, 2, 2, 2, 1]
    assert found.mean.tolist() == [0, 2, 3, 5, 8]
    assert np.isnan(found.low).tolist() == [True, False, False, False, True]


def test_runs_on_one_data_seed_count_as_one():
    log = pd.DataFrame({"data_seed": [0, 0, 0, 1], "seed": range(4), "value": [0, 0, 0, 4]})
    log = pd.concat([log.assign(step=0), log.assign(step=1)]).assign(algorithm="a", metric="loss")
    assert band_of(table_of_frame(log).settings[0], LOSS).mean.tolist() == [2, 2]
