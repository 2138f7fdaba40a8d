"""The results that a store holds, whichever sweeps made them."""

from fairsel.core._checks import InputError
from fairsel.core._masking import RecordMasker
from fairsel.core._names import full_names, with_distinct_names
from fairsel.core._records import Record, Results
from fairsel.core._warn import warn
from fairsel.store._mlflow import MlflowStore
from fairsel.store._store import Key
from fairsel.store.layout._runs import lost_records


def load(uri: str | None = None, experiment: str = "fairsel") -> Results:
    """The current runs: for each setting, those of the code, data and inputs last used."""
    store = MlflowStore(uri, experiment, create=False)
    runs = [run for run in store.with_states() if run[2] != "stale"]
    # The states of older formats can be missing or out of date. There the newest run decides.
    runs.sort(key=lambda run: run[2] != "current")
    mask = RecordMasker().stored
    current: dict[tuple[str, ...], str] = {}
    records: dict[Key, Record] = {}
    lost: set[Key] = set()
    for key, record, _ in runs:
        if record is None:
            lost.add(key)
            continue
        record = mask(key.setting, record)
        place = (*full_names(record), record.setting)
        if current.setdefault(place, key.setting) == key.setting:
            records.setdefault(key, record)
    lost.difference_update(records)  # these were computed again
    if lost and not records:
        raise InputError(f"{lost_records(len(lost))} No other run is in {store.shown}.")
    if lost:
        warn([f"{lost_records(len(lost))} The results hold only the other {len(records):,}."])
    if not records:
        raise InputError(f"The experiment {experiment!r} in {store.shown} holds no finished run.")
    failed: dict[Key, Record] = {}
    for key, record in store.failed():
        place = (*full_names(record), record.setting)
        if current.setdefault(place, key.setting) == key.setting and key not in records:
            failed.setdefault(key, record)
    order = {setting: -i for i, setting in enumerate(current.values())}

    def in_order(found: dict[Key, Record]) -> list[Record]:
        return [found[key] for key in sorted(found, key=lambda key: (order[key.setting], *key[1:]))]

    named = with_distinct_names(in_order(records) + in_order(failed))
    return Results(named[: len(records)], failed=named[len(records) :])
