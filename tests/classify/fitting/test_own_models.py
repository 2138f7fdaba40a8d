"""Users' estimators and Fairlearn's get the groups and the run's seed."""

import numpy as np
import pytest
from fairlearn.postprocessing import ThresholdOptimizer
from fairlearn.reductions import DemographicParity, ExponentiatedGradient
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from fairsel import InputError, classify
from fairsel.classify import Experiment
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.core import run_whole

DATA = synthetic_classify(None, sizes=[500, 300], bias=2)
X, y = DATA.X, DATA.y
LOGISTIC = "estimator._target_=sklearn.linear_model.LogisticRegression"
FAIRLEARN = {
    "reduction": [
        "_target_=fairlearn.reductions.ExponentiatedGradient",
        "constraints._target_=fairlearn.reductions.DemographicParity",
        LOGISTIC,
    ],
    "thresholds": ["_target_=fairlearn.postprocessing.ThresholdOptimizer", LOGISTIC],
}


class Partial(ClassifierMixin, BaseEstimator):
    """Accepts the group g2 alone, and fails if any call comes without the groups."""

    def fit(self, X, y, sensitive_features=None, sample_weight=None):
        assert len(sensitive_features) == len(y)
        self.classes_ = np.array([0, 1])
        return self

    def predict(self, X, sensitive_features=None):
        return (sensitive_features == "g2").astype(int)

    def predict_proba(self, X, sensitive_features=None):
        return np.eye(2)[self.predict(X, sensitive_features)]


class RawPartial(Partial):
    def __init__(self, group=None):
        self.group = group


class FitsOnly(ClassifierMixin, BaseEstimator):
    def fit(self, X, y, sensitive_features=None):
        self.classes_, self.label_ = np.array([0, 1]), int(sensitive_features is not None)
        return self

    def predict(self, X):
        return np.full(len(X), self.label_)


def values(outcome):
    return {(m.metric, m.group): m.value for m in outcome.metrics if not np.isnan(m.value)}


@pytest.mark.parametrize(
    "algorithm",
    [
        Partial(),
        RawPartial(),
        make_pipeline(StandardScaler(), make_pipeline(Partial())),
        classify.Blind(Partial()),
        classify.Repair(Partial()),
        classify.Reweighing(make_pipeline(StandardScaler(), Partial())),
        classify.RejectOption(Partial(), theta=0.5),
        classify.Consistent(Partial(), epsilon=1),
    ],
)
def test_the_groups_reach_every_call(algorithm):
    found = values(run_whole(Experiment(DATA, algorithm, probes=True), 0, 0))
    assert (found["positive_rate", "g1"], found["positive_rate", "g2"]) == (0, 1)
    assert found["flip_rate", ""] == 1


def test_a_search_and_a_calibration_pass_the_groups_on():
    class Scored(FitsOnly):
        def fit(self, X, y, sensitive_features=None):
            assert len(sensitive_features) == len(y)
            return super().fit(X, y, sensitive_features)

        def decision_function(self, X):
            return X[:, 0]

    searched = run_whole(Experiment(DATA, GridSearchCV(FitsOnly(), {}, cv=2)), 0, 0)
    assert (values(searched)["positive_rate", ""], searched.warnings) == (1, [])
    calibrated = CalibratedClassifierCV(make_pipeline(StandardScaler(), Scored()), cv=2)
    assert values(run_whole(Experiment(DATA, calibrated), 0, 0))["accuracy", ""] > 0.6


def test_a_method_within_a_search_gets_the_group():
    search = GridSearchCV(classify.Repair(), {"amount": [1.0]}, cv=2)
    found, direct = (run_whole(Experiment(DATA, x), 0, 0) for x in (search, classify.Repair()))
    assert values(found) == values(direct)


@pytest.mark.parametrize(
    ("algorithm", "message"),
    [
        (BaggingClassifier(FitsOnly(), 2), "BaggingClassifier would fit it without them"),
        (GridSearchCV(Partial(), {}), "GridSearchCV would call it without them"),
        (classify.Blind(CalibratedClassifierCV(Partial())), "would call it without them"),
        (
            GridSearchCV(Pipeline([("last", LogisticRegression())]), {"last": [FitsOnly()]}),
            "GridSearchCV would fit it without them",
        ),
        (make_pipeline(StandardScaler(), classify.Reweighing()), "needs the group's column"),
        (classify.Blind(GridSearchCV(classify.Reweighing(), {})), "hides the group"),
    ],
)
def test_a_wrapper_that_would_lose_the_groups_is_refused(algorithm, message):
    with pytest.raises(InputError, match=message):
        Experiment(DATA, algorithm)


@pytest.mark.parametrize(
    ("name", "place"),
    [("reduction", "algorithm"), ("thresholds", "algorithm"), ("thresholds", "algorithm.model")],
)
def test_fairlearn_runs_from_a_config_and_repeats_itself(compute, name, place):
    data = ("dataset=synthetic_classify", "dataset.sizes=[900,600]", "dataset.bias=2")
    keys = [f"{place}.{key}" for key in FAIRLEARN[name]]
    keys.append("algorithm=custom" if place == "algorithm" else "algorithm=blind")
    (plain,) = compute(*data, "algorithm=baseline").records
    (first,), (again,) = (compute(*data, *keys).records for _ in range(2))
    assert values(first) == values(again)
    assert values(first)["parity_gap", ""] < values(plain)["parity_gap", ""] / 2


@pytest.mark.parametrize(
    "model",
    [
        ExponentiatedGradient(LogisticRegression(), DemographicParity()),
        ThresholdOptimizer(estimator=LogisticRegression(), constraints="equalized_odds"),
    ],
)
def test_a_randomised_model_scores_by_its_chance_and_draws_by_the_seed(model):
    inside = make_pipeline(StandardScaler(), model)
    fitted = classify.Baseline(inside, group="group").fit(X, y)
    chances = fitted.predict_proba(X)[:, 1]
    assert ((chances > 0.01) & (chances < 0.99)).any()
    for seed in range(3):
        drawn = chances >= np.random.RandomState(seed).rand(len(y))
        assert np.array_equal(fitted.set_params(random_state=seed).predict(X), drawn)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (ThresholdOptimizer(), "needs an estimator to wrap"),
        (ExponentiatedGradient(LogisticRegression(), "parity"), "needs constraints from"),
    ],
)
def test_a_slip_in_fairlearns_config_is_named_before_any_fit(model, message):
    with pytest.raises(InputError, match=message):
        Experiment(DATA, model)


def test_a_base_model_that_does_not_decide_0_or_1_is_refused():
    class Signs(FitsOnly):
        def predict(self, X):
            return np.full(len(X), -1)

    with pytest.raises(InputError, match="must give 0 or 1"):
        run_whole(Experiment(DATA, Signs()), 0, 0)
