"""The one path through a sweep: plan, recall, compute what is missing, and record."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from fairsel.core import InputError, Outcome, Record, Results, Search, counted, log
from fairsel.store import Store, StoreError
from fairsel.sweep._alternative import plan_search
from fairsel.sweep._computing import Computing
from fairsel.sweep._question import check_question
from fairsel.sweep._racing import Racing, heats
from fairsel.sweep._remarks import show_remarks
from fairsel.sweep._signals import signals_deferred
from fairsel.sweep._until import AllSeeds, UntilSure
from fairsel.sweep.configure._options import Options
from fairsel.sweep.configure._request import Request
from fairsel.sweep.execute._execute import InlinePool
from fairsel.sweep.execute._recorder import Recorder
from fairsel.sweep.execute._session import Session, check_machine
from fairsel.sweep.inputs._project import scripts_digest
from fairsel.sweep.inputs._tracker import InputTracker, changes_line
from fairsel.sweep.plan._identity import digest
from fairsel.sweep.plan._notices import run_warnings
from fairsel.sweep.plan._plan import Plan, Run, make_plan
from fairsel.sweep.plan._watches import watches

if TYPE_CHECKING:  # it imports Ray
    from fairsel.sweep.execute._pool import RayPool


class Stopped(KeyboardInterrupt):
    """A signal ended the sweep. The message says what is kept, and how to go on."""


@dataclass(frozen=True)
class SweepResult:
    """What a sweep found, and where it is kept."""

    results: Results
    planned: int  # the number of runs
    store: Store
    store_error: StoreError | None  # if so, some results wait in the spool
    printed: str  # what runs wrote on workers
    id: str
    runs: Sequence[Run] = ()  # that of each record
    search: Search | None = None  # for an alternative, which is yet to be run


def open_mlflow(options: Options) -> Store:
    from fairsel.store import MlflowStore

    return MlflowStore(options.uri, options.experiment)


def sweep(
    request: Request,
    open_store: Callable[[Options], Store] = open_mlflow,
    command: str = "",
    session: Session | None = None,
) -> SweepResult:
    """Bad input raises `InputError` before the store is opened. `command` labels the results.

    A `session` lends its Ray and stays open. Without one, Ray has ended when this returns.
    """
    if session is None:
        with closing(Session()) as own_session:
            return sweep(request, open_store, command, own_session)
    with session.turn:
        return _sweep(request, open_store, command, session)


def _sweep(
    request: Request, open_store: Callable[[Options], Store], command: str, session: Session
) -> SweepResult:
    options = request.options
    check_machine(options)
    plan = make_plan(request.recipes, options.data_dir, request.checker)
    source_after = _source(plan, options)
    check_question(options.question, plan.runs)
    search = plan_search(request, plan.runs)
    for note in request.notes + plan.notes:
        log.info(note)
    named = {path for run in plan.runs for path in run.setting.work.named_paths}
    tracker = InputTracker(named, options.depends, options.out or Path("outputs"))
    if _needs_ray(plan.runs, options) and _computes_every_run(options):
        session.start(options, len(plan.runs))  # while the store is opened
    sweep_id = _sweep_id(plan, options)
    recorder = Recorder(open_store(options), options.resume, sweep_id)
    computing = Computing(options, recorder, tracker)
    with closing(tracker), ExitStack() as stack:
        context = partial(tracker.context, sweep_id)

        @cache
        def ray_pool() -> "RayPool":
            return stack.enter_context(session.pool(options, context, len(plan.runs)))

        if session.uses_cluster(options):  # what its runs have read is on its nodes
            tracker.ask_elsewhere = lambda *question: ray_pool().states(*question)
            if programs := [recipe for recipe, _ in request.recipes if recipe.is_program]:
                tracker.send_project(dict.fromkeys(x for p in programs for x in p.command_parts()))
        recorder.recall(plan.runs, tracker.is_fresh)
        if tracker.forget_changed_folders():
            recorder.recall(plan.runs, tracker.is_fresh)
        source = source_after(recorder.records)
        missing = [run for run in plan.runs if run not in recorder.records and source.needs(run)]
        show_remarks(plan, missing, recorder.records, request.checker)
        request.checker.end_child()
        if options.resume and (changed := _changed(missing, recorder, tracker)):
            log.info(changes_line(changed))
        log.info(_size_line(len(recorder.records), len(missing), bool(options.until)))
        try:
            if _needs_ray(missing, options):
                computing.compute(source, len(missing), ray_pool())
            elif missing:
                with closing(InlinePool(context(is_local=True))) as pool:
                    computing.compute(source, len(missing), pool)
        except InputError:  # some shows only in a run's result
            recorder.finish()
            raise
        except KeyboardInterrupt:
            with signals_deferred():
                recorder.finish()
            kept_runs = f"{len(recorder.records):,} of {len(plan.runs):,} runs"
            raise Stopped(f"Stopped. {kept_runs} are kept. {_how_to_go_on(options)}") from None
        recorder.finish()

    failures, transcript = computing.failures, computing.transcript
    kept = source.kept(plan.runs)
    runs = [run for run in kept if run in recorder.records]
    records = [recorder.records[run] for run in runs]
    for line in run_warnings(records):
        log.warning(line)
    results = Results(
        records,
        command,
        request.study,
        failures,
        source.stops(),
        options.question,
        about=options.about,
        races=source.races(),
        looks=source.looks(),
    )
    planned = max(len(kept), len(records) + len(failures))
    return SweepResult(
        results, planned, recorder.store, recorder.error, transcript.text(), sweep_id, runs, search
    )


def _source(plan: Plan, options: Options) -> Callable[[Mapping[Run, Record]], AllSeeds]:
    """What chooses the runs to compute, once the stored ones are known. Raises `InputError`."""
    if (until := options.until) is None:
        return lambda stored: AllSeeds(run for run in plan.runs if run not in stored)
    if until.best:
        return partial(Racing, heats(plan.runs, until.metric, options.question), until.metric)
    return partial(UntilSure, watches(plan.runs, until), until)


def _how_to_go_on(options: Options) -> str:
    if options.resume:
        return "To go on, run the same command."
    return (
        "The same command starts over. Without resume=false it goes on, but reuses any older "
        "results of the other runs."
    )


def _sweep_id(plan: Plan, options: Options) -> str:
    """The same for a sweep that is resumed or repeated, and new for one that computes afresh."""
    if not options.resume:
        return secrets.token_hex(4)
    parts = [repr(options.until), [run.identity for run in plan.runs]]
    if options.until and options.until.best:  # the question decides who races whom
        parts.append(repr(options.question))
    if any(run.setting.recipe.is_program for run in plan.runs):  # whose code is in no identity
        parts.append(scripts_digest())
    return digest(parts)[:8]


def _size_line(stored: int, missing: int, may_stop: bool) -> str:
    runs = counted(stored + missing, "run")
    if may_stop:
        return f"Adding seeds until sure: {stored:,} runs in the store, at most {missing:,} to go."
    return f"{runs}: {stored:,} in the store, {missing:,} to compute." if stored else f"{runs}."


def _changed(missing: Sequence[Run], recorder: Recorder, tracker: InputTracker) -> list[str]:
    """The inputs and the code that keep stored runs from standing in for the missing ones."""
    found = {run.setting for run in recorder.records}
    changed = tracker.changed({(run.seed, run.data_seed) for run in missing})
    unmet = (run for run in missing if run.setting.code_states and run.setting not in found)
    for run in {(x.setting.recipe.dataset, x.setting.recipe.algorithm): x for x in unmet}.values():
        if last := recorder.store.last_like(run.record(Outcome([]))):
            now = run.setting.code_states
            changed += [name for name in now if last.inputs.get(name, now[name]) != now[name]]
    return changed


def _needs_ray(runs: Sequence[Run], options: Options) -> bool:
    """One shard of built-in code is done sooner than Ray has started."""
    if options.workers == 0 or not runs:
        return False
    if len(runs) > 1 or options.cluster or options.timeout or options.needs.gpus:
        return True
    setting = runs[0].setting
    return setting.experiment.shards > 1 or setting.work.code is not None


def _computes_every_run(options: Options) -> bool:
    """Whether that is plain before the store has been opened."""
    address = options.uri or os.environ.get("MLFLOW_TRACKING_URI") or "sqlite:///mlflow.db"
    file = address.removeprefix("sqlite:///").partition("?")[0]
    return not options.resume or (address.startswith("sqlite:///") and not os.path.exists(file))
