"""Find the one run of a sweep that a caller means."""

from collections.abc import Mapping
from typing import Any

from fairsel.core import InputError, Record, Results, listed, show, suggest


def one_run(results: Results, wanted: Mapping[str, Any]) -> Record:
    """The run whose keys have the `wanted` values. Raises `InputError` for none or several."""
    runs = [(record, _keys(record)) for record in results.records + results.failed]
    known = list(dict.fromkeys(key for _, keys in runs for key in keys))
    so_far = ""
    for name, value in wanted.items():
        key, text = _full_key(name, known), _text(value)
        found = [(r, keys) for r, keys in runs if key in keys and _matches(keys[key], value)]
        if not found:
            values = dict.fromkeys(_text(keys[key]) for _, keys in runs if key in keys)
            there = f" Its values are: {listed(values)}." if values else ""
            raise InputError(f"No run{so_far} has {key}={text}.{there}")
        runs, so_far = found, f"{so_far or ' with'} {key}={text}"
    if len(runs) > 1:
        raise InputError(f"There are {len(runs):,} runs{so_far}. Name one by {_choices(runs)}.")
    record = runs[0][0]
    if record.failure:
        raise InputError(f"The run{so_far} failed, so it has no model: {record.failure}")
    return record


def _keys(record: Record) -> dict[str, Any]:
    names = {name: getattr(record, name) for name in ("algorithm", "dataset", "seed", "data_seed")}
    return names | record.params | record.changed


def _full_key(name: str, known: list[str]) -> str:
    """A key may go by its last parts, as `amount` for `algorithm.amount`."""
    found = [name] if name in known else [key for key in known if key.endswith(f".{name}")]
    if len(found) > 1:
        raise InputError(f"{name} could be any of {listed(found)}. Give the whole key.")
    if not found:
        raise InputError(f"No run has a key {name}. {suggest(name, known)}")
    return found[0]


def _choices(runs: list[tuple[Record, dict[str, Any]]]) -> str:
    """The keys that tell these runs apart, with their values."""
    records = [record for record, _ in runs]
    names = ["algorithm", "dataset", "seed"]
    if any(record.seed != record.data_seed for record in records):
        names.append("data_seed")
    names += dict.fromkeys(key for record in records for key in record.changed)
    values = {x: dict.fromkeys(_text(keys[x]) for _, keys in runs if x in keys) for x in names}
    return " and ".join(f"{x} ({listed(found)})" for x, found in values.items() if len(found) > 1)


def _matches(stored: Any, value: Any) -> bool:
    is_number = isinstance(stored, int | float) and isinstance(value, int | float)
    return stored == value if is_number else _text(stored) == _text(value)


def _text(value: Any) -> str:
    """As a user would type it. An object goes by its name in the results."""
    try:
        return show(value.tolist() if hasattr(value, "tolist") else value)
    except TypeError:
        return getattr(value, "__name__", None) or repr(value)
