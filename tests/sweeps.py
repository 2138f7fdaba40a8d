"""Fixtures to plan a sweep, and to look at what one has left behind."""

import sys
import time
from collections import Counter

import psutil
import pytest
from sqlalchemy import NullPool, create_engine, text

from benchmarks._compute import shared_composer
from fairsel.results import read_csv, table_of_runs
from fairsel.sweep import read_request
from fairsel.sweep.plan._plan import make_plan


@pytest.fixture(scope="session")
def composer():
    """One for all tests, since each new choice of configs takes Hydra a tenth of a second."""
    return shared_composer()


@pytest.fixture
def plan(composer):
    def plan(*overrides, composer=composer, multirun=True):
        request = read_request(overrides, composer, multirun)
        made = make_plan(request.recipes, request.options.data_dir)
        made.notes += request.notes
        return made

    return plan


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """A working folder whose modules are forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in str(vars(module).get("__file__") or vars(module).get("__path__")):
            del sys.modules[name]


class Look:
    """Ways to see what a sweep has left behind."""

    @staticmethod
    def runs(store, experiment=""):
        """(status, kind, identity, run id) of each undeleted run, in a folder or at an address."""
        query = """SELECT status, kind.value, identity.value, run_uuid FROM runs
            JOIN tags kind USING (run_uuid) JOIN tags identity USING (run_uuid)
            JOIN experiments USING (experiment_id)
            WHERE kind.key = 'fairsel.kind' AND identity.key = 'fairsel.identity'
            AND runs.lifecycle_stage = 'active'
            AND (:experiment = '' OR experiments.name = :experiment)"""
        if not isinstance(store, str):
            if not (store / "mlflow.db").exists():
                return []
            store = f"sqlite:///{store}/mlflow.db?timeout=60"
        with create_engine(store, poolclass=NullPool).connect() as connection:
            return [
                tuple(row) for row in connection.execute(text(query), {"experiment": experiment})
            ]

    def statuses(self, folder):
        return Counter(status for status, kind, *_ in self.runs(folder) if kind == "run")

    def assert_whole(self, folder, count, experiment=""):
        runs = self.runs(folder, experiment)
        finished = [run[2] for run in runs if run[:2] == ("FINISHED", "run")]
        assert len(finished) == len(set(finished)) == count
        assert "RUNNING" not in {run[0] for run in runs}

    @staticmethod
    def values(source):
        """Every figure of a results folder or of `Results`, to the last bit."""
        table = table_of_runs(source.records).frame() if hasattr(source, "records") else None
        table = read_csv(source / "results.csv") if table is None else table
        columns = ["dataset", "algorithm", "seed", "metric", "group", "value", "se", "exact"]
        return [repr(row) for row in table[columns].itertuples(index=False)]

    @staticmethod
    def has_ended(process_id):
        try:
            return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    @staticmethod
    def until(condition, process=None, seconds=180):
        deadline = time.monotonic() + seconds
        while not condition():
            assert process is None or process.poll() is None, process.communicate()
            assert time.monotonic() < deadline, "Waited too long"
            time.sleep(0.1)


@pytest.fixture(scope="session")
def look():
    return Look()
