"""A model that picks its own columns gets the table's rows, and does what it would do alone."""

import numpy as np
import pandas as pd
import pytest
from fairlearn.postprocessing import ThresholdOptimizer
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from fairsel import InputError, classify
from fairsel.classify import Experiment
from fairsel.classify.datasets._own_table import table_classify
from fairsel.core import stream
from fairsel.tables import Files

rng = np.random.default_rng(0)
PEOPLE = pd.DataFrame(
    {
        "sex": rng.integers(2, size=500),
        "job": rng.choice(["cook", "nurse", "pilot"], 500),
        "age": rng.integers(18, 70, 500),
        "skill": rng.normal(size=500).round(3),
    }
)
MERIT = PEOPLE.skill + PEOPLE.sex + (PEOPLE.job == "pilot") + PEOPLE.age / 30
HIRED = (MERIT + rng.normal(size=500) > 2.3).astype(int)
GROUPS = [
    {"group": "sex"},
    {"group": "age", "edges": [40]},
    {"group": ["sex", "age"], "edges": {"age": [40]}},
]


def pipeline(numbers, category):
    columns = make_column_transformer((StandardScaler(), numbers), (OneHotEncoder(), [category]))
    return make_pipeline(columns, LogisticRegression())


NAMED, NUMBERED = pipeline(["sex", "age", "skill"], "job"), pipeline([0, 2, 3], 1)


def load(folder, table=PEOPLE, **keys):
    table.assign(hired=HIRED).to_csv(folder / "people.csv", index=False)
    return table_classify(Files(), path=folder / "people.csv", label="hired", **keys)


def fitted(data, algorithm):
    experiment = Experiment(data, algorithm)
    return experiment.refit(experiment.prepare(0), stream(0))


@pytest.mark.parametrize("keys", GROUPS)
@pytest.mark.parametrize("model", [NAMED, NUMBERED])
def test_a_pipeline_scores_as_it_does_on_the_table_itself(tmp_path, keys, model):
    data = load(tmp_path, **keys)
    ours = fitted(data, model).model
    train = PEOPLE.drop(ours.test_rows)
    alone = clone(model).fit(train, HIRED[train.index])
    assert ours.predict_proba(PEOPLE) == pytest.approx(alone.predict_proba(PEOPLE), abs=1e-6)


@pytest.mark.parametrize(
    "wrap",
    [
        classify.Reweighing,
        classify.RejectOption,
        classify.EqualizedOdds,
        classify.Consistent,
        lambda model: GridSearchCV(classify.Reweighing(model), {}, cv=2),
        lambda model: ThresholdOptimizer(estimator=model),
    ],
)
def test_each_method_hands_the_table_to_its_model(tmp_path, wrap):
    data = load(tmp_path, **GROUPS[1])
    named, numbered = (fitted(data, wrap(model)).tested for model in (NAMED, NUMBERED))
    assert (named.decisions == numbered.decisions).all()
    assert (named.decisions == named.y).mean() > 0.6


@pytest.mark.parametrize("keys", GROUPS[::2])
def test_a_blind_pipeline_learns_nothing_from_the_groups_columns(tmp_path, keys):
    model = fitted(load(tmp_path, **keys), classify.Blind(NUMBERED)).model
    others = PEOPLE.assign(sex=1 - PEOPLE.sex, age=30 if "edges" in keys else PEOPLE.age)
    assert (model.predict_proba(PEOPLE) == model.predict_proba(others)).all()


def test_individual_fairness_is_measured_alike_for_every_model(tmp_path):
    data, plain = load(tmp_path, **GROUPS[1]), LogisticRegression(C=1e9, tol=1e-9, max_iter=999)
    columns = make_column_transformer((StandardScaler(), ["sex", "skill"]), (OneHotEncoder(), [1]))
    ours, theirs = (
        {m[:2]: m.value for m in fitted(data, classify.Blind(model)).outcome.metrics}
        for model in (plain, make_pipeline(columns, plain))
    )
    assert theirs["violation_size", ""] == pytest.approx(ours["violation_size", ""], rel=1e-3)


def test_columns_that_the_model_would_not_get_are_refused_before_any_fit(tmp_path):
    table = PEOPLE.reset_index(names="id")
    data = load(tmp_path, table, group="sex")
    with pytest.raises(InputError, match="unclear whether it counts id"):
        Experiment(data, NUMBERED)
    with pytest.raises(InputError, match=r"picks the column 'skil'.*skill"):
        Experiment(data, pipeline(["skil"], "job"))
    remarks = Experiment(load(tmp_path, table, group="sex", drop="id"), NUMBERED).remarks()
    assert "They are: 0 sex, 1 job, 2 age, 3 skill." in remarks[-1]
