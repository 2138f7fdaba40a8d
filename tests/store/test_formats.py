"""The store of every released format version still opens, whole, and reports."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
from mlflow.db import commands as mlflow_db

from fairsel.core import FORMAT_VERSION
from fairsel.report import Runs, read_results, summarize, write_report
from fairsel.report._contents import sections
from fairsel.store import load

HERE = Path(__file__).with_name("formats")


def restored(name, tmp_path_factory):
    """MLflow's own tables are brought up to date as docs/reference/mlflow.md tells users to."""
    folder = shutil.copytree(HERE / name, tmp_path_factory.mktemp(f"{name}_") / "moved")
    with closing(sqlite3.connect(folder / "mlflow.db")) as connection:
        connection.executescript((folder / "mlflow.sql").read_text("utf-8"))
    mlflow_db.main(["upgrade", f"sqlite:///{folder}/mlflow.db"], standalone_mode=False)
    return folder


@pytest.fixture(scope="module", params=range(1, FORMAT_VERSION + 1))
def folder(request, tmp_path_factory):
    return restored(f"v{request.param}", tmp_path_factory)


def test_it_holds_what_its_sweep_wrote(folder):
    stored, written = (
        read_results(source).sort_values(["run_id", "metric", "group"], ignore_index=True)
        for source in (folder / "mlflow.db", folder)
    )
    written = written.drop(columns=["changed", "defaults"])  # its labels hold mappings as text
    # A store's metrics are described by today's families, and a file's by those that wrote it.
    written = written.drop(columns=["range_high", "definition"])
    pd.testing.assert_frame_equal(stored[written.columns], written, check_exact=True)
    finished = stored.query("status == 'finished'")
    assert finished.query("family != 'functions'").run_id.nunique() == 8
    assert len(summarize(stored)) == len(finished) / 2


def test_from_format_3_it_holds_what_runs_read_and_those_that_failed(folder):
    results = load(f"sqlite:///{folder}/mlflow.db")
    own = [record for record in results.records if record.family == "functions"]
    is_new = not folder.parent.name.startswith(("v1", "v2"))
    assert ["file:rate.txt" in record.inputs for record in own] == [True, True] * is_new
    curves = [(c.steps.tolist(), c.values.tolist()) for record in own for c in record.curves]
    assert curves == [([0, 10, 30], [1, 0.75, 0.25]), ([0, 10, 30], [1, 0.75, 0.5])] * is_new
    assert ["ZeroDivisionError" in line for line in results.failures] == [True] * is_new


@pytest.mark.slow
def test_it_reports_on_all_three_families(folder):
    page = write_report(folder / "page", store=folder / "mlflow.db").read_text("utf-8")
    for section in "Who is picked", "What fairness costs a prophet", "Is it the seed? (classify)":
        assert section in page


@pytest.mark.parametrize("version", [1, 2])
def test_an_audit_that_was_stored_as_classification_opens_as_an_audit(version, tmp_path_factory):
    """That release wrote it with dataset=table_audit, where 20 of 100 f and 50 of 100 m got in."""
    folder = restored(f"v{version}_audit", tmp_path_factory)
    for source in (folder, folder / "mlflow.db"):
        values = read_results(source).set_index(["metric", "group"]).value
        assert values["positive_rate", "f"] == 0.2 and values["parity_gap", ""] == 0.3
    results = load(f"sqlite:///{folder}/mlflow.db")
    assert [record.family for record in results.records] == ["audit"]
    runs = Runs(results)
    assert any("Confusion" in section.title for section in sections(runs))
    if version > 1:  # 1.0 had no impact ratio
        assert "f was selected at 0.40 times the rate of m: 20% (20 of 100" in str(runs.answers[0])


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_store_takes_a_new_sweep_of_its_own_setting(version, tmp_path_factory, cli):
    store = restored(f"v{version}", tmp_path_factory) / "mlflow.db"
    before = read_results(store)
    words = ["dataset.sizes={young:3,old:9}", "algorithm=sa", "seed=0", "trials=500"]
    done = cli.here(*words, "report=false", f"tracking.uri=sqlite:///{store}")
    assert "\nCompare " in done.stdout and "\nSummary " in done.stdout
    after = read_results(store)
    assert set(before.query("algorithm != 'sa'").run_id) < set(after.run_id)
    assert after[~after.run_id.isin(before.run_id)].algorithm.unique().tolist() == ["sa"]
