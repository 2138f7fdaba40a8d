"""A store for tests and benchmarks, which keeps finished runs in this process."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from fairsel.core import Record
from fairsel.store import Entry, IsFresh, RunKey, SweepSummary, always_fresh


class MemoryStore:
    """A `Store` that lasts as long as the object."""

    def __init__(self) -> None:
        self.how_to_view: dict[str, str] = {}
        self._runs: dict[str, tuple[RunKey, Record, float]] = {}

    def add(self, entries: Sequence[Entry]) -> list[str]:
        run_ids = [uuid4().hex for _ in entries]
        for run_id, entry in zip(run_ids, entries, strict=True):
            self._runs[run_id] = entry.key, replace(entry.record, run_id=run_id), time.time()
        return run_ids

    def add_failure(self, entry: Entry, traceback: str) -> str:
        return ""

    def add_summary(self, sweep: SweepSummary) -> None: ...

    def has_copy(self, file: Path) -> bool:
        return False

    def find(
        self, keys: Collection[RunKey], since: float = 0, is_fresh: IsFresh = always_fresh
    ) -> dict[RunKey, Record]:
        return {
            key: record
            for key, record, added in self._runs.values()
            if key in keys and added >= since and is_fresh(record)
        }

    def make_current(
        self, used: Mapping[RunKey, Record], is_fresh: IsFresh = always_fresh
    ) -> None: ...

    def last_like(self, record: Record) -> Record | None:
        case = record.dataset, record.algorithm, record.setting
        return next(
            (x for _, x in self.finished() if (x.dataset, x.algorithm, x.setting) == case), None
        )

    def finished(self) -> Iterator[tuple[RunKey, Record]]:
        return ((key, record) for key, record, _ in reversed(self._runs.values()))

    def added_by_others(
        self, keys: Collection[RunKey], since: float
    ) -> list[tuple[RunKey, Record]]:
        return []

    def delete(self, run_ids: Sequence[str]) -> None:
        for run_id in run_ids:
            del self._runs[run_id]

    def close_abandoned(self) -> None: ...
