"""A run's two written forms, result.json and results.csv, lose nothing."""

import csv
import json
import math
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel import InputError
from fairsel.core import FORMAT_VERSION, MAX_SEED, Curve, Metric, Record, RunFile, family_named
from fairsel.results import read_csv, table_of_runs, upgraded

LABELS = st.sampled_from(["NA", "01", "=1+1", "'", "-1", "@x", "a,b", "a\nb", " "]) | st.text(
    st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=8
)
FIGURES = st.floats(allow_infinity=False)
METRICS = st.lists(st.builds(Metric, st.just("m"), LABELS, *[FIGURES] * 4), min_size=1)

# Metrics that no run of version 1 holds
LATER = {"selection_rate", "impact_ratio", "shortfall", "compared", "auc", "calibration_bias"}


def record(metrics, **changed):
    changed = {f"dataset.{key}": value for key, value in changed.items()}
    return Record("f", "d", "a", 0, 0, "fast", 10, changed, changed, metrics, {}, {}, "0123")


@given(METRICS)
def test_json_is_strict_and_reads_back(metrics):
    text = record(metrics).dumps()
    json.loads(text, parse_constant=pytest.fail)
    assert repr(Record.loads(text, "0123")) == repr(record(metrics))


@pytest.mark.parametrize(
    "overrides",
    [
        ("dataset.sizes=[1,2,900]", "trials=40"),
        ("dataset=scored", "algorithm=fair", "trials=40"),
        ("dataset=synthetic_prophet", "trials=3"),
        ("dataset=synthetic_classify", "dataset.sizes=[2000,12]", "algorithm=consistent"),
        ("dataset=synthetic_classify", "algorithm=blind", "dataset.graph={district:[group]}"),
    ],
)
def test_a_run_of_version_1_gets_the_totals_that_it_would_state_today(compute, overrides):
    for run in compute(*overrides).records:
        old = json.loads(run.dumps()) | {"format_version": 1}
        old["metrics"] = [metric[:5] for metric in old["metrics"] if metric[0] not in LATER]
        del old["warnings"]
        migrated = upgraded(Record.loads(json.dumps(old)))
        today = [m for m in Record.loads(run.dumps()).metrics if m.metric not in LATER]
        assert repr(migrated.metrics) == repr(today)
        assert migrated.warnings == []
        assert {m.metric for m in run.metrics} <= set(family_named(run.family).metrics)


def test_curves_and_files_are_stored():
    curve = Curve.of("loss", "", [0.5, math.nan], [0, 10])
    run = replace(record([]), curves=(curve,), files=(RunFile("model.pt", 12, "/data/model.pt"),))
    assert repr(Record.loads(run.dumps(), "0123")) == repr(run)


def test_warnings_are_stored():
    run = replace(record([]), warnings=["The fit did not converge."])
    assert Record.loads(run.dumps()).warnings == run.warnings


def test_a_later_format_is_refused_by_name():
    later = json.loads(record([]).dumps()) | {"format_version": FORMAT_VERSION + 1}
    with pytest.raises(InputError, match="Upgrade fairsel"):
        Record.loads(json.dumps(later))


@given(METRICS)
def test_the_csv_reads_back_and_holds_no_formula(tmp_path_factory, metrics):
    path = tmp_path_factory.mktemp("csv") / "results.csv"
    table = table_of_runs([record(metrics)]).frame()
    table_of_runs([record(metrics)]).write(path)
    pd.testing.assert_frame_equal(read_csv(path), table, check_exact=True, check_dtype=False)
    with path.open(encoding="utf-8", newline="") as file:
        assert not [row for row in csv.DictReader(file) if row["group"][0] in "=+-@"]


def test_the_csv_keeps_the_largest_seed(tmp_path):
    largest = replace(record([Metric("m", "", 1)]), seed=MAX_SEED)
    table_of_runs([largest]).write(tmp_path / "results.csv")
    assert read_csv(tmp_path / "results.csv").seed.tolist() == [MAX_SEED]


def test_only_keys_that_vary_get_a_column():
    metrics = [Metric("m", "", math.nan)]
    table = table_of_runs(
        [record(metrics, n=1, p=[1, 0], ties="row"), record(metrics, n=2, p="equal")]
    ).frame()
    assert table.filter(like="dataset.").to_dict("list") == {
        "dataset.n": [1, 2],
        "dataset.p": ["[1,0]", "equal"],
    }
