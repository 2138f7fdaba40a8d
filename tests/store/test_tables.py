"""MLflow's client sees no difference between runs written in bulk and runs that it wrote."""

import re
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from mlflow import MlflowClient
from mlflow.entities import ViewType

from fairsel.core import Curve, Metric
from fairsel.report import Runs, overview, read_results
from fairsel.store import Entry, MlflowStore, RunKey, SweepSummary
from fairsel.store.backends import _client
from fairsel.store.backends._database import Database
from fairsel.store.backends._tables import Tables


@pytest.fixture(scope="module")
def results(compute):
    return compute("algorithm=fair", "seed=0..2", "trials=10")


@pytest.fixture
def entries(results, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return [
        Entry(RunKey("a", r.seed, r.data_seed), f"seed {r.seed}", r, "1d", seconds=2.5 * r.seed)
        for r in results.records
    ]


def execute(address, statement):
    with Database(address).writing() as connection:
        connection.exec_driver_sql(statement)


def _name(info):
    """A summary's name ends in a hash of run ids."""
    return re.sub(r"^(summary .*) \w{8}$", r"\1", info.run_name)


def seen(client, name):
    """All that the client shows of an experiment, but for ids and times."""
    experiment = client.get_experiment_by_name(name)
    shown = [{key: view.split('"state":')[-1] for key, view in experiment.tags.items()}]
    ids, newest_first = [experiment.experiment_id], ["attributes.end_time DESC"]
    for run in client.search_runs(ids, run_view_type=ViewType.ALL, order_by=newest_first):
        info, folder = run.info, Path(run.info.artifact_uri)
        assert folder == Path(experiment.artifact_location, info.run_id, "artifacts")
        history = {
            key: sorted((m.step, m.value) for m in client.get_metric_history(info.run_id, key))
            for key in run.data.metrics
        }
        listed = [(file.path, file.file_size) for file in client.list_artifacts(info.run_id)]
        files = {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
        about = _name(info), info.status, info.user_id, info.lifecycle_stage
        data = run.data.to_dictionary()
        assert data["tags"].pop("mlflow.runName") == info.run_name
        del data["tags"]["fairsel.written"]
        if data["tags"]["fairsel.kind"] != "run":
            del data["tags"]["fairsel.identity"]  # a hash of run ids
        duration = info.end_time - info.start_time
        shown.append((about, duration, data, run.inputs.to_dictionary(), history, listed, files))
    for wanted in "params.seed = '1'", "metrics.pick_rate >= 0", "attributes.status = 'FAILED'":
        runs = client.search_runs(ids, wanted, order_by=["params.seed", *newest_first])
        shown.append([_name(run.info) for run in runs])
    return shown


def test_both_ways_of_writing_look_the_same(new_address, entries, results, tmp_path):
    odd = replace(
        entries[0].record,
        params={"dataset.a?b": "%s ? :x ' \0 \udcff", "dataset." + "k" * 300: "é" * 7000},
        metrics=[Metric("m", "≤" * 300, 1e-300), Metric("m", "", 2), Metric("m", "", 1)],
        curves=[Curve.of("loss", "", [3, 2, 1], [0, 10, 30])],
    )
    entries.append(Entry(RunKey("b", 0, 0), "\0" + "名" * 300, odd))
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures" / "a.png").write_bytes(b"\x89")
    (tmp_path / "results.csv").write_text("a,b")

    address = new_address()
    stores = {"tables": MlflowStore(address, "tables")}
    execute(address, "ALTER TABLE runs ADD COLUMN untested INTEGER")
    stores["client"] = MlflowStore(address, "client")
    assert [type(store._backend) for store in stores.values()] == [Tables, _client.Client]
    client, first_runs = MlflowClient(address), {}
    for name, store in stores.items():
        run_ids = store.add(entries)
        store.add_failure(entries[1], "a traceback")
        files = {name: tmp_path / name for name in ("results.csv", "figures/a.png")}
        stored = [replace(r, run_id=id_) for r, id_ in zip(results.records, run_ids, strict=False)]
        for sweep in "1d", "2d":
            store.add_summary(
                SweepSummary(
                    sweep,
                    "all",
                    replace(results, records=stored),
                    files,
                    partial(overview, Runs(replace(results, records=stored))),
                )
            )
        store.delete(run_ids[:1])
        client.delete_run(run_ids[1])
        assert [run.key for run in store.runs()] == [entries[3].key, entries[2].key]
        first_runs[name] = run_ids[:2]
    assert seen(client, "tables") == seen(client, "client")
    assert seen(client, "tables (comparison)") == seen(client, "client (comparison)")

    for name, store in stores.items():
        for run_id in first_runs[name]:
            client.restore_run(run_id)
        found = store.find([entry.key for entry in entries])
        assert [found[e.key].dumps() for e in entries] == [e.record.dumps() for e in entries]
    assert seen(client, "tables") == seen(client, "client")


def test_a_lost_record_is_counted_and_said(entries, tmp_path, caplog):
    store = MlflowStore("sqlite:///mlflow.db", "fairsel")
    store.add(entries)
    gone, cut, _ = sorted(tmp_path.glob("mlruns/*/*/artifacts/result.json"))
    gone.unlink()
    cut.write_text("{")
    with pytest.warns(UserWarning, match="of 2 stored runs is missing.* only the other 1"):
        assert read_results("mlflow.db").run_id.nunique() == 1
    assert list(store.find([entry.key for entry in entries])) == [entries[2].key]


@pytest.mark.slow
def test_postgresql_needs_no_folder_and_opens_what_1_0_wrote(postgres, entries, tmp_path):
    address = postgres.new_address()
    MlflowStore(address, "fairsel").add(entries[:1])
    execute(address, "DROP TABLE fairsel_records")  # release 1.0 kept only the artifact
    assert read_results(address).run_id.nunique() == 1
    assert "fairsel_records" not in Database(address).table_names()

    MlflowStore(address, "fairsel").add(entries[1:2])
    assert read_results(address).run_id.nunique() == 2
    shutil.rmtree(tmp_path / "mlruns")
    (tmp_path / "mlruns").touch()  # as on another machine, the folder cannot even be made
    MlflowStore(address, "fairsel").add(entries[2:])
    with pytest.warns(UserWarning, match="of 1 stored run is missing"):
        assert set(read_results(address).seed) == {1, 2}


def test_a_databricks_artifact_address_names_the_profile(monkeypatch):
    monkeypatch.setattr(_client, "get_artifact_repository", lambda address, tracking: address)
    address = _client.artifact_repository("dbfs:/databricks/runs/1", "databricks://work")
    assert address == "dbfs://work@databricks/databricks/runs/1"
