"""The constrained fit on small tables, where a smooth solver can run away."""

import warnings
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import differential_evolution
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import log_loss

from fairsel import InputError
from fairsel.classify import Mistreatment
from fairsel.classify.constrained._cutoffs import least_error_gap

LABELS = {"both": [[0], [1]], "fpr": [[0]], "fnr": [[1]], "error": [[0, 1]]}


def small_table(seed):
    """Two to six groups of uneven size. A third of the tables have many identical rows."""
    rng = np.random.default_rng(seed)
    n, k, d = rng.choice([40, 100, 300]), rng.integers(2, 7), rng.choice([1, 3, 10, 20])
    x = rng.normal(size=(n, d)).round(0 if seed % 3 == 0 else 12)
    groups = np.r_[np.arange(2 * k) // 2, rng.choice(k, n - 2 * k, p=rng.dirichlet([2] * k))]
    signal = 1.5 * x @ rng.normal(size=d) / d**0.5 + rng.normal(size=k)[groups] + rng.normal()
    y = (signal + rng.logistic(size=n) > 0).astype(int)
    y[: 2 * k] = [0, 1] * k
    bound = {"rates": list(LABELS)[seed % 4], "epsilon": rng.choice([0.02, 0.05, 0.1])}
    return pd.DataFrame(x).add_prefix("x").assign(g=groups), y, bound


def gap(decisions, y, groups, rates):
    wrong = pd.Series(decisions != y)
    masks = [np.isin(y, labels) for labels in LABELS[rates]]
    return max(np.ptp(wrong[mask].groupby(groups[mask]).mean()) for mask in masks)


def least_gap_of_counts(sizes):
    """With distinct rows, a group of n can have any error rate i/n."""
    floors = np.concatenate([np.arange(1, n) / n for n in sizes])[:, None]
    return (np.ceil(floors * sizes - 1e-9) / sizes - floors).max(axis=1).min()


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(s, marks=pytest.mark.slow) for s in range(4, 36))]
)
def test_a_fit_meets_its_bound_and_beats_any_constant_that_does(seed):
    X, y, bound = small_table(seed)
    groups, limit = X.g.to_numpy(), bound["epsilon"] + 1e-9
    constant_meets_it = gap(0 * y, y, groups, bound["rates"]) <= limit
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        try:
            model = Mistreatment(group="g", **bound).fit(X, y)
        except InputError:
            assert not constant_meets_it
            assert seed % 3 == 0 or least_gap_of_counts(np.bincount(groups)) > limit
            return
    assert gap(model.predict(X), y, groups, bound["rates"]) == pytest.approx(model.gap_, abs=1e-9)
    missed = any("found no fit that meets" in str(warning.message) for warning in said)
    assert missed == (model.gap_ > bound["epsilon"])
    assert not (missed and constant_meets_it)
    ceiling = log_loss(y, np.full(len(y), y.mean())) if constant_meets_it else np.log(2) + 1e-3
    assert log_loss(y, model.predict_proba(X)) <= ceiling + 1e-12


@pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
def test_on_large_groups_the_solver_converges_near_the_optimum_of_another_search():
    """It may stop a little inside its bound, so the other search gets four fifths of that."""
    rng, groups = np.random.default_rng(0), np.arange(1000) % 2
    x = rng.normal(groups)
    y = (x + groups - 1 + rng.logistic(size=1000) > 0).astype(int)

    def loss_with_fine(theta):
        scores = np.c_[x, groups == 0, groups == 1] @ theta
        first, second = ((scores[(y == 0) & (groups == j)] > 0).mean(axis=0) for j in (0, 1))
        loss = np.logaddexp(0, (1 - 2 * y)[:, None] * scores).mean(axis=0)
        return loss + (abs(first - second) > 0.16)

    other = differential_evolution(
        loss_with_fine,
        [(-3, 3)] * 3,
        tol=1e-4,
        seed=0,
        polish=False,
        updating="deferred",
        vectorized=True,
    )
    X = pd.DataFrame({"x": x, "g": groups})
    model = Mistreatment(rates="fpr", epsilon=0.2, C=1e6, group="g").fit(X, y)
    assert log_loss(y, model.predict_proba(X)) <= other.fun < np.log(2)


def test_a_solver_that_runs_away_is_replaced_by_a_useful_fit_and_says_so():
    X, y, bound = small_table(41)
    with pytest.warns(ConvergenceWarning, match="solver did not converge") as said:
        model = Mistreatment(group="g", **bound).fit(X, y)
    assert said[0].filename == __file__
    assert model.score(X, y) > max(y.mean(), 1 - y.mean()) + 0.1


def test_one_decision_for_everyone_is_not_passed_off_as_fair():
    X = pd.DataFrame({"x": 0.0, "g": ["a"] * 10 + ["b"] * 10})
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        Mistreatment(group="g").fit(X, [1] * 2 + [0] * 8 + [1] * 7 + [0] * 3)
    assert any("every training row the same decision" in str(w.message) for w in said)


@pytest.mark.slow
def test_a_bound_that_only_another_model_could_meet_is_not_called_impossible():
    X = pd.DataFrame({"x": [0] * 4 + [0, 1, 2, 3, 4, 5] * 2, "g": ["a"] * 4 + ["b"] * 12})
    y = [0] * 4 + [0, 1] * 6  # a errs on all or none; no line makes b do so
    with pytest.warns(ConvergenceWarning, match="found no fit that meets epsilon=0.1"):
        model = Mistreatment(rates="error", group="g").fit(X, y)
    assert model.gap_ == pytest.approx(1 / 3)


def test_a_bound_on_one_rate_needs_only_that_rates_label():
    X, y, _ = small_table(1)
    y = y * (X.g != 0)
    assert Mistreatment(rates="fpr", epsilon=0.5, group="g").fit(X, y).gap_ <= 0.5


@pytest.mark.parametrize("seed", range(20))
def test_the_least_error_gap_is_that_of_the_best_table_of_decisions(seed):
    rng = np.random.default_rng(seed)
    groups, x, y = np.r_[0, 1, rng.integers(2, size=17)], *rng.integers([[3], [2]], size=(2, 19))
    tables = np.array(list(product([0, 1], repeat=6)))
    wrong = tables[:, 3 * groups + x] != y
    gaps = np.abs(wrong[:, groups == 0].mean(axis=1) - wrong[:, groups == 1].mean(axis=1))
    assert least_error_gap(x[:, None], y, groups) == pytest.approx(gaps.min())
