"""The family through the config: datasets, orders, metrics and bad input."""

import math

import numpy as np
import pytest

from fairsel import InputError, prophet
from fairsel.core import run_whole
from fairsel.prophet._experiment import Experiment
from fairsel.prophet.values import _offline
from fairsel.prophet.values._population import empirical, stated
from fairsel.selection import Candidates

TABLE = empirical(Candidates(("a", "b"), np.array([1, 1, 0, 1, 0, 1]), np.arange(6.0)))


def order_of(data_seed=0, **options):
    experiment = Experiment(TABLE, prophet.SC(), engine="auto", trials=1, **options)
    return "".join(experiment.prepare(data_seed).problem.order)


def by_name(outcome):
    return {(m.metric, m.group): m for m in outcome.metrics}


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("grouped", "aabbbb"),
        ("interleaved", "babbab"),
        ("rows", "bbabab"),
        (["b", "a"], "bbbbaa"),
        (list("abbbba"), "abbbba"),
    ],
)
def test_orders(order, expected):
    assert order_of(order=order) == expected


def test_a_random_order_follows_the_data_seed():
    orders = [order_of(seed, order="random", sizes={"b": 9, "a": 7}) for seed in (0, 0, 1)]
    assert orders[0] == orders[1] != orders[2]
    assert orders[2].count("a") == 7


def test_all_leaves_out_the_rules_for_identical_distributions(compute):
    def algorithms(*overrides):
        records = compute("dataset=synthetic_prophet", "trials=10", *overrides).records
        return {record.algorithm for record in records}

    assert algorithms("dataset.distributions=expon") - algorithms() == {"fair_iid", "cfhov"}


def test_groups_by_name(compute):
    (record,) = compute(
        *("dataset=synthetic_prophet", "algorithm=fair_prophet", "dataset.sizes={x:2,name:3}"),
        *("dataset.distributions={name:[1,2],x:{name:norm,loc:5}}", "dataset.p={name:0.3,x:0.7}"),
    ).records
    assert by_name(record)["pick_share", "name"].exact == pytest.approx(0.3)
    assert record.details["sizes"] == {"x": 2, "name": 3}


def test_unnamed_groups_have_no_metrics_of_their_own(compute):
    (record,) = compute("dataset=uniform", "algorithm=sc", "dataset.n=5000").records
    names = ["pick_rate", "mean_value", "prophet_ratio", "fair_ratio", "share_gap"]
    assert list(by_name(record)) == [(name, "") for name in names]


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("dataset=uniform algorithm=sa", "sa does not fit uniform"),
        ("dataset=synthetic_equal algorithm=sc", "sc does not fit synthetic_equal"),
        ("algorithm=fair_iid", "same distribution for every group"),
        ("algorithm=cfhov", "same distribution for every group"),
        ("dataset=uniform dataset.n=0", "n must be a whole number"),
        ("dataset=uniform dataset.n=1e12", "n must be a whole number"),
        ("dataset.atoms=spilt", "Did you mean split"),
        ("dataset.order=rows", "needs a table"),
        ("dataset.order=[g1]", "names each group"),
        ("dataset.order=3", "names each group"),
        ("dataset.sizes=[1,2,3]", "one value for each of the 3 groups"),
        ("dataset.sizes=5", "sizes must be a list"),
        ("dataset.p=[0.5,0.6]", "must sum to 1"),
        ("dataset.distributions=cauchy", "mean is infinite"),
        ("dataset.distributions={loc:1}", "needs a name"),
        ("engine=records", "only on fast or stream"),
    ],
)
def test_bad_input(compute, overrides, message):
    dataset = ["dataset=synthetic_prophet"] * ("dataset=" not in overrides)
    with pytest.raises(InputError, match=message):
        compute(*dataset, *overrides.split())


def test_ratios_need_a_positive_divisor():
    experiment = Experiment(stated([-2, -1], [3]), prophet.SC(), engine="auto", trials=100)
    found = by_name(run_whole(experiment, 0, 0))
    assert found["mean_value", ""].value < 0
    assert np.isnan([found[name, ""][2:] for name in ("prophet_ratio", "fair_ratio")]).all()


def test_lower_values_can_be_the_better_ones():
    source = empirical(Candidates(("a",), np.zeros(2, int), np.array([1, 3]), lower_is_better=True))
    experiment = Experiment(source, prophet.DPOptimal(), engine="auto", trials=100)
    outcome = run_whole(experiment, 0, 0)
    assert by_name(outcome)["mean_value", ""].exact == outcome.details["expected_max"] == 1.5
    assert math.isnan(by_name(outcome)["prophet_ratio", ""].value)
    assert "counts as 0" in experiment.remarks()[0]


def test_an_unsettled_fair_opt_is_left_empty(monkeypatch):
    monkeypatch.setattr(_offline, "_WORK", 0)
    experiment = Experiment(
        stated(["norm", "expon"], [2, 2]), prophet.SC(), engine="auto", trials=9
    )
    assert math.isnan(by_name(run_whole(experiment, 0, 0))["fair_ratio", ""].exact)
    assert "did not settle" in experiment.remarks()[0]


@pytest.mark.parametrize("dataset", ["bank_prophet", "pokec_prophet", "ufrgs_prophet"])
@pytest.mark.slow
def test_real_values(compute, data_dir, dataset):
    records = compute(f"dataset={dataset}", f"data_dir={data_dir}").records
    found = {record.algorithm: by_name(record) for record in records}
    assert found["fair_prophet"]["share_gap", ""].exact < 1e-9
    assert found["fair_prophet"]["fair_ratio", ""].exact >= 0.5 - 1e-9
    for record in records:
        _, _, value, se, exact, _ = found[record.algorithm]["mean_value", ""]
        assert abs(value - exact) <= 4.5 * se + 1e-9
        assert exact <= found["dp_optimal"]["mean_value", ""].exact + 1e-9
        assert len(record.dumps()) < 10_000
