"""A store that fails in mid-sweep loses no finished run, and doubles none."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from mlflow import MlflowClient

from fairsel import InputError
from fairsel.core import Metric, Outcome
from fairsel.store import MlflowStore
from fairsel.store.backends import _database
from fairsel.store.backends._database import Database
from fairsel.sweep.execute._recorder import Recorder

OUTCOME = Outcome([Metric("pick_rate", "", 0.5)])


@pytest.fixture
def runs(plan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return plan("algorithm=fair", "seed=0..3").runs


def recorder_of(address):
    return Recorder(MlflowStore(address, "fairsel"), resume=True)


def record(recorder, runs):
    for run in runs:
        recorder.add(run, OUTCOME)
    recorder.finish()
    return recorder


def assert_next_sweep_has_all(address, runs, look):
    recorder = recorder_of(address)
    recorder.recall(runs)
    assert recorder.error is None
    assert {r.run_id for r in recorder.records.values()} == {run[3] for run in look.runs(address)}
    look.assert_whole(address, len(runs))


def test_a_run_is_stored_while_the_sweep_is_busy(runs, look, tmp_path):
    recorder_of("sqlite:///mlflow.db").add(runs[0], OUTCOME)
    look.until(lambda: look.runs(tmp_path), seconds=30)
    look.assert_whole(tmp_path, 1)


def test_a_locked_store(new_address, runs, look, monkeypatch):
    monkeypatch.setattr(_database, "LOCK_SECONDS", 0.1)
    monkeypatch.setitem(_database._DRIVER_LIMITS, "pysqlite", {"timeout": 0.1})
    address = new_address()
    recorder = record(recorder_of(address), runs[:2])
    with Database(address).writing() as rival:
        if address.startswith("postgresql"):
            rival.exec_driver_sql("LOCK TABLE runs")
        assert "lock" in str(record(recorder, runs[2:]).error)
        with pytest.raises(InputError, match=r"Cannot open .*lock"):
            recorder_of(address)
    assert_next_sweep_has_all(address, runs, look)


def test_an_experiment_deleted_in_mid_sweep(new_address, runs, look):
    address = new_address()
    recorder, client = record(recorder_of(address), runs[:2]), MlflowClient(address)
    experiment = client.get_experiment_by_name("fairsel").experiment_id
    client.delete_experiment(experiment)
    assert "was deleted. Restore it" in str(record(recorder, runs[2:]).error)
    assert look.runs(address) == []
    client.restore_experiment(experiment)
    assert_next_sweep_has_all(address, runs, look)


@pytest.mark.slow
def test_a_database_killed_in_mid_batch(postgres, runs, look):
    address = postgres.new_address()
    recorder, database = record(recorder_of(address), runs[:2]), Database(address)
    with database.writing() as connection:  # a batch will stall with its runs and tags inserted
        connection.exec_driver_sql(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN PERFORM pg_sleep(60); RETURN NULL; END'; "
            "CREATE TRIGGER stall BEFORE INSERT ON metrics EXECUTE FUNCTION stall()"
        )
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(record, recorder, runs[2:])
        look.until(lambda: "PgSleep" in database.column("SELECT wait_event FROM pg_stat_activity"))
        postgres.kill()
        try:
            assert writing.result().error
        finally:
            postgres.start()
    with database.writing() as connection:
        connection.exec_driver_sql("DROP TRIGGER stall ON metrics")
    look.assert_whole(address, 2)
    assert_next_sweep_has_all(address, runs, look)
