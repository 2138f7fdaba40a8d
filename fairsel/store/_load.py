"""The results that a store holds, whichever sweeps made them."""

from fairsel.core import (
    InputError,
    Question,
    Record,
    RecordMasker,
    Results,
    full_names,
    warn,
    with_distinct_names,
)
from fairsel.store._mlflow import MlflowStore, StoredSweep
from fairsel.store._store import RunKey
from fairsel.store.layout._runs import lost_records


def load(uri: str | None = None, experiment: str = "fairsel") -> Results:
    """The current runs: for each setting, those of the code, data and inputs last used."""
    store = MlflowStore(uri, experiment, create=False)
    runs = [run for run in store.runs() if run.state != "stale"]
    # The states of older formats can be missing or out of date. There the newest run decides.
    runs.sort(key=lambda run: run.state != "current")
    mask = RecordMasker().stored
    current: dict[tuple[str, ...], str] = {}
    found: dict[RunKey, Record] = {}
    for key, record, _ in [*runs, *store.runs("FAILED")]:
        if record:
            record = mask(key.setting, record)
            case = (*full_names(record), record.setting)
            if current.setdefault(case, key.setting) == key.setting:
                found.setdefault(key, record)
    order = {setting: -i for i, setting in enumerate(current.values())}
    keys = sorted(found, key=lambda key: (order[key.setting], key.seed, key.data_seed))
    named = with_distinct_names([found[key] for key in keys])
    records = [record for record in named if not record.failure]

    lost = {run.key for run in runs if run.record is None}.difference(found)
    if lost and not records:
        raise InputError(f"{lost_records(len(lost))} No other run is in {store.shown}.")
    if lost:
        warn([f"{lost_records(len(lost))} The results hold only the other {len(records):,}."])
    if not records:
        raise InputError(f"The experiment {experiment!r} in {store.shown} holds no finished run.")
    failed = [record for record in named if record.failure]
    sweeps = store.sweeps()
    return Results(
        records,
        failed=failed,
        question=_directions(store, sweeps, records),
        about=store.about(records),
        looks=max((sweep.looks for sweep in sweeps), default=1),
    )


def _directions(store: MlflowStore, sweeps: list[StoredSweep], records: list[Record]) -> Question:
    """Which way is better for these runs' metrics, as the newest sweep to say so said."""
    is_higher: dict[str, bool] = {}
    for question in map(store.question_of, reversed(sweeps)):
        is_higher |= dict.fromkeys(question.higher, True) | dict.fromkeys(question.lower, False)
    present = {metric.metric for record in records for metric in record.metrics}
    stated = [name for name in is_higher if name in present]
    return Question(
        higher=tuple(name for name in stated if is_higher[name]),
        lower=tuple(name for name in stated if not is_higher[name]),
    )
