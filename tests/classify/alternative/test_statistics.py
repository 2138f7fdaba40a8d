"""Searches in simulations, where the truth is known."""

import math

import numpy as np
import pytest
from hypothesis import given, strategies as st

from fairsel.classify.alternative import _confirm
from fairsel.classify.alternative._choose import from_doubling
from fairsel.classify.alternative._figures import FIGURES, Fairness
from fairsel.classify.alternative._halves import is_searched
from fairsel.classify.measuring._assess import Decided, confusion_metrics, selection_metrics
from fairsel.classify.measuring._confusion import confusion
from tests.classify.alternative.simulation import model, search


@pytest.fixture(autouse=True)
def fewer_draws(monkeypatch):
    monkeypatch.setattr(_confirm, "DRAWS", 400)


def trials(searches, models, rows, **keys):
    rng = np.random.default_rng(0)
    return [search(models, rows, rng, **keys)[1] for _ in range(searches)]


def confirmed(found):
    return np.mean([bool(trial and trial.is_confirmed) for trial in found])


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("metric", "groups", "gap", "rows", "keys"),
    [
        ("parity_gap", 2, 0.15, 1000, {}),
        slow("parity_gap", 2, 0, 1000, {}),
        slow("parity_gap", 2, 0.15, 100, {}),
        slow("parity_gap", 2, 0.15, 2000, {"own": 0.02}),
        slow("parity_gap", 2, 0.15, 1000, {"weighted": True}),
        slow("odds_gap", 4, 0, 1000, {}),
        slow("predictive_gap", 2, 0.15, 1000, {}),
        slow("impact_ratio", 3, 0.15, 1000, {}),
    ],
)
def test_noise_is_confirmed_in_at_most_5_percent(metric, groups, gap, rows, keys):
    """The tolerance is so wide that only the gain stands in the way."""
    found = trials(400, [model(gap, groups)] * 10, rows, metric=metric, tolerance=0.5, **keys)
    assert np.mean([trial is not None for trial in found]) > 0.8  # one nearly always looks fairer
    assert confirmed(found) <= 0.05


@pytest.mark.slow
def test_a_loss_of_just_the_tolerance_is_confirmed_in_at_most_5_percent():
    models = [model(0.2)] + [model(0, error=0.22)] * 9
    assert confirmed(trials(400, models, 2000, tolerance=0.02, own=0.1)) <= 0.05


@pytest.mark.parametrize("metric", ["parity_gap", "opportunity_gap", "odds_gap", "impact_ratio"])
def test_a_planted_model_is_found(metric):
    """Beside it are models like the incumbent, a fair one that is inaccurate, and a constant."""
    models = [model(0.25)] * 8 + [model(0.05), model(0, error=0.3), np.zeros((2, 2))]
    rng = np.random.default_rng(0)
    for _ in range(10):
        run, trial = search(models, 6000, rng, metric)
        assert (run, trial.is_confirmed) == (8, True)


def test_another_gap_that_grows_is_named():
    """Equal rates of yes, at the price of unequal errors."""
    models = [model(0.2), np.array([[0.05, 0.95], [0.35, 0.65]])]
    for trial in trials(5, models, 8000):
        assert trial.is_confirmed
        assert list(trial.widened) == ["odds_gap"]
    assert not trials(1, [model(0.2), model(0)], 8000)[0].widened


def test_a_constant_is_no_alternative_at_any_tolerance():
    models = [model(0.25), np.zeros((2, 2)), np.full((2, 2), 0.995)]
    assert trials(5, models, 2000, tolerance=0.5) == [None] * 5


def test_a_model_with_accuracy_to_spare_beats_one_at_the_edge():
    models = [model(0.2), model(0.08), model(0.02, error=0.228)]
    assert confirmed(trials(40, models, 6000, tolerance=0.03, own=0.1)) >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize(("groups", "metric"), [(2, "parity_gap"), (6, "odds_gap")])
def test_the_interval_covers_a_gain_that_ends_at_no_gap(groups, metric):
    models = [model(0.15, groups), model(0, groups)]
    found = list(filter(None, trials(300, models, 3000, metric=metric, tolerance=0.5)))
    covered = np.mean([trial.gain.low <= 0.15 <= trial.gain.high for trial in found])
    assert covered >= 0.95 - 2 * math.sqrt(0.95 * 0.05 / len(found))


@given(st.integers(0, 1000), st.integers(2, 4), st.integers(0, 1))
def test_figures_are_those_of_a_run_and_halves_are_even(seed, k, favourable):
    rng = np.random.default_rng(seed)
    groups, (y, decisions) = np.arange(400) % k, rng.integers(2, size=(2, 400))
    counts = confusion(y, decisions, groups, k)
    rows = Decided(list("abcd"[:k]), groups, np.ones(k, bool), decisions, favourable, y)
    metrics = confusion_metrics(rows) + selection_metrics(rows)
    overall = {m.metric: m.value for m in metrics if not m.group}
    for metric in FIGURES:
        value = Fairness(metric, np.ones(k, bool), favourable).value(counts)
        assert value == pytest.approx(overall[metric])
    ahead = np.bincount(2 * groups + y, np.where(is_searched(groups, y), 1, -1))
    assert set(ahead) <= {0, 1}


@pytest.mark.parametrize("real", [0.0, 0.03])
def test_the_forecast_for_twice_the_seeds_is_what_they_add(real):
    rng = np.random.default_rng(0)
    truth = 0.2 + real * rng.normal(size=(1000, 60))
    searched, fresh = truth + 0.02 * rng.normal(size=(2, *truth.shape))
    best = [truth[np.arange(1000), searched[:, :n].argmin(axis=1)] for n in (30, 60)]
    added = best[0] - best[1]
    forecasts = np.array(
        [from_doubling([(x[:30], y[:30])]) for x, y in zip(searched, fresh, strict=True)]
    )
    if real:
        assert forecasts[:, 0].mean() == pytest.approx(
            added.mean(), abs=3 * added.std() / 1000**0.5
        )
    else:
        assert np.mean(forecasts[:, 1] > 0) <= 0.05
