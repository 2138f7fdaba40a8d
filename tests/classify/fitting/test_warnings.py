"""A fit says when it stopped short, and what it left out."""

import warnings
from dataclasses import replace

import numpy as np
import pytest
from fairlearn.postprocessing import ThresholdOptimizer
from fairlearn.reductions import DemographicParity, ExponentiatedGradient
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LinearRegression, LogisticRegression

from fairsel import classify
from fairsel.classify import Experiment
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.core import UnfitError, run_whole
from fairsel.secretary.datasets.scores import Scored

DATA = synthetic_classify(None, sizes=[200, 100], bias=2)
X, y = DATA.X, DATA.y


class Grumbler(DummyClassifier):
    def fit(self, X, y):
        warnings.warn(f"Stopped at a loss of {y.mean()}.\nSorry.", ConvergenceWarning, stacklevel=1)
        warnings.warn("Something else", FutureWarning, stacklevel=1)
        return super().fit(X, y)


def said(algorithm, data=DATA, seed=0):
    return run_whole(Experiment(data, algorithm), seed, seed).warnings


def test_a_sound_run_says_nothing():
    assert said(classify.Baseline()) == Experiment(DATA, classify.Baseline()).remarks() == []


@pytest.mark.parametrize(
    "algorithm",
    [
        LogisticRegression(max_iter=1),
        classify.RejectOption([LogisticRegression(max_iter=1)] * 2),
        ExponentiatedGradient(LogisticRegression(), DemographicParity(), max_iter=1),
    ],
)
def test_a_fit_that_stops_short_is_a_warning_of_its_run(algorithm):
    (sentence,) = said(algorithm)
    assert "did not converge" in sentence


def test_the_sentence_is_the_same_for_every_seed_and_other_warnings_pass():
    expected = ["The model did not converge, so its figures may be off: Stopped at a loss of N."]
    with pytest.warns(FutureWarning, match="Something else"):
        assert said(Grumbler(), seed=0) == said(Grumbler(), seed=1) == expected


def test_scored_candidates_carry_their_models_warnings():
    source = Scored(Experiment(DATA, LogisticRegression(max_iter=1)))
    (sentence,) = source.draw(0, {}).ranked.warnings
    assert "did not converge" in sentence


@pytest.mark.slow
def test_a_network_that_stops_short_says_so():
    pytest.importorskip("jax")
    with pytest.warns(ConvergenceWarning, match="Adversarial did not converge in steps=1"):
        classify.Adversarial(steps=1, group="group", random_state=0).fit(X, y)
    assert said(classify.Adversarial()) == []
    rare = X.assign(flag=np.where(X.index % 20, "no", "yes"))
    with pytest.warns(ConvergenceWarning, match="FairGAN did not converge in steps=1"):
        classify.FairGAN(steps=1, group="group", random_state=0).fit(rare, y)


def test_pooled_categories_and_filled_numbers_are_counted_once():
    rows = X.assign(town=[f"t{i % 60}" for i in range(300)], skill=X.skill.mask(X.index < 7))
    data = replace(DATA, X=rows)
    pooled = "Feature town has 60 categories, so the 11 rarest (55 of 300 rows) count as one."
    filled = "Models take the training median for a missing number in: skill (7 of 300 rows)."
    assert Experiment(data, classify.Baseline()).remarks() == [pooled, filled]
    assert said(classify.Baseline(), data) == []
    with pytest.warns(UserWarning, match="the 11 rarest"):
        classify.Baseline(group="group").fit(rows, y)


def test_an_empty_feature_and_a_new_category_are_named():
    with pytest.warns(UserWarning, match="Feature age is left out: no training row has a value"):
        model = classify.Blind(group="group").fit(X.assign(age=np.nan, town="old"), y)
    with pytest.warns(UserWarning, match="Feature town is left out .* 2 of 3 rows"):
        model.predict(X[:3].assign(age=1, town=["old", "new", "new"]))


def test_a_sweep_counts_what_the_private_model_clips_and_ignores():
    rows = X[["group"]].assign(age=np.arange(300), town=["a", "b", "c"] * 100)
    declared = {"bounds": {"age": [0, 289]}, "categories": {"group": DATA.names, "town": ["a"]}}
    clipped, ignored = Experiment(replace(DATA, X=rows), classify.Private(), **declared).remarks()
    assert "age (10 of 300 rows)" in clipped
    assert "town (200 of 300 rows)" in ignored


def test_rows_left_out_of_a_causal_equation_are_counted():
    model = classify.Blind(group="group").fit(X, y)
    probes = classify.CausalProbes(model, group="group", graph={"skill": ["group"]})
    with pytest.warns(UserWarning, match="without a value of skill .* 7 of 300 rows"):
        probes.fit(X.assign(skill=X.skill.mask(X.index < 7)))


@pytest.mark.parametrize(
    "algorithm",
    [
        classify.Reweighing(),
        classify.Mistreatment(),
        classify.EqualizedOdds(),
        classify.EqualOpportunity(),
        ThresholdOptimizer(estimator=LogisticRegression()),
    ],
)
def test_a_group_with_one_label_is_counted_in_the_tables_own_words(algorithm):
    with pytest.raises(UnfitError, match="group g2 has label hired in 0 of its 100 rows"):
        Experiment(replace(DATA, y=y * (DATA.groups == 0)), algorithm)


@pytest.mark.parametrize(
    ("algorithm", "rows", "reason"),
    [
        (classify.Blind(), X[["group"]], "group is the only column"),
        (classify.Repair(), X[["group"]].assign(a="x", b="y"), "has none among 2: a, b"),
        (LinearRegression(), X, "LinearRegression is a regressor"),
        (object(), X, "object has no method fit, predict, get_params"),
    ],
)
def test_a_method_that_does_not_fit_gives_its_reason(algorithm, rows, reason):
    with pytest.raises(UnfitError, match=reason):
        Experiment(replace(DATA, X=rows), algorithm)
