"""Private logistic regression, against what the proof of Chaudhuri et al. asks of it."""

import math

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given, strategies as st
from scipy import stats
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from fairsel import InputError
from fairsel.classify import Private
from fairsel.classify.datasets import _public as load
from fairsel.classify.privacy._declared import Declared, declared_codes
from fairsel.classify.privacy._private import calibrate
from fairsel.tables import Files

DATA = load.synthetic_classify(None, sizes=[600, 400])
X, y = DATA.X, DATA.y
DECLARED = {
    "bounds": {"skill": [-3, 3], "experience": [-3, 3], "district": [-4, 4]},
    "categories": {"group": ["g1", "g2"]},
}


def private(**options):
    return Private(**{"group": "group", "random_state": 0, **DECLARED, **options})


@given(st.floats(-9, 9), st.integers(2, 2001), st.floats(-6, 6))
def test_the_noise_and_the_jacobian_together_spend_epsilon(log_epsilon, width, log_penalty):
    epsilon, asked = 10**log_epsilon, 10**log_penalty
    penalty, scale = calibrate(epsilon, width, asked)
    jacobian = math.log1p(2 * 0.25 / penalty + (0.25 / penalty) ** 2)
    assert penalty >= asked
    assert scale > 0
    assert 2 / scale + jacobian == pytest.approx(epsilon, rel=1e-9)


@pytest.mark.parametrize("epsilon", [0.5, 8])
@pytest.mark.slow
def test_the_noise_in_fitted_weights_has_the_law_that_the_proof_needs(epsilon):
    """The objective's gradient is 0 at the weights, which gives the noise back."""
    rows, labels, radius, width, fits = X[::25], y[::25], math.sqrt(5), 6, 150
    penalty = calibrate(epsilon, width, 1 / radius**2).penalty
    scale = 2 / (epsilon - 2 * math.log(1 + 0.25 / penalty))
    noises = []
    for seed in range(fits):
        model = private(epsilon=epsilon, random_state=seed).fit(rows, labels)
        x, w = model.declared_.encode(rows) / radius, model.weights_ * radius
        noises.append((labels - expit(x @ w)) @ x - penalty * w)
    lengths = np.linalg.norm(noises, axis=1)
    assert abs(lengths.mean() - width * scale) < 3 * scale * math.sqrt(width / fits)
    assert stats.kstest(lengths, stats.gamma(width, scale=scale).cdf).pvalue > 0.001
    directions = noises / lengths[:, None]
    assert np.abs(directions.mean(axis=0)).max() < 4 / math.sqrt(width * fits)


def test_no_row_leaves_the_ball_and_the_most_extreme_reach_its_edge():
    rows = pd.DataFrame({"n": [1e300, -np.inf, np.nan, 7], "g": ["a", "b", None, "new"]})
    declared = Declared.of(rows, "g", {"n": [2, 12]}, {"g": ["a", "b"]})
    points = declared.encode(rows)
    assert points.tolist() == [[1, 1, 1, 0], [1, -1, 0, 1], [1, 0, 0, 0], [1, 0, 0, 0]]
    assert np.linalg.norm(points, axis=1).max() == pytest.approx(declared.radius)


def test_one_missing_value_does_not_change_how_other_rows_are_read():
    for values in ([1, 2, 0], [1, 2, np.nan], ["1", "2.0", None], [True, 2, "x"]):
        assert declared_codes(values, [2, 1]).tolist() == [1, 0, -1]


def test_it_tends_to_the_plain_model_as_epsilon_grows():
    points = private().fit(X, y).declared_.encode(X)
    plain = LogisticRegression(fit_intercept=False, tol=1e-10).fit(points, y).predict_proba(points)
    errors = [
        np.mean(
            [
                np.abs(private(epsilon=e, random_state=s).fit(X, y).predict_proba(X) - plain).mean()
                for s in range(5)
            ]
        )
        for e in (0.1, 1, 10, 100, 1e9)
    ]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < 1e-5


def test_without_a_seed_the_noise_is_new_each_time():
    first, second = (private(random_state=None).fit(X, y).weights_ for _ in range(2))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *(({"epsilon": e}, "epsilon must be a number") for e in (0, -1, np.nan, np.inf, "1")),
        ({"C": 0}, "C must be"),
        ({"bounds": None}, "No bounds or categories are declared for: skill, experience, district"),
        ({"categories": None}, "No bounds or categories are declared for: group"),
        ({"bounds": [0, 1]}, "bounds must map"),
        ({"bounds": DECLARED["bounds"] | {"skill": [3, -3]}}, "bounds of skill must be"),
        ({"bounds": DECLARED["bounds"] | {"skill": 3}}, r"must be \[low, high\]"),
        ({"categories": {"group": ["g1"]}}, "declared for group lack: g2"),
        ({"categories": {"group": ["g1", "g2", "g1"]}}, "distinct values"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InputError, match=message):
        private(**options).fit(X, y)


@pytest.mark.parametrize("dataset", ["adult", "compas", "german", "bank_subscription"])
def test_the_configs_declare_every_category_of_the_real_data(data_dir, pytestconfig, dataset):
    keys = yaml.safe_load((pytestconfig.rootpath / f"conf/dataset/{dataset}.yaml").read_bytes())
    data = getattr(load, dataset)(Files(data_dir))
    declared = Declared.of(data.X, data.group, keys["bounds"], keys["categories"])
    for name, levels in declared.categories.items():
        assert (declared_codes(data.X[name], levels) >= 0).all(), name
