"""A run that was computed anew is never given up for an older one."""

import pytest

from benchmarks._memory_store import MemoryStore
from fairsel.core import Metric, Outcome
from fairsel.store import StoreError
from fairsel.sweep.execute._recorder import Recorder


class SharedStore(MemoryStore):
    """It can be down, or lose its answer to a write, and it knows of another writer."""

    is_down = loses_answers = False
    by_others = ()

    def add(self, entries):
        run_ids = [] if self.is_down else super().add(entries)
        if entries and (self.is_down or self.loses_answers):
            self.is_down = True
            raise StoreError("It is down.")
        return run_ids

    def find(self, keys, *args, **options):
        if self.is_down and keys:
            raise StoreError("It is down.")
        return super().find(keys, *args, **options)

    def added_by_others(self, keys, since):
        return [(key, record) for key, record in self.by_others if key in keys]


@pytest.fixture
def run(plan, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return plan("algorithm=sa").runs[0]


def swept(store, run, value, resume):
    """The record of a sweep that computes `value` if it has to compute."""
    recorder = Recorder(store, resume)
    recorder.recall([run])
    if run not in recorder.records:
        recorder.add(run, Outcome([Metric("value", "", value)]))
    recorder.finish()
    store.is_down = store.loses_answers = False
    return recorder.records[run]


def stored(store):
    return [record.metrics[0].value for _, record in store.finished()]


def test_a_sweep_that_reuses_a_run_leaves_a_newer_one_alone(run):
    store = SharedStore()
    swept(store, run, 1, resume=True)
    reusing = Recorder(store, resume=True)
    reusing.recall([run])
    store.by_others = [(run.identity, swept(store, run, 2, resume=False))]
    reusing.finish()
    assert stored(store) == [2, 1]


@pytest.mark.parametrize(("resume", "expected"), [(True, [2, 1]), (False, [3, 2, 1])])
def test_a_spooled_run_is_recorded_though_an_older_one_is_stored(run, resume, expected):
    store = SharedStore()
    swept(store, run, 1, resume=True)
    store.is_down = True
    swept(store, run, 2, resume=False)
    assert swept(store, run, 3, resume).metrics[0].value == expected[0]
    assert swept(store, run, 4, resume=True).metrics[0].value == expected[0]
    assert stored(store) == expected


def test_a_write_whose_answer_was_lost_is_not_doubled(run):
    store = SharedStore()
    store.loses_answers = True
    swept(store, run, 1, resume=True)
    assert swept(store, run, 2, resume=True).run_id
    assert stored(store) == [1]
