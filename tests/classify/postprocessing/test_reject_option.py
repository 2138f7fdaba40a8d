import numpy as np
import pytest
from hypothesis import given, strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from fairsel import InputError
from fairsel.classify import GAPS, Baseline, RejectOption, measures
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.classify.fitting._mitigation import Rows
from fairsel.classify.measuring._confusion import confusion, group_metrics
from fairsel.classify.postprocessing._reject import every_theta

DATA = synthetic_classify(None, sizes=[1200, 800], bias=2)
X, y = DATA.X, DATA.y
DEPRIVED = (X.group == "g2").to_numpy()


def fitted(**options):
    return RejectOption(group="group", random_state=0, **options).fit(X, y)


def score(model=None):
    return Baseline(model, group="group").fit(X, y).predict_proba(X)[:, 1]


@given(
    st.lists(st.tuples(st.integers(0, 10), st.integers(0, 1), st.integers(0, 2)), min_size=1),
    st.sampled_from(list(GAPS)),
    st.integers(0, 1),
)
def test_one_sort_gives_what_trying_each_theta_gives(rows, gap, favourable):
    tenths, labels, groups = np.array(rows).T
    p, inside = tenths / 10, np.array([favourable, 1 - favourable, 1 - favourable])

    def tried(theta):
        decisions = np.where(np.maximum(p, 1 - p) <= theta, inside[groups], p > 0.5)
        metrics = group_metrics(list("abc"), confusion(labels, decisions, groups, 3))
        return [m.value for m in metrics if m[:2] in [("accuracy", ""), (gap, "")]]

    thetas, *found = every_theta(p, labels, groups, inside, gap)
    found = np.transpose(found)
    np.testing.assert_allclose(found, [tried(theta) for theta in thetas], atol=1e-12)
    for theta in (0.55, 0.65, 0.75, 0.85, 0.95):
        assert np.isclose(found, tried(theta), equal_nan=True).all(axis=1).any()


@pytest.mark.parametrize("favourable", [0, 1])
def test_the_deprived_get_the_favourable_label_inside_the_band(favourable):
    p = score()
    model = fitted(theta={"g1": 0.6, "g2": 0.8}, favourable=favourable, deprived="g2")
    inside = np.maximum(p, 1 - p) <= np.where(DEPRIVED, 0.8, 0.6)
    assert np.array_equal(model.predict(X), np.where(inside, favourable == DEPRIVED, p > 0.5))
    assert np.array_equal(model.predict(X), model.predict_proba(X).argmax(axis=1))


def test_the_deprived_group_is_found_from_the_favourable_label():
    assert fitted(theta=0.6).deprived_ == "g2"
    assert fitted(theta=0.6, favourable=0).deprived_ == "g1"


def test_several_models_are_averaged():
    models = [LogisticRegression(), GaussianNB()]
    mean = (score(models[0]) + score(models[1])) / 2
    assert fitted(model=models, theta=0.5).predict_proba(X)[:, 1] == pytest.approx(mean)


def test_tuning_closes_the_gap_or_spends_epsilon_on_accuracy():
    _, tuning = Rows(X, y, DATA.groups).hold_out(0.3, 0)

    def held_out(model):
        table = measures(tuning.y, model.predict(tuning.X), tuning.groups)
        return table[table.group == ""].set_index("metric").value

    closed, loose = held_out(fitted()), held_out(fitted(epsilon=0.2))
    assert closed.parity_gap <= 1 / np.bincount(tuning.groups).min()
    assert closed.parity_gap < loose.parity_gap <= 0.2
    assert loose.accuracy > closed.accuracy


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"theta": 0.4}, r"theta must be a number in \[0.5, 1\]"),
        ({"theta": [0.6]}, "one value for each of the 2 groups"),
        ({"theta": 0.6, "epsilon": 0.1}, "give one, not both"),
        ({"favourable": 2}, "favourable label 2 never occurs"),
        ({"deprived": "g7"}, "deprived group 'g7' never occurs"),
        ({"gap": "odds"}, "Did you mean odds_gap"),
        ({"deprived": "g1", "epsilon": 0.05}, "epsilon=0.05 cannot be met"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InputError, match=message):
        fitted(**options)
