"""The contract that every mitigation keeps."""

import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from fairsel import InputError, classify
from fairsel.classify import Experiment
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.classify.fitting._encode import MAX_CATEGORIES, encoder
from fairsel.core import stream

NAMES = "Baseline Blind Reweighing Repair Mistreatment RejectOption EqualizedOdds EqualOpportunity"
DATA = synthetic_classify(None, sizes=[250, 150, 100])
X, y = DATA.X, DATA.y


@pytest.fixture(params=NAMES.split())
def method(request):
    estimator = getattr(classify, request.param)(group="group")
    if "random_state" in estimator.get_params():
        estimator.set_params(random_state=0)
    return estimator


def test_it_clones_pickles_and_leaves_its_input_alone(method):
    before, params = X.copy(), method.get_params()
    with pytest.raises(NotFittedError):
        method.predict(X)
    scores = method.fit(X, y).predict_proba(X)
    assert method.get_params() == params
    assert X.equals(before)
    assert ((scores >= 0) & (scores <= 1)).all()
    assert scores.sum(axis=1) == pytest.approx(1)
    assert method.score(X, y) > 0.65
    for copy in (pickle.loads(pickle.dumps(method)), clone(method).fit(X, y)):
        assert np.array_equal(copy.predict_proba(X), scores)
        assert np.array_equal(copy.predict(X), method.predict(X))
    assert method.predict_proba(X.tail(1)) == pytest.approx(scores[-1:])


def test_it_works_in_a_pipeline_with_arrays_and_text_labels(method):
    scale = make_column_transformer((StandardScaler(), [0, 1, 2]), remainder="passthrough")
    words = np.array(["no", "yes"])
    pipeline = make_pipeline(scale, clone(method).set_params(group=-1)).fit(X, words[y])
    assert (pipeline.predict(X) == words[method.fit(X, y).predict(X)]).mean() > 0.97


def test_it_takes_missing_values_new_categories_and_any_index(method):
    rng = np.random.default_rng(0)
    messy = X.assign(
        skill=X.skill.mask(rng.random(len(X)) < 0.05),
        town=pd.Categorical(rng.choice(["x", "y", None], len(X))),
        owner=rng.random(len(X)) < 0.5,
        children=pd.array(rng.choice([0, 1, None], len(X)), "Int64"),
    ).set_axis([0] * len(X))
    assert method.fit(messy, y).score(messy.assign(town="new"), y) > 0.65


def test_test_labels_change_no_fitted_model(method):
    experiment = Experiment(DATA, method)
    first = experiment.prepare(3)
    tested = X.skill.isin(first.test.X.skill).to_numpy()
    changed = Experiment(replace(DATA, y=np.where(tested, 1 - y, y)), method)
    second = changed.prepare(3)
    assert np.array_equal(second.test.y, 1 - first.test.y)
    one, other = experiment.fit(first, stream(0)), changed.fit(second, stream(0))
    assert np.array_equal(one.predict_proba(X), other.predict_proba(X))
    assert np.array_equal(one.predict(X), other.predict(X))


@pytest.mark.parametrize(
    ("group", "rows", "labels", "message"),
    [
        ("group", X, np.arange(len(y)) % 3, "must be binary"),
        ("group", X, 0 * y, "must be binary"),
        ("group", X, y[1:], "500 rows, but y has 499"),
        ("group", X.assign(group=X.group.mask(X.index == 4)), y, "group label is missing in 1 of"),
        ("grop", X, y, "Did you mean group"),
        (None, X, y, "Give group="),
    ],
)
def test_bad_input_is_named(method, group, rows, labels, message):
    with pytest.raises(InputError, match=message):
        method.set_params(group=group).fit(rows, labels)


def test_a_group_never_seen_is_refused():
    with pytest.raises(InputError, match="No training row was in group g9"):
        classify.Baseline(group="group").fit(X, y).predict(X.assign(group="g9"))


def test_the_seed_reaches_the_base_model():
    def scores(seed):
        model = classify.Baseline(RandomForestClassifier(3), group="group", random_state=seed)
        return model.fit(X, y).predict_proba(X)

    assert np.array_equal(scores(0), scores(0))
    assert not np.array_equal(scores(0), scores(1))


def test_a_search_tunes_a_base_model_that_has_no_probabilities():
    model = classify.RejectOption(LinearSVC(), group="group", random_state=0)
    rows = np.random.default_rng(0).permutation(len(y))
    search = GridSearchCV(model, {"model__C": [1e-9, 1]}, cv=2).fit(X.iloc[rows], y[rows])
    assert search.best_params_["model__C"] == search.best_estimator_.pipelines_[0][-1].C
    assert search.best_score_ > 0.65


def test_a_column_of_names_cannot_blow_up_the_encoding():
    named = X.assign(name=[f"person {i}" for i in range(len(X))])
    assert encoder(named, "group").fit_transform(named).shape[1] == 3 + MAX_CATEGORIES + 3
