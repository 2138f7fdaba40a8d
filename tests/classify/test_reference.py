"""The public datasets, and the published figures of docs/published-classifiers.md."""

import csv
import warnings

import numpy as np
import pytest
from scipy.stats import t
from sklearn.exceptions import ConvergenceWarning

from fairsel import InputError
from fairsel.audit.datasets import compas_audit
from fairsel.classify import Blind, Mistreatment, measures
from fairsel.classify._data import split
from fairsel.classify.datasets import _public as load
from fairsel.tables import Files

SEEDS = 20


def figures(records):
    """Accuracy and the FPR and FNR gaps, Black minus white, with a row for each seed."""
    rows = []
    for record in records:
        v = {m[:2]: m.value for m in record.metrics}
        gaps = [v[rate, "African-American"] - v[rate, "Caucasian"] for rate in ("fpr", "fnr")]
        rows.append([v["accuracy", ""], *gaps])
    return np.array(rows)


@pytest.fixture
def compas(compute, data_dir):
    return lambda *overrides: compute("dataset=compas", *overrides).records


def write_compas(folder, rows=7214):
    """Made-up rows under headers that repeat, as those of the published file do."""
    row = [
        *(("id", 1), ("name", "Doe, J"), ("sex", "Male"), ("age", 30), ("age_cat", "25 - 45")),
        *(("race", "Caucasian"), ("juv_fel_count", 0), ("decile_score", 7), ("juv_misd_count", 0)),
        *(("juv_other_count", 0), ("priors_count", 2), ("days_b_screening_arrest", -1)),
        *(("c_charge_degree", "F"), ("is_recid", 1), ("decile_score", 1), ("score_text", "High")),
        *(("priors_count", 99), ("two_year_recid", 1)),
    ]
    header, cells = zip(*row, strict=True)
    with (folder / load.COMPAS.name).open("w", newline="") as file:
        csv.writer(file).writerows([header, *[cells] * rows])
    return Files(folder)


def test_the_full_compas_layout_is_read_without_its_names(tmp_path):
    data = compas_audit(write_compas(tmp_path), groups=None)
    assert data.decisions.all()
    assert set(data.X.priors_count) == {2}
    assert "name" not in data.X


def test_a_truncated_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"truncated or damaged \(it has 100 rows, not 7,214"):
        load.compas(write_compas(tmp_path, 100))


@pytest.mark.parametrize(
    ("loader", "sizes", "positives"),
    [
        (load.adult, {"Female": 14_695, "Male": 30_527}, 11_208),
        (load.german, {"over25": 810, "upto25": 190}, 700),
        (load.compas, {"African-American": 3_175, "Caucasian": 2_103}, 2_483),
        (load.bank_subscription, {"25-59": 38_927, "over59": 1_193, "upto24": 1_068}, 4_640),
    ],
)
def test_the_datasets_have_their_known_sizes(data_dir, loader, sizes, positives):
    data = loader(Files(data_dir))
    assert dict(data.X[data.group].value_counts()) == sizes
    assert data.y.sum() == positives
    assert not data.X.isna().any(axis=None)


def test_the_calls_duration_is_no_feature(data_dir):
    assert "duration" not in load.bank_subscription(Files(data_dir)).X


def test_groups_and_features_can_be_chosen(data_dir):
    data = load.compas(Files(data_dir), groups=None, features=["age"])
    assert (len(data), len(data.names), list(data.X)) == (6_172, 6, ["age", "race"])
    with pytest.raises(InputError, match="deprived group 'Black' never occurs"):
        load.compas(Files(data_dir), deprived="Black")


def test_the_audit_gives_propublicas_counts(compute, data_dir):
    (record,) = compute("dataset=compas_audit").records
    found = {m[:2]: m.value for m in record.metrics}
    published = {"African-American": [1369, 805, 532, 990], "Caucasian": [505, 349, 461, 1139]}
    for group, counts in published.items():
        assert [found[cell, group] for cell in ("tp", "fp", "fn", "tn")] == counts


@pytest.mark.slow
def test_the_baseline_matches_zafars_unconstrained_row(compas):
    found = figures(compas("algorithm=baseline", f"seed=range({SEEDS})"))
    spread = found.std(axis=0, ddof=1)
    assert (np.abs(found.mean(axis=0) - [0.668, 0.18, -0.30]) < 3 * spread / SEEDS**0.5).all()


@pytest.mark.slow
def test_mistreatment_is_as_good_as_zafars_row(compas):
    found = figures(compas("algorithm=mistreatment", f"seed=range({SEEDS})"))
    accuracy, fpr_gap, fnr_gap = found.mean(axis=0)
    half = t.ppf(0.975, SEEDS - 1) * found.std(axis=0, ddof=1) / SEEDS**0.5
    assert accuracy + half[0] >= 0.661
    assert abs(fpr_gap) - half[1] <= 0.03
    assert abs(fnr_gap) - half[2] <= 0.11


@pytest.mark.slow
def test_zafars_fpr_row_lies_on_our_curve_over_epsilon(compas):
    """Their FPR gap picks the point on the curve. The other two figures are then predictions."""
    keys = ("algorithm=mistreatment", "algorithm.rates=fpr", f"seed=range({SEEDS})")
    tight, loose = (figures(compas(*keys, f"algorithm.epsilon={e}")) for e in (0.05, 0.1))
    low, high = tight[:, 1].mean(), loose[:, 1].mean()
    assert low < 0.06 < high
    found = tight + (0.06 - low) / (high - low) * (loose - tight)
    error = found.std(axis=0, ddof=1) / SEEDS**0.5
    assert (np.abs(found.mean(axis=0) - [0.660, 0.06, -0.14]) < 3 * error).all()


@pytest.mark.slow
def test_rows_that_hide_the_group_perfectly_still_teach_unequal_decisions(data_dir):
    """Real rows with their groups shuffled are what a faultless FairGAN could generate."""

    def parity_gap(decisions, rows):
        return measures(None, decisions, rows.sex).set_index("metric").loc["parity_gap"]

    train, test, _ = split(load.adult(Files(data_dir)), 0)
    shuffled = train.X.assign(sex=np.random.default_rng(0).permutation(train.X.sex))
    model = Blind(group="sex").fit(shuffled, train.y)
    assert parity_gap(train.y, shuffled).low == 0
    assert parity_gap(model.predict(shuffled), shuffled).low == 0
    assert parity_gap(model.predict(test.X), test.X).low > parity_gap(test.y, test.X).value / 2


@pytest.mark.slow
def test_a_tight_bound_on_adult_is_met_without_a_warning(data_dir):
    train = split(load.adult(Files(data_dir)), 0).train
    with warnings.catch_warnings():
        warnings.simplefilter("error", ConvergenceWarning)
        model = Mistreatment(group="sex", epsilon=0.02).fit(train.X, train.y)
    assert 0.015 < model.gap_ <= 0.02


def test_reject_option_helps_the_deprived_group_where_0_is_favourable(compas):
    records = compas("algorithm=baseline,reject_option", "seed=0..2")
    found = [{m[:2]: m.value for m in record.metrics} for record in records]
    for plain, helped in zip(found[:3], found[3:], strict=True):
        flagged = ("positive_rate", "African-American")
        assert helped[flagged] < plain[flagged]
        assert helped["parity_gap", ""] < plain["parity_gap", ""] / 2
