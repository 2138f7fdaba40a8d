"""The names of algorithms and datasets: `fit` for `cnn.fit`, unless `mlp.fit` is there too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from fairsel.core._records import Record, grouped

PARTS = ("dataset", "algorithm")


def short_name(target: Any) -> str:
    return str(target).rpartition(".")[2]


def full_name(name: str, target: Any) -> str:
    """The same in every sweep: the user's `_target_` if the name is its last word."""
    is_users = not str(target).startswith("fairsel.")
    return str(target) if is_users and str(target).endswith(f".{name}") else name


def distinct_names(named: Sequence[tuple[str, Any]]) -> list[str]:
    """For each name and its `_target_`, the name to show among the others."""
    both = [(name, full_name(name, target)) for name, target in named]
    alike = grouped(set(both), lambda names: short_name(names[0]))
    return [name if len(alike[short_name(name)]) == 1 else full for name, full in both]


def full_names(record: Record) -> list[str]:
    """The full names of the record's dataset and algorithm."""
    return [full_name(*_named(record, part)) for part in PARTS]


def with_distinct_names(records: Iterable[Record]) -> list[Record]:
    """The records of several sweeps, named as one sweep of them all would name them."""
    records = list(records)
    names = [distinct_names([_named(record, part) for record in records]) for part in PARTS]
    return [
        replace(record, dataset=dataset, algorithm=algorithm)
        for record, dataset, algorithm in zip(records, *names, strict=True)
    ]


def _named(record: Record, part: str) -> tuple[str, Any]:
    return getattr(record, part), record.params.get(f"{part}._target_")
