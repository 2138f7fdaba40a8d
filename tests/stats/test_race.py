"""A race's errors and savings, by simulation."""

import math

import numpy as np
import pytest

from fairsel.stats import Race


def raced(values, sign=1):
    race = Race(values.shape[1], len(values), sign)
    while not race.is_over:
        race.advance(values)
    return race


def ladder(settings, step, cap):
    return lambda rng: rng.normal(size=(cap, settings)) - step * np.arange(settings)


def steady_against(rivals, cap=100, falls=0.1):
    """A steady 90, against some that give 91 but fall to 10 in a few seeds."""

    def draw(rng):
        erratic = np.where(rng.random((cap, rivals)) < falls, 10, 91)
        return np.column_stack([np.full(cap, 90), erratic]) + rng.normal(0, 0.1, (cap, rivals + 1))

    return draw


# The first setting is the best. With it: how often it is lost, and the runs that a race takes.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("draw", "lost", "runs"),
    [
        (ladder(20, 0, 100), 0.038, 1959),
        (ladder(20, 0.5, 100), 0, 349),
        (ladder(12, 1, 20), 0, 100),
        (steady_against(1), 0, 191),
        (steady_against(19), 0.002, 1983),
        (steady_against(1, cap=20), 0.13, None),
        (steady_against(1, falls=0.03), 0.10, None),
    ],
)
def test_the_reference_errors_and_savings(draw, lost, runs):
    rng, count = np.random.default_rng(0), 80
    races = [raced(draw(rng)) for _ in range(count)]
    share = np.mean([not race.is_live[0] for race in races])
    assert abs(share - lost) <= 3 * math.sqrt(max(lost, 1 / count) * (1 - lost) / count)
    used = np.array([race.seeds.sum() for race in races])
    if runs:  # the reference is itself a mean of at least 500 races, and is rounded
        assert abs(used.mean() - runs) <= 3 * used.std() * math.sqrt(1 / count + 1 / 500) + 0.5


def test_settings_half_a_deviation_apart_take_under_a_fifth_of_the_grid():
    rng = np.random.default_rng(1)
    assert np.mean([raced(ladder(20, 0.5, 100)(rng)).seeds.sum() for _ in range(12)]) <= 400


def test_a_dropped_setting_returns_when_the_leader_falls():
    values = np.random.default_rng(0).normal([90, 91], 0.1, (30, 2))
    values[10, 1] = 10
    race = raced(values)
    assert race.moves == [(5, 0, True), (12, 0, False)] and list(race.seeds) == [30, 30]
    assert raced(-values, sign=-1).moves == race.moves


def test_no_spread_drops_nothing():
    assert not raced(np.tile([0.3, 0.1], (20, 1))).moves


def test_a_setting_does_not_win_on_the_runs_that_survive():
    values = np.random.default_rng(0).normal([0, 5], 1, (60, 2))
    values[np.arange(60) % 5 > 0, 1] = np.nan
    assert list(raced(values).is_live) == [True, False]
