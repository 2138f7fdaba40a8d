"""The sweeps that a store remembers. Each left a summary run, whose results.csv names its runs."""

import io
import json
import re

import pandas as pd

from fairsel.core import (
    InputError,
    RecordMasker,
    Results,
    did_you_mean,
    listed,
    warn,
    with_distinct_names,
)
from fairsel.store._errors import StoreError
from fairsel.store._mlflow import MlflowStore, StoredSweep
from fairsel.store.layout._runs import ALTERNATIVE, lost_records

_SHORTEST_ID = 4


def stored_sweeps(uri: str, experiment: str) -> list[StoredSweep]:
    """Newest first."""
    return MlflowStore(uri, experiment, create=False).sweeps()


def load_sweep(uri: str, experiment: str, name: str) -> Results:
    """The runs of the sweep with this id or name, as they were when it ended."""
    try:
        store = MlflowStore(uri, experiment, create=False)
    except StoreError as error:
        raise InputError(f"{name} is no file or folder, nor a sweep. {error}") from None
    sweep = _chosen(store.sweeps(), name, store.shown)
    text = store.file_of(sweep, "results.csv")
    if not text:
        raise InputError(
            f"The results.csv of sweep {sweep.id} is missing: was mlruns/ moved, or left elsewhere?"
        )
    run_ids = pd.read_csv(io.StringIO(text), usecols=["run_id"], dtype=str)["run_id"]
    order = {run_id: place for place, run_id in enumerate(run_ids.dropna().unique())}
    mask = RecordMasker().stored
    stored = [*store.runs(ids=order), *store.runs("FAILED", ids=order)]
    found = [mask(key.setting, record) for key, record, _ in stored if record]
    found = with_distinct_names(sorted(found, key=lambda record: order[record.run_id]))
    records = [record for record in found if not record.failure]
    if lost := len(order) - len(found):
        if not records:
            raise InputError(f"{lost_records(lost)} Sweep {sweep.id} has no other.")
        warn([f"{lost_records(lost)} The results hold only the other {len(records):,}."])
    failed = [record for record in found if record.failure]
    return Results(
        records,
        sweep.command,
        failed=failed,
        question=store.question_of(sweep),
        about=store.about(records),
        looks=sweep.looks,
        alternative=json.loads(store.file_of(sweep, ALTERNATIVE) or "{}"),
    )


def _chosen(sweeps: list[StoredSweep], name: str, where: str) -> StoredSweep:
    """The id in MLflow's tag `fairsel.sweeps` stands for the newest that has it."""
    is_id = len(name) >= _SHORTEST_ID and re.fullmatch("[0-9a-f]+", name)
    found = [x for x in sweeps if x.name == name or (is_id and x.id.startswith(name))]
    found = found or [x for x in sweeps if x.tag == name][:1]
    if len(ids := dict.fromkeys(sweep.id for sweep in found)) > 1:
        raise InputError(f"{name} could be any of the sweeps {listed(ids)}. Give one of these ids.")
    if not found:
        hint = did_you_mean(name, [x for sweep in sweeps for x in (sweep.id, sweep.name)])
        raise InputError(
            f"{name} is no file or folder, nor a sweep in {where}. {hint}See fairsel list."
        )
    return found[0]
