"""What every `Store` must do. A new back end joins `BACK_ENDS`."""

import time
from dataclasses import replace
from functools import partial

import pytest

from benchmarks._memory_store import MemoryStore
from fairsel.report import Runs, overview
from fairsel.store import Entry, MlflowStore, RunKey, SweepSummary

BACK_ENDS = {
    "memory": lambda folder: MemoryStore(),
    "sqlite": lambda folder: MlflowStore(f"sqlite:///{folder}/mlflow.db", "fairsel"),
}


@pytest.mark.parametrize("back_end", BACK_ENDS)
def test_finished_runs_come_back_whole_and_newest_first(back_end, tmp_path, compute):
    store = BACK_ENDS[back_end](tmp_path)
    results = compute("algorithm=sa,fair", "seed=0,1", "trials=10")
    entries = [Entry(RunKey(r.algorithm, r.seed, r.data_seed), "a run", r) for r in results.records]
    keys = [entry.key for entry in entries]
    run_ids = store.add(entries[:3])
    store.add_failure(entries[3], "a traceback")
    store.add_summary(SweepSummary("1d", "all", results, {}, partial(overview, Runs(results))))
    store.close_abandoned()
    assert {key: (r.run_id, r.dumps()) for key, r in store.find(keys).items()} == {
        entry.key: (run_id, entry.record.dumps())
        for entry, run_id in zip(entries[:3], run_ids, strict=True)
    }
    assert list(store.find(keys[:1])) == keys[:1]
    assert store.find(keys, since=time.time() + 1) == {}
    assert store.added_by_others(keys, 0) == []

    (newer,) = store.add([entries[0]._replace(record=replace(entries[0].record, trials=11))])
    assert store.find(keys)[keys[0]].trials == 11
    assert store.find(keys, is_fresh=lambda r: r.trials == 10)[keys[0]].run_id == run_ids[0]
    assert store.find(keys, is_fresh=lambda r: False) == {}
    store.delete([newer])
    assert store.find(keys)[keys[0]].run_id == run_ids[0]
