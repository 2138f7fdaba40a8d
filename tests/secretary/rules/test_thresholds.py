import math

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy import integrate, optimize

from fairsel.secretary.rules._thresholds import optimal_thresholds

priors = st.lists(st.integers(0, 20), min_size=1, max_size=8).filter(any)


def normalised(weights):
    return tuple(weight / sum(weights) for weight in weights)


def test_the_papers_prior():
    expected = (0.540134, 0.638093, 0.638093, 0.736806)
    assert optimal_thresholds((0.3, 0.25, 0.25, 0.2)) == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize("k", [2, 3, 5, 100])
def test_equal_priors_have_a_closed_form(k):
    assert optimal_thresholds((1 / k,) * k) == pytest.approx([k ** (-1 / (k - 1))] * k)


def test_one_group_is_the_classic_problem_and_a_zero_is_never_picked():
    assert optimal_thresholds((1.0,)) == (1 / math.e,)
    assert optimal_thresholds((0.0, 1.0)) == (1.0, 1 / math.e)


@given(priors)
def test_a_likelier_group_waits_less_in_any_order(weights):
    p = normalised(weights)
    thresholds = optimal_thresholds(p)
    assert all(0 < t <= 1 for t in thresholds)
    assert (np.diff(np.array(thresholds)[np.argsort(p)]) <= 1e-12).all()
    assert optimal_thresholds(p[::-1]) == thresholds[::-1]


@pytest.mark.parametrize("p", [(0.7, 0.3), (0.2, 0.5, 0.3), (0.1, 0.4, 0.3, 0.2)])
def test_a_numerical_search_finds_the_same_thresholds(p):
    def success(t):
        def rate(x):
            return np.dot(p, t < x) * np.minimum(t / x, 1).prod()

        return integrate.quad(rate, t.min(), 1, points=t)[0]

    start = np.linspace(0.55, 0.65, len(p))
    options = {"xatol": 1e-6, "fatol": 1e-13}
    found = optimize.minimize(
        lambda t: -success(t), start, method="Nelder-Mead", bounds=[(0.1, 0.99)], options=options
    )
    assert optimal_thresholds(p) == pytest.approx(found.x, abs=1e-4)
