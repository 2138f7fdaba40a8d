import numpy as np
import pytest
from hypothesis import given, strategies as st
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.tree import DecisionTreeClassifier

from fairsel import InputError
from fairsel.audit import Audit
from fairsel.classify import Baseline, EqualizedOdds, Experiment, RejectOption
from fairsel.classify._data import split
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.core import UnfitError, run_whole, stream
from fairsel.results import read_csv
from fairsel.secretary import Fair

DATA = synthetic_classify(None, sizes=[300, 100, 20])
SMALL = ("dataset=synthetic_classify", "dataset.sizes=[300,200]")


class Favouritism(ClassifierMixin, BaseEstimator):
    """A user's estimator that reads raw rows, and has neither scores nor our base class."""

    def __init__(self, group=None, deprived=None, favourable=None):
        self.group, self.deprived, self.favourable = group, deprived, favourable

    def fit(self, X, y):
        return self

    def predict(self, X):
        return np.where(X[self.group] == self.deprived, self.favourable, 1 - self.favourable)


def values(outcome):
    return {m[:2]: m.value for m in outcome.metrics if not np.isnan(m.value)}


@given(st.integers(0, 2**63 - 1), st.floats(0.1, 0.7))
def test_a_split_parts_each_group_in_proportion(data_seed, test_size):
    train, test, _ = split(DATA, data_seed, test_size)
    assert sorted([*train.X.skill, *test.X.skill]) == sorted(DATA.X.skill)
    assert np.abs(np.bincount(test.groups) - test_size * np.bincount(DATA.groups)).max() <= 0.5
    labels = dict(zip(DATA.X.skill, DATA.y, strict=True))
    assert test.y.tolist() == [labels[skill] for skill in test.X.skill]


def test_data_seed_draws_the_split_and_seed_the_method():
    plain, drawn = Experiment(DATA, Baseline()), Experiment(DATA, EqualizedOdds())
    assert values(run_whole(plain, 0, 0)) == values(run_whole(plain, 1, 0))
    assert values(run_whole(plain, 0, 0)) != values(run_whole(plain, 0, 1))
    assert values(run_whole(drawn, 0, 0)) == values(run_whole(drawn, 0, 0))
    assert values(run_whole(drawn, 0, 0)) != values(run_whole(drawn, 1, 0))


def test_users_estimators_get_the_datasets_facts_or_encoded_rows():
    found = values(run_whole(Experiment(DATA, Favouritism()), 0, 0))
    assert [found["positive_rate", group] for group in DATA.names] == [0, 0, 1]
    assert ("ppv", "g1") not in found
    tree = Experiment(DATA, DecisionTreeClassifier(max_depth=2))
    assert tree.fit(tree.prepare(0), stream(0)).pipeline_[-1].get_depth() == 2


def test_a_parameter_that_was_given_is_kept():
    assert Experiment(DATA, RejectOption(deprived="g2")).estimator.deprived == "g2"
    assert Experiment(DATA, RejectOption()).estimator.deprived == "g3"


@pytest.mark.parametrize("algorithm", [Fair(), Audit()])
def test_other_algorithms_do_not_fit(algorithm):
    with pytest.raises(UnfitError):
        Experiment(DATA, algorithm)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["dataset.sizes=[300,3]"], "too small to split.*g2 has 3"),
        (["dataset.test_size=1"], "test_size must be"),
        (["dataset.distance=near"], "distance must be"),
        (["dataset.bias=-1"], "dataset.bias must be"),
        (["algorithm=reject_option", "algorithm.theta=2"], "theta must be"),
        (["algorithm=baseline", "algorithm.model.C=-1"], "'C' parameter"),
    ],
)
def test_bad_input_stops_the_sweep_before_it_starts(compute, overrides, message):
    with pytest.raises(InputError, match=message):
        compute("dataset=synthetic_classify", *overrides)


def test_all_runs_the_eight_methods_on_one_split(compute):
    records = compute(*SMALL).records
    assert len({record.algorithm for record in records}) == 8
    assert {record.trials for record in records} == {150}
    assert len({values(record)["base_rate", "g2"] for record in records}) == 1


def test_any_base_model_can_be_named_in_the_config(compute):
    dummy = "algorithm.model._target_=sklearn.dummy.DummyClassifier"
    (record,) = compute(*SMALL, "algorithm=baseline", dummy).records
    assert values(record)["parity_gap", ""] == 0


def test_bias_widens_the_gap(compute):
    overrides = ("dataset=synthetic_classify", "algorithm=baseline", "dataset.bias=0,2")
    gaps = [m for r in compute(*overrides).records for m in r.metrics if m.metric == "parity_gap"]
    assert gaps[0].value < 3 * gaps[0].se
    assert gaps[1].value > 6 * gaps[1].se


@pytest.mark.slow
def test_the_command_gives_on_actors_what_one_process_computes(cli, compute):
    overrides = (*SMALL, "seed=0..1")
    cli("-m", *overrides, "ray.workers=2", "out=out")
    table = read_csv(cli.folder / "out/results.csv").query("metric == 'odds_gap'")
    expected = {
        (r.algorithm, r.seed): values(r)["odds_gap", ""] for r in compute(*overrides).records
    }
    assert dict(table.set_index(["algorithm", "seed"]).value) == expected
    assert "Accuracy against fairness" in (cli.folder / "out/report.html").read_text("utf-8")
