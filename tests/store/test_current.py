"""Current means last used, and a store never mixes stale seeds with fresh ones."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from fairsel.core import Metric, Outcome, Results
from fairsel.report import Runs, overview
from fairsel.store import MlflowStore, SweepSummary, load
from fairsel.sweep.execute._recorder import Recorder
from fairsel.sweep.plan._plan import Run

ADDRESS = "sqlite:///mlflow.db"


@pytest.fixture
def sweep(plan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    (planned,) = plan("algorithm=sa").runs
    store = MlflowStore(ADDRESS, "fairsel")

    def sweep(code, file, seeds, ends=True, resume=True):
        """Returns how many runs were reused. One that never ends has only written its batch."""
        setting = replace(planned.setting, identity=code)
        runs = [Run(setting, seed, seed) for seed in seeds]
        recorder = Recorder(store, resume, code)
        recorder.recall(runs, lambda record: record.inputs == {"file": file})
        reused = len(recorder.records)
        for run in set(runs) - set(recorder.records):
            outcome = Outcome([Metric("file", "", file), Metric("code", "", ord(code))])
            recorder.add(run, outcome, {"file": file})
        recorder._write_batch()
        if ends:
            recorder.finish()
            records = [recorder.records[run] for run in runs]
            store.add_summary(
                SweepSummary(
                    code, "all", Results(records), {}, partial(overview, Runs(Results(records)))
                )
            )
        return reused

    return sweep


def execute(statement):
    with closing(sqlite3.connect("mlflow.db")) as connection, connection:
        return [row[0] for row in connection.execute(statement)]


def tagged_current(kind):
    return execute(f"""SELECT run_uuid FROM runs JOIN tags a USING (run_uuid)
        JOIN tags b USING (run_uuid) WHERE a.key = 'fairsel.state' AND a.value = 'current'
        AND b.key = 'fairsel.kind' AND b.value = '{kind}' AND lifecycle_stage = 'active'""")


def current():
    records = load(ADDRESS).records
    return [(chr(int(r.metrics[1].value)), r.metrics[0].value, r.seed) for r in records]


@pytest.mark.parametrize("other", [("b", 1), ("a", 2)], ids=["code", "inputs"])
def test_going_back_makes_the_first_version_current(sweep, other):
    assert [sweep("a", 1, [0, 1]), sweep(*other, [0, 1]), sweep("a", 1, [0, 1])] == [0, 0, 2]
    assert current() == [("a", 1, 0), ("a", 1, 1)]
    (aggregate,) = tagged_current("aggregate")
    means = f"SELECT value FROM metrics WHERE run_uuid = '{aggregate}' AND key LIKE '%e.mean'"
    assert sorted(execute(means)) == [1, ord("a")]


@pytest.mark.slow
def test_any_history_leaves_the_seeds_of_the_last_version(sweep):
    rng, seeds_of = random.Random(0), {}
    for _ in range(25):
        version, seeds = (rng.choice("ab"), rng.choice([1, 2])), rng.sample(range(6), 2)
        ends, resume = rng.random() < 0.5, rng.random() < 0.8
        known = seeds_of.setdefault(version, set())
        assert sweep(*version, seeds, ends, resume) == resume * len(known.intersection(seeds))
        known.update(seeds)
        assert current() == [(*version, seed) for seed in sorted(known)]
        if ends:
            assert set(tagged_current("run")) == {r.run_id for r in load(ADDRESS).records}


def test_runs_without_the_newer_tags_can_be_used_and_be_stale(sweep):
    sweep("a", 1, [0, 1]), sweep("b", 1, [0, 1])
    execute("DELETE FROM tags WHERE key IN ('fairsel.state', 'fairsel.case')")  # as in format 1
    assert current() == [("b", 1, 0), ("b", 1, 1)]
    assert sweep("a", 1, [0], ends=False) == 1
    assert current() == [("a", 1, 0), ("a", 1, 1)]
    sweep("b", 2, [2], ends=False)
    assert current() == [("b", 2, 2)]


def test_equal_inputs_are_one_object(sweep):
    sweep("a", 1, [0, 1]), sweep("a", 2, [0, 1]), sweep("b", 2, [0])
    records = [run.record for run in MlflowStore(ADDRESS, "fairsel").runs()]
    assert len(records) == 5 and len({id(record.inputs) for record in records}) == 2
