import numpy as np
import pandas as pd
import pytest
from scipy.stats import ks_2samp
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

from fairsel import InputError
from fairsel.classify import (
    Baseline,
    Blind,
    EqualizedOdds,
    EqualOpportunity,
    Mistreatment,
    Repair,
    Reweighing,
    measures,
)
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.classify.fitting._mitigation import Rows

DATA = synthetic_classify(None, sizes=[1500, 900, 600], bias=2)
X = DATA.X
FLIPPED = (X.group == "g3") & (X.index % 8 == 0)  # so that overall error rates differ too
y = np.where(FLIPPED, 1 - DATA.y, DATA.y)


def measured(model):
    return measures(y, model.predict(X), X.group).set_index(["metric", "group"]).sort_index().value


def test_blind_ignores_the_group_but_proxies_carry_a_gap():
    blind = Blind(group="group").fit(X, y)
    assert np.array_equal(blind.predict_proba(X), blind.predict_proba(X.assign(group="g1")))
    seeing = measured(Baseline(group="group").fit(X, y))["parity_gap", ""]
    assert 0.05 < measured(blind)["parity_gap", ""] < seeing


def test_reweighing_leaves_a_weighted_gap_of_zero():
    model = Reweighing(group="group").fit(X, y)
    weights = model.weights_[DATA.groups, y]
    rates = np.bincount(DATA.groups, weights * y) / np.bincount(DATA.groups, weights)
    assert rates == pytest.approx([y.mean()] * 3, abs=1e-12)
    assert weights.mean() == pytest.approx(1)
    direct = LogisticRegression().fit(model.pipeline_[0].transform(X), y, weights)
    assert model.pipeline_[-1].coef_ == pytest.approx(direct.coef_)


def test_no_repair_changes_nothing():
    model = Repair(amount=0, group="group").fit(X, y)
    assert model.repaired(X).equals(X)
    assert np.array_equal(model.predict_proba(X), Blind(group="group").fit(X, y).predict_proba(X))


def test_repair_moves_groups_together_and_keeps_their_ranks():
    full, half = (Repair(amount=a, group="group").fit(X, y).repaired(X) for a in (1, 0.5))
    first, last = X.group == "g1", X.group == "g3"
    assert ks_2samp(X.district[first], X.district[last]).statistic > 0.3
    assert ks_2samp(full.district[first], full.district[last]).statistic <= 2 / last.sum()
    assert half.district.to_numpy() == pytest.approx((X.district + full.district) / 2)
    assert half.groupby("group").rank().equals(X.groupby("group").rank())


def test_repair_aims_at_the_median_group_whatever_the_outlier():
    rows = pd.DataFrame({"x": [0, 1, 10, 11, 900, 901], "group": list("aabbcc")})
    repaired = Repair(group="group").fit(rows, [0, 1] * 3).repaired(rows)
    assert repaired.x.tolist() == pytest.approx([10, 11] * 3)


def test_repair_keeps_the_order_of_values_beyond_the_training_range():
    new = pd.DataFrame({"skill": 0.0, "experience": 0.0, "district": [-9, 8, 9], "group": "g3"})
    assert Repair(group="group").fit(X, y).repaired(new).district.diff().min() > 0


@pytest.mark.parametrize(
    ("rates", "bounded"),
    [("fpr", ["fpr"]), ("fnr", ["fnr"]), ("both", ["fpr", "fnr"]), ("error", ["accuracy"])],
)
def test_mistreatment_bounds_the_gap_itself(rates, bounded):
    def gap(table):
        return max(np.ptp(table[name].drop("")) for name in bounded)

    plain = measured(Baseline(group="group").fit(X, y))
    epsilon = gap(plain) / 4
    model = Mistreatment(rates=rates, epsilon=epsilon, group="group").fit(X, y)
    table = measured(model)
    assert gap(table) == pytest.approx(model.gap_)
    assert epsilon / 2 < model.gap_ <= epsilon
    assert table["accuracy", ""] > plain["accuracy", ""] - 0.05


def test_a_loose_bound_gives_the_plain_model():
    loose, plain = Mistreatment(epsilon=1, group="group"), Baseline(group="group")
    assert loose.fit(X, y).predict_proba(X) == pytest.approx(plain.fit(X, y).predict_proba(X))


def test_a_bound_that_cannot_be_met_says_so():
    rows = pd.DataFrame({"x": 0.0, "group": ["a"] * 10 + ["b"] * 10})
    labels = [1] * 5 + [0] * 5 + [1] * 9 + [0]  # a errs on a half whatever it gets, b never does
    with pytest.raises(InputError, match=r"epsilon=0.1 cannot be met.*smallest gap.* 0.4\."):
        Mistreatment(rates="error", epsilon=0.1, group="group").fit(rows, labels)


@pytest.mark.parametrize(
    ("model", "bounds"),
    [
        (EqualizedOdds(), {0: 0, 1: 0}),
        (EqualOpportunity(), {1: 0}),
        (EqualOpportunity(epsilon=0.05), {1: 0.05}),
    ],
)
def test_thresholds_equalise_the_expected_rates_on_held_out_rows(model, bounds):
    model.set_params(group="group", random_state=1).fit(X, y)
    fitting, tuning = Rows(X, y, DATA.groups).hold_out(0.3, 1)
    assert not set(fitting.X.index) & set(tuning.X.index)
    assert model.pipeline_[0]["numbers"][-1].n_samples_seen_ == len(fitting.y)
    chances = pd.Series(model.predict_proba(tuning.X)[:, 1]).groupby([tuning.y, tuning.groups])
    for label, bound in bounds.items():
        assert bound / 2 <= np.ptp(chances.mean()[label]) <= bound + 1e-9


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (Baseline("forest"), "must be a scikit-learn classifier"),
        (Reweighing(KNeighborsClassifier()), "needs sample weights"),
        (Repair(amount=1.5), r"amount must be a number in \[0, 1\]"),
        (Mistreatment(rates="tpr"), "Unknown rates"),
        (Mistreatment(epsilon=0), "epsilon must be a number above 0"),
        (EqualizedOdds(tuning_size=1), "tuning_size must be"),
        (EqualOpportunity(epsilon=-1), "epsilon must be"),
    ],
)
def test_bad_parameters_are_named(model, message):
    with pytest.raises(InputError, match=message):
        model.set_params(group="group").fit(X, y)


@pytest.mark.parametrize("method", [Reweighing, Mistreatment, EqualizedOdds])
def test_a_group_with_one_label_is_named(method):
    with pytest.raises(InputError, match="group g3 has label 1 in 0 of its 600 rows"):
        method(group="group").fit(X, y * (X.group != "g3"))
