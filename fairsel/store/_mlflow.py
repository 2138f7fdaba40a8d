"""The `Store` that keeps runs in an MLflow experiment."""

import json
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from fairsel.core import Question, Record, log
from fairsel.results import upgraded
from fairsel.store._address import shown_address
from fairsel.store._errors import StoreError, store_errors
from fairsel.store._sharing import SharedParts, inputs_digest
from fairsel.store._store import Aggregate, Entry, IsFresh, RunKey, SweepSummary, always_fresh
from fairsel.store.backends._backend import Search
from fairsel.store.backends._database import Database
from fairsel.store.backends._files import read_text
from fairsel.store.backends._opening import DATABASES, check_address, open_experiment
from fairsel.store.layout import _owner, _runs as layout, _tags
from fairsel.store.layout._attached import with_attachments
from fairsel.store.layout._entities import Experiment, FoundRun, NewRun, Tag
from fairsel.store.layout._links import Links, sqlite_address
from fairsel.store.layout._names import storable
from fairsel.store.layout._overview import aggregate_run, runs_digest, summary_run
from fairsel.store.layout._swept import short_names
from fairsel.store.layout._views import Views

_DEFAULT_URI = "sqlite:///mlflow.db"
_PAGE = "report.html"
_RECORDS_AT_ONCE = 2000
_LONGEST_STEM = 240  # of the name of the experiment that holds the aggregates


class StoredRun(NamedTuple):
    key: RunKey
    record: Record | None  # None if it is lost, or the run failed before format 3
    state: str  # a run of format 1 may have none


class StoredSweep(NamedTuple):
    id: str  # of these very runs, as at the end of its summary's name
    tag: str  # in `fairsel.sweeps`; a sweep keeps it when its runs go stale and are made again
    name: str
    ended: float  # in seconds since the epoch
    runs: str
    command: str
    looks: int
    summary: FoundRun


