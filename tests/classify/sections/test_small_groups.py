"""Every interval rests on its own count, and stays in its metric's range."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel import secretary
from fairsel.classify import GAPS, measures
from fairsel.classify.measuring._confusion import group_metrics
from fairsel.classify.measuring._table import metrics_table
from fairsel.classify.sections import _cases
from fairsel.core import Record, Results
from fairsel.report import Runs, compare, read_results, summarize
from fairsel.results import table_of_runs

GROUPS = ["men", "women", "nonbinary"]
HIRING = [[90, 30, 60, 270], [70, 20, 80, 276], [0, 0, 2, 2]]
NONE_OF_FOUR = 1 - 0.025 ** (1 / 4)
KEY = ["metric", "group"]


def record(counts, algorithm="audit", seed=0):
    metrics, rows = group_metrics(GROUPS, np.array(counts)), int(np.sum(counts))
    engine = "audit" if algorithm == "audit" else "fit"
    return Record("classify", "d", algorithm, seed, seed, engine, rows, {}, {}, metrics, {}, {})


@pytest.mark.parametrize("seeds", [1, 5])
def test_none_of_four_is_not_a_sure_zero(seeds, tmp_path):
    records = [record(HIRING, seed=seed) for seed in range(seeds)]
    table = table_of_runs(records).frame()
    old = table.drop(columns="total")
    old.to_csv(tmp_path / "results.csv", index=False)
    joined = pd.concat([old, table.assign(dataset="new")])
    for results in (table, old, read_results(tmp_path), joined):
        row = summarize(results).query("metric == 'positive_rate' and group == 'nonbinary'").iloc[0]
        assert (row.low, row.high) == (0, pytest.approx(NONE_OF_FOUR))
    (case,) = Runs(Results(records)).cases()
    assert str(_cases.cell(case, "positive_rate", "nonbinary")) == "0 (0 to 0.602)"


def test_an_old_table_without_its_counts_claims_no_more_than_it_knows():
    old = table_of_runs([record(HIRING)]).frame().drop(columns="total")
    whole = summarize(old).set_index(KEY)
    found = summarize(old.query("metric in ['positive_rate', 'odds_gap']")).set_index(KEY)
    assert found.high["positive_rate", "nonbinary"] == pytest.approx(0.975)
    assert found.high["positive_rate", "men"] == whole.high["positive_rate", "men"]
    assert np.isnan(found.high["odds_gap", ""])


def test_a_comparison_rests_on_the_counts_too():
    found = compare(
        table_of_runs([record(HIRING, name) for name in "ab"]).frame(), "a", "b"
    ).set_index(KEY)
    row = found.loc["positive_rate", "nonbinary"]
    assert (-row.difference_low, row.difference_high) == pytest.approx([NONE_OF_FOUR] * 2)


@pytest.mark.parametrize("seeds", [1, 3])
def test_a_gap_on_one_table_has_the_interval_of_measures(seeds):
    found = summarize(table_of_runs([record(HIRING, seed=seed) for seed in range(seeds)]).frame())
    expected = metrics_table(group_metrics(GROUPS, np.array(HIRING)))
    found, expected = (t[t.metric.isin(GAPS)][["low", "high"]] for t in (found, expected))
    np.testing.assert_allclose(found, expected)


TABLES = st.lists(st.lists(st.integers(0, 3), min_size=4, max_size=4), min_size=3, max_size=3)


@given(st.lists(st.tuples(TABLES, TABLES), min_size=1, max_size=3))
@pytest.mark.slow
def test_no_interval_leaves_its_range(pairs):
    table = table_of_runs(
        [
            record(counts, name, seed)
            for seed, pair in enumerate(pairs)
            for name, counts in zip("ab", pair, strict=True)
        ]
    ).frame()
    means, differences = summarize(table), compare(table, "a", "b")
    assert not (means.low < 0).any()
    assert not (means[means.metric.str.len() > 2].high > 1).any()
    bounded = differences[differences.metric.str.len() > 2]
    assert not ((bounded.difference_low < -1) | (bounded.difference_high > 1)).any()


def test_share_gap_stays_above_zero_and_a_rare_share_is_out_of_the_picks(compute):
    results = compute("algorithm=sa,fair", "dataset.sizes=[1,5000]", "trials=30")
    table = table_of_runs(results.records).frame()
    found = summarize(table).set_index(["algorithm", *KEY])
    assert found.low["fair", "share_gap", ""] == 0
    assert Runs(results).cases()[1].summary("share_gap").low == 0
    picks = 30 * found["mean"]["sa", "pick_rate", ""]
    assert found.high["sa", "pick_share", "g1"] == pytest.approx(1 - 0.025 ** (1 / picks))


def test_a_users_percents_are_not_cut_to_the_range_of_a_rate():
    table = table_of_runs([record(HIRING)]).frame().query("metric == 'accuracy'")
    found = summarize(table.assign(value=100 * table.value, se=100 * table.se))
    assert ((found.low < found["mean"]) & (found["mean"] < found.high)).all()


def test_no_violation_among_four_rows_is_not_a_sure_zero(compute):
    rng = np.random.default_rng(0)
    people = pd.DataFrame({"x": rng.random(300), "g": ["few"] * 4 + ["many"] * 296})
    y = rng.integers(2, size=300)
    found = measures(y, y, people.g, X=people[["x"]], scores=np.zeros(300)).set_index(KEY)
    assert found.high["violation_rate", "few"] == pytest.approx(0.49, abs=0.001)
    run = compute("dataset=synthetic_classify", "dataset.sizes=[300,14]", "algorithm=blind")
    rates = table_of_runs(run.records).frame().set_index(KEY).total
    assert rates["violation_rate"].tolist() == rates["accuracy"].tolist()


def test_simulate_keeps_its_columns_and_can_be_summarised():
    found = secretary.simulate(secretary.SA(), range(99), ["low"] + ["high"] * 98, trials=20)
    assert list(found) == ["seed", "metric", "group", "value", "se", "exact"]
    table = found.assign(dataset="d", algorithm="sa", setting="", data_seed=0, trials=20)
    high = summarize(table).set_index(KEY).high
    assert high["pick_rate", "low"] == pytest.approx(1 - 0.025 ** (1 / 20))
