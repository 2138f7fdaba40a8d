"""A sweep's one writer: finds the runs that exist, records the rest, and outlasts an outage."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from fairsel.core import Attachments, InputError, Outcome, Record, RecordMasker, log, masked
from fairsel.store import Entry, IsFresh, SharedParts, Spool, Store, StoreError, always_fresh
from fairsel.sweep._signals import signals_deferred
from fairsel.sweep.execute._attach import FILES_LEFT
from fairsel.sweep.execute._worker import Failure
from fairsel.sweep.plan._plan import Run

_BATCH_RUNS = 250
_BATCH_SECONDS = 1.0  # the longest that a run waits for others to share its transaction
_RETRY_SECONDS = 10


class Recorder:
    """Writes runs in batches. A record has its run id once written, at the latest by `finish`.

    Results that the store will not take wait in a spool.
    """

    def __init__(self, store: Store, resume: bool, sweep: str = "") -> None:
        self.store, self._resume, self._sweep = store, resume, sweep
        self._seconds: dict[Run, float] = {}
        self._attached: dict[Run, Attachments] = {}  # of the runs in the batch
        self.records: dict[Run, Record] = {}
        self.error: StoreError | None = None  # while the store is down
        self._shared, self._masker = SharedParts(), RecordMasker()
        self._is_fresh: IsFresh = always_fresh
        self._current: set[str] = set()  # the settings that this sweep has made current
        self._spool = Spool()
        self._batch: list[Run] = []
        self._spooled: list[Run] = []
        self._written: set[Run] = set()  # by this sweep
        self._write_at = self._retry_at = 0.0
        self._began = time.time()
        self._lock = threading.RLock()
        self._timer: threading.Timer | None = None
        self.store.close_abandoned()

    def recall(self, runs: Sequence[Run], is_fresh: IsFresh = always_fresh) -> None:
        """Record those of these runs that wait in the spool. To resume, also fill `records`.

        Only fresh runs are taken. `is_fresh` is kept, and asked about other seeds' runs too,
        whether or not the sweep resumes, and perhaps from another thread.
        """
        with self._lock:
            self._is_fresh = is_fresh
            wanted = {run.identity: run for run in runs}
            stored = self.store.find(wanted, is_fresh=is_fresh) if self._resume else {}
            spooled = self._spool.find(wanted, is_fresh)  # which are newer than any stored
            for key, record in (stored | spooled).items():
                self._adopt(wanted[key], record)
            self._make_current([wanted[key] for key in stored])
            self._spooled = [wanted[key] for key in spooled]
            self._catch_up()
            if not self._resume:
                if self._spooled and self.error:
                    raise self.error  # or they would later pass for newer than this sweep's
                self.records.clear()

    def spent(self, run: Run, seconds: float) -> None:
        """Count time that a worker has spent on a run."""
        self._seconds[run] = self._seconds.get(run, 0) + seconds

    def add(
        self,
        run: Run,
        outcome: Outcome,
        inputs: dict[str, str] | None = None,
        attached: Attachments | None = None,
    ) -> None:
        setting, record = run.setting.identity, _with_files(run.record(outcome, inputs), attached)
        record = self._shared.share(setting, self._masker.new(setting, record))
        with self._lock:
            if attached:
                self._attached[run] = attached
            if not self._batch:
                self._write_at = time.monotonic() + _BATCH_SECONDS
                self._timer = threading.Timer(2 * _BATCH_SECONDS, self._write_unattended)
                self._timer.start()
            self.records[run] = record
            self._batch.append(run)
        self.tick()

    def tick(self) -> None:
        """Write the batch if it is due, and try a store that was down. It is cheap to call."""
        with self._lock:
            if len(self._batch) >= _BATCH_RUNS or time.monotonic() >= self._write_at:
                self._write_batch()
            if self.error and time.monotonic() >= self._retry_at:
                self._catch_up()

    def add_failure(
        self, run: Run, failure: Failure, attached: Attachments | None = None
    ) -> Record:
        record = replace(run.record(Outcome([])), failure=failure.message)
        record = self._masker.new(run.setting.identity, _with_files(record, attached))
        if self.error is None:
            entry = self._entry(run, record)._replace(attached=attached)
            with self._lock, signals_deferred():
                try:
                    traceback = masked(failure.traceback)
                    record = replace(record, run_id=self.store.add_failure(entry, traceback))
                except StoreError as error:  # the failure was shown, and it will run again
                    self._went_down(error)
        return record

    def finish(self) -> None:
        with self._lock:
            self._write_batch()
            self._catch_up()
            if self.error is None:
                try:
                    self.store.close_abandoned()
                    self._drop_duplicates()
                    if self._written:  # they may repeat older runs, or race another sweep's
                        self._make_current(list(self.records))
                except StoreError as error:
                    self.error = error

    def _write_unattended(self) -> None:
        """In the timer's thread, when the sweep is too busy to tick, as with `ray.workers=0`."""
        with self._lock, suppress(InputError):  # the sweep's own next write will raise it
            self._write_batch()

    def _write_batch(self) -> None:
        if not self._batch:
            return
        if self._timer:
            self._timer.cancel()
        with signals_deferred():
            if self.error is None:
                try:
                    self._write(self._batch)
                except StoreError as error:
                    self._went_down(error)
            if self.error:
                for run in self._batch:
                    if attached := self._attached.get(run):  # the spool keeps no files
                        self.records[run] = _with_files_left(self.records[run], attached.folder)
                    self._spool.add(run.identity, self.records[run])
                self._spooled += self._batch
            self._batch, self._attached = [], {}

    def _write(self, runs: Sequence[Run]) -> None:
        # A setting's older runs stay current until there is a run to take their place.
        self._make_current([run for run in runs if run.setting.identity not in self._current])
        entries = [self._entry(run, self.records[run]) for run in runs]
        for run, run_id in zip(runs, self.store.add(entries), strict=True):
            self.records[run] = replace(self.records[run], run_id=run_id)
        self._written.update(runs)

    def _make_current(self, runs: Sequence[Run]) -> None:
        if runs:
            used = {run.identity: self.records[run] for run in runs}
            self.store.make_current(used, self._is_fresh)
            self._current.update(key.setting for key in used)

    def _entry(self, run: Run, record: Record) -> Entry:
        seconds, attached = self._seconds.get(run, 0), self._attached.get(run)
        return Entry(run.identity, run.name, record, self._sweep, seconds, attached)

    def _adopt(self, run: Run, record: Record) -> None:
        setting = run.setting
        record = replace(
            record,
            dataset=setting.recipe.dataset,
            algorithm=setting.recipe.algorithm,
            changed=setting.recipe.changed,
            notes=record.notes or setting.notes,
            left_out=setting.left_out,
        )
        self.records[run] = self._masker.stored(setting.identity, record)

    def _adopt_written(self, runs: Sequence[Run]) -> set[Run]:
        """Those that the store has with the same values. Others there are from an older sweep."""
        wanted, written = {run.identity: run for run in runs}, set()
        for key, record in self.store.find(wanted, 0 if self._resume else self._began).items():
            mine = self.records[wanted[key]]
            # By `repr`, since NaN is not equal to itself.
            if repr(record.metrics) == repr(mine.metrics) and record.inputs == mine.inputs:
                self._adopt(wanted[key], record)
                written.add(wanted[key])
        self._make_current([run for run in written if run.setting.identity not in self._current])
        self._written |= written
        return written

    def _went_down(self, error: StoreError) -> None:
        if self.error is None:
            log.warning(f"{error} Going on, and keeping results in {self._spool.folder}")
        self.error, self._retry_at = error, time.monotonic() + _RETRY_SECONDS

    def _catch_up(self) -> None:
        """Record what is spooled. A write whose answer was lost may have worked, so look first."""
        try:
            written = self._adopt_written(self._spooled)
            while runs := self._spooled[:_BATCH_RUNS]:
                with signals_deferred():
                    self._write([run for run in runs if run not in written])
                    for run in runs:
                        self._spool.remove(run.identity)
                    del self._spooled[:_BATCH_RUNS]
            self.error = None
        except StoreError as error:
            self._went_down(error)

    def _drop_duplicates(self) -> None:
        """If two sweeps have both just recorded a run, both keep the lesser run id."""
        if not self._resume:
            return
        mine = {run.identity: run for run in self._written}
        duplicates = []
        for key, theirs in self.store.added_by_others(mine, self._began):
            ours = self.records[mine[key]]
            if ours.run_id != theirs.run_id and ours.inputs == theirs.inputs:
                kept, dropped = sorted([ours.run_id, theirs.run_id])
                duplicates.append(dropped)
                self.records[mine[key]] = replace(ours, run_id=kept)
        self.store.delete(duplicates)


def _with_files(record: Record, attached: Attachments | None) -> Record:
    if not (attached and attached.files):
        return record
    warnings = record.warnings + ([FILES_LEFT] if any(x.place for x in attached.files) else [])
    return replace(record, files=tuple(attached.files), warnings=warnings)


def _with_files_left(record: Record, folder: str) -> Record:
    files = (x._replace(place=x.place or f"{folder}/{x.name}") for x in record.files)
    return replace(record, files=tuple(files))