class MlflowStore:
    """With `create=False` the experiment must exist. Any thread may open it, and any use it."""

    def __init__(self, uri: str | None, experiment: str, create: bool = True) -> None:
        self._uri = uri = uri or os.environ.get("MLFLOW_TRACKING_URI") or _DEFAULT_URI
        self.shown = shown_address(uri)
        check_address(uri)
        with store_errors(uri, "open"):
            self._database = database = Database(uri) if uri.startswith(DATABASES) else None
            self._backend, self._experiment = open_experiment(uri, database, experiment, create)
        self._links = Links(
            sqlite_address(database.file) if database and database.file else self.shown
        )
        self.how_to_view = {"MLflow": self._links.command} if database else {}
        self.how_to_view["Runs"] = self._links.table(self._experiment)

    def add(self, entries: Sequence[Entry]) -> list[str]:
        return self._write([with_attachments(layout.finished_run(x), x) for x in entries])

    def add_failure(self, entry: Entry, traceback: str) -> str:
        return self._write([with_attachments(layout.failed_run(entry, traceback), entry)])[0]

    def add_summary(self, sweep: SweepSummary) -> None:
        """The summary run is written last, so one that exists vouches for the rest."""
        results = sweep.results
        contents = layout.digest([sweep.id, [record.run_id for record in results.records]])
        identity = layout.digest(
            [contents, results.command, [*sweep.files, *results.about.items()]]
        )
        views = Views(sweep.id, storable(f"{sweep.name} {identity[:8]}"))
        links = {"Runs": self._links.table(self._experiment, sweep.id)}
        if not results.records:
            self._save_view(self._experiment, views.tag, views.runs([], results.failed))
            self.how_to_view |= links
            return
        comparison = self._comparison()
        summaries = [run.run_id for run in self._search(Search(layout.IDENTITY, [identity]))]
        if not (summaries and comparison and self._is_current(comparison, contents)):
            runs = self._mark_sweep(sweep)
            overview = sweep.overview()
            for note in overview.notes:
                log.info(note)
            settings = [aggregate.first for aggregate in overview.aggregates]
            self._save_view(self._experiment, views.tag, views.runs(settings, results.failed))
            if comparison:
                self._add_aggregates(comparison, sweep.id, contents, overview.aggregates, runs)
                self._save_view(comparison, views.tag, views.comparison(settings))
            summaries = summaries or self._write([summary_run(sweep, identity, overview)])
        if comparison:
            links["Compare"] = self._links.table(comparison, sweep.id)
        page = _PAGE if _PAGE in sweep.files else ""
        links["Summary"] = self._links.run(self._experiment, sweep.id, summaries[0], page)
        self.how_to_view |= links

    def about(self, records: list[Record]) -> dict[str, str]:
        """The `about.*` lines last given to a sweep of exactly these runs."""
        newest = self._search(Search(layout.RUNS, [runs_digest(records)]))[:1]
        with store_errors(self._uri, "read"):
            texts = self._backend.texts(self._experiment, newest, layout.ABOUT)
        return json.loads(texts[0]) if texts and texts[0] else {}

    def has_copy(self, file: Path) -> bool:
        text = read_text(str(file))
        with store_errors(self._uri, "read"):
            summaries = self._backend.search(self._experiment, Search(layout.KIND, ["summary"]))
            copies = (self._backend.texts(self._experiment, [run], file.name) for run in summaries)
            return text is not None and any(copy == [text] for copy in copies)

    def find(
        self, keys: Collection[RunKey], since: float = 0, is_fresh: IsFresh = always_fresh
    ) -> dict[RunKey, Record]:
        wanted = {str(key): key for key in keys}
        search = Search(layout.SETTING, {key.setting for key in keys}, ended_since=since)
        runs = [run for run in self._search(search) if run.identity in wanted]
        found: dict[RunKey, Record] = {}
        lost: set[RunKey] = set()
        for run, record in self._with_records(runs):
            key = wanted[run.identity]
            if record is None:
                lost.add(key)
            elif key not in found and is_fresh(record):
                found[key] = record
        if count := len(lost.difference(found)):
            log.warning(f"{layout.lost_records(count)} The sweep computes what is missing again.")
        return found

    def make_current(self, used: Mapping[RunKey, Record], is_fresh: IsFresh = always_fresh) -> None:
        examples = {key.setting: record for key, record in used.items()}
        cases = {setting: layout.case_of(record) for setting, record in examples.items()}
        run_ids = {record.run_id for record in used.values()}
        stored = self._search(Search(layout.CASE, set(cases.values()), reads=_tags.READS))
        if not run_ids <= {run.run_id for run in stored}:  # some may have another case, or none
            stored = [run for run in stored if run.setting not in cases]
            stored += self._search(Search(layout.SETTING, cases, reads=_tags.READS))

        # One record stands for all the runs of a setting that read the same.
        verdicts = {(setting, inputs_digest(record)): True for setting, record in examples.items()}

        def is_run_fresh(run: FoundRun) -> bool:
            alike = run.setting, run.tags[layout.INPUTS]
            if alike not in verdicts:
                ((_, record),) = self._with_records([run])
                if record is None:
                    return False
                verdicts[alike] = is_fresh(record)
            return verdicts[alike]

        tags = list(_tags.run_states(stored, cases, run_ids, is_run_fresh))
        # In this order, a sweep that is killed halfway leaves no stale run beside a fresh one.
        self._set_tags([tag for tag in tags if tag[2] != "current"])
        self._set_tags([tag for tag in tags if tag[2] == "current"])

    def last_like(self, record: Record) -> Record | None:
        runs = self._search(Search(layout.CASE, [layout.case_of(record)], reads=[layout.STATE]))
        current = [run for run in runs if run.tags[layout.STATE] == "current"]
        return next((found for _, found in self._with_records((current or runs)[:1])), None)

    def sweeps(self) -> list[StoredSweep]:
        """Those that have a summary, newest first."""
        reads, params = [layout.SWEEPS, "mlflow.runName", layout.LOOKS], ["runs", "command"]
        found = []
        for run in self._search(Search(layout.KIND, ["summary"], reads=reads, params=params)):
            tag, name, looks, runs, command = (run.tags[key] for key in (*reads, *params))
            short, ended = run.identity[:8], run.start_time / 1000
            name = name.removeprefix("summary").removesuffix(short).strip()
            found.append(StoredSweep(short, tag, name, ended, runs, command, int(looks or 1), run))
        return found

    def question_of(self, sweep: StoredSweep) -> Question:
        return Question.of(json.loads(self.file_of(sweep, layout.QUESTION) or "{}"))

    def file_of(self, sweep: StoredSweep, name: str) -> str | None:
        with store_errors(self._uri, "read"):
            return self._backend.texts(self._experiment, [sweep.summary], name)[0]

    def runs(
        self, status: str = "FINISHED", ids: Collection[str] | None = None
    ) -> Iterator[StoredRun]:
        """Every run with this status, or those of them that have these ids, newest first."""
        runs = self._search(Search(layout.KIND, ["run"], status, reads=[layout.STATE]))
        runs = [run for run in runs if ids is None or run.run_id in ids]
        for run, record in self._with_records(runs):
            yield StoredRun(_key(run), record, run.tags[layout.STATE])

    def added_by_others(
        self, keys: Collection[RunKey], since: float
    ) -> list[tuple[RunKey, Record]]:
        search = Search(layout.KIND, ["run"], ended_since=since, not_owned_by=_owner.me())
        runs = [run for run in self._search(search) if _key(run) in keys]
        return [(_key(run), record) for run, record in self._with_records(runs) if record]

    def delete(self, run_ids: Sequence[str]) -> None:
        if run_ids:
            with store_errors(self._uri, "write"):
                self._backend.delete(run_ids)

    def close_abandoned(self) -> None:
        search = Search(layout.KIND, ["run", "summary"], status="RUNNING", reads=[layout.WRITTEN])
        for run in self._search(search):
            opened = float(run.tags[layout.WRITTEN] or run.start_time / 1000)
            if run.owner == _owner.me() or _owner.is_dead(run.owner, opened):
                with store_errors(self._uri, "write"):
                    self._backend.mark_killed(run.run_id)

    def _comparison(self) -> Experiment | None:
        """The experiment for aggregates. None if it is deleted, or this user may not make it."""
        name = f"{self._experiment.name[:_LONGEST_STEM]} (comparison)"
        try:
            with store_errors(self._uri, "write"):
                experiment = self._backend.experiment(name) or self._make_comparison(name)
        except StoreError as error:
            log.warning(f"This sweep has no comparison in {name!r}. {error}")
            return None
        if experiment and experiment.is_active:
            return experiment
        log.warning(f"The experiment {name!r} is deleted, so this sweep has no comparison there.")
        return None

    def _make_comparison(self, name: str) -> Experiment | None:
        database = self._database
        with database.opening_lock() if database else nullcontext():
            if not self._backend.experiment(name):  # another sweep may have been first
                place = self._experiment.artifact_location if database else None
                self._backend.create_experiment(name, place)
        return self._backend.experiment(name)

    def _is_current(self, comparison: Experiment, contents: str) -> bool:
        """Whether all of a sweep's aggregates are there, and no other has superseded one."""
        search = Search(layout.IDENTITY, [contents], reads=[layout.STATE, layout.SETTINGS])
        with store_errors(self._uri, "read"):
            found = [run.tags for run in self._backend.search(comparison, search)]
        whole = {layout.STATE: "current", layout.SETTINGS: str(len(found))}
        return bool(found) and all(tags == whole for tags in found)

    def _mark_sweep(self, sweep: SweepSummary) -> list[FoundRun]:
        """Mark its runs and the failures that they replace. Returns the runs of its cases."""
        records = sweep.results.records
        cases = {layout.case_of(record) for record in records}
        stored = self._search(Search(layout.CASE, cases, reads=_tags.READS))
        failed = self._search(Search(layout.KIND, ["run"], "FAILED", reads=_tags.READS))
        used = {record.run_id for record in records}
        self._set_tags(
            [*_tags.sweep_ids(stored, used, sweep.id), *_tags.replaced_failures(failed, records)]
        )
        return stored

    def _set_tags(self, tags: Sequence[Tag]) -> None:
        with store_errors(self._uri, "write"):
            self._backend.set_tags(tags)

    def _add_aggregates(
        self,
        comparison: Experiment,
        sweep: str,
        contents: str,
        aggregates: Sequence[Aggregate],
        runs: Sequence[FoundRun],
    ) -> None:
        """They replace any that this sweep made of other runs. `runs` are those of their cases."""
        backend, marks = self._backend, _tags.READS
        names = short_names([aggregate.first for aggregate in aggregates])
        cases = [layout.case_of(aggregate.first) for aggregate in aggregates]
        with store_errors(self._uri, "write"):
            stored = backend.search(comparison, Search(layout.IDENTITY, [contents], reads=marks))
            written = {run.tags[layout.CASE] for run in stored}
            missing = [
                aggregate_run(aggregate, name, contents, sweep, len(aggregates))
                for aggregate, name, case in zip(aggregates, names, cases, strict=True)
                if case not in written
            ]
            backend.write(comparison, missing)

            search = Search(layout.CASE, set(cases), reads=marks, params=["runs"])
            alike = list(backend.search(comparison, search))
            if spare := _tags.spare_aggregates(alike, sweep, contents):
                backend.delete(spare)
            kept = [run for run in alike if run.run_id not in spare]
            backend.set_tags(list(_tags.aggregate_states(kept, sweep, runs)))

    def _save_view(self, experiment: Experiment, tag: str, view: str) -> None:
        with store_errors(self._uri, "write"):
            self._backend.tag_experiment(experiment, tag, view)

    def _write(self, new_runs: Sequence[NewRun]) -> list[str]:
        with store_errors(self._uri, "write"):
            return self._backend.write(self._experiment, new_runs)

    def _search(self, search: Search) -> list[FoundRun]:
        with store_errors(self._uri, "read"):
            return list(self._backend.search(self._experiment, search))

    def _with_records(self, runs: Sequence[FoundRun]) -> Iterator[tuple[FoundRun, Record | None]]:
        """None for a record that is lost, or that a power cut has left unfinished."""
        shared = SharedParts()
        for start in range(0, len(runs), _RECORDS_AT_ONCE):
            some = runs[start : start + _RECORDS_AT_ONCE]
            texts = self._texts(some)
            for run in some:
                try:
                    record = upgraded(Record.loads(texts.get(run.run_id, ""), run.run_id))
                except json.JSONDecodeError:
                    yield run, None
                    continue
                yield run, shared.share(run.setting, record)

    def _texts(self, runs: Sequence[FoundRun]) -> dict[str, str]:
        """Records by run id: from the database if it holds them, and else from artifacts."""
        with store_errors(self._uri, "read"):
            texts = self._database.records([run.run_id for run in runs]) if self._database else {}
            rest = [run for run in runs if run.run_id not in texts]
            files = self._backend.texts(self._experiment, rest, layout.RESULT)
        return texts | {run.run_id: text for run, text in zip(rest, files, strict=True) if text}


def _key(run: FoundRun) -> RunKey:
    setting, seed, data_seed = run.identity.split("-")
    return RunKey(setting, int(seed), int(data_seed))
