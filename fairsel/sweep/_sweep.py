"""The one path through a sweep: plan, recall, compute what is missing, and record."""

import os
import secrets
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass

from fairsel.core._checks import InputError, counted, listed
from fairsel.core._progress import log, progress
from fairsel.core._records import Record, Results
from fairsel.store._errors import StoreError
from fairsel.store._store import Store
from fairsel.sweep._blame import users_targets
from fairsel.sweep._remarks import show_remarks
from fairsel.sweep._signals import undisturbed
from fairsel.sweep._until import AllSeeds, UntilSure
from fairsel.sweep.configure._options import Options
from fairsel.sweep.configure._request import Request
from fairsel.sweep.execute._execute import InlinePool, Pool, execute
from fairsel.sweep.execute._output import Transcript
from fairsel.sweep.execute._recorder import Recorder
from fairsel.sweep.execute._session import Session, check_machine
from fairsel.sweep.execute._worker import Failure
from fairsel.sweep.plan._identity import digest
from fairsel.sweep.plan._notices import run_warnings
from fairsel.sweep.plan._plan import Plan, Run, make_plan
from fairsel.sweep.plan._watches import watches

_MOST_FAILURES_SHOWN = 20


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


def open_mlflow(options: Options) -> Store:
    from fairsel.store._mlflow import MlflowStore  # slow to import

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
    plan = make_plan(request.recipes, options.data_dir, request.examiner)
    watched = watches(plan.runs, options.until) if options.until else []
    for note in request.notes + plan.notes:
        log.info(note)
    if _needs_ray(plan.runs, options) and _computes_every_run(options):
        session.start(options, plan, len(plan.runs))  # while the store is opened
    sweep_id = _sweep_id(plan, options)
    recorder = Recorder(open_store(options), options.resume, sweep_id)
    recorder.recall(plan.runs)
    source = AllSeeds(run for run in plan.runs if run not in recorder.records)
    if options.until:
        source = UntilSure(watched, options.until, recorder.records)
    missing = [run for run in plan.runs if run not in recorder.records and source.needs(run)]
    show_remarks(plan, missing, recorder.records, request.examiner)
    request.examiner.end_child()
    log.info(_size_line(len(recorder.records), len(missing), bool(options.until)))
    if any(users_targets(s.recipe.targets) for s in {run.setting for run in recorder.records}):
        log.info(
            "Reusing runs of your own code, whose source and imports are unchanged. If it reads "
            "anything else that has changed, such as a file that no key names, add resume=false."
        )
    transcript = Transcript()
    try:
        with _pool(missing, plan, options, session) as pool:
            failures = _compute(source, len(missing), pool, options, recorder, transcript)
    except InputError:  # some shows only in a run's result
        recorder.finish()
        raise
    except KeyboardInterrupt:
        with undisturbed():
            recorder.finish()
        kept_runs = f"{len(recorder.records):,} of {len(plan.runs):,} runs"
        raise Stopped(f"Stopped. {kept_runs} are kept. {_how_to_go_on(options)}") from None
    recorder.finish()

    if missing and (changed := plan.changed_files()):
        log.warning(
            f"Warning: {listed(changed)} changed during the sweep. If the runs read it, they may "
            "have read either content: run again with resume=false."
        )
    kept = source.kept(plan.runs)
    records = [recorder.records[run] for run in kept if run in recorder.records]
    for line in run_warnings(records):
        log.warning(line)
    results = Results(records, command, request.study, failures, source.stops())
    planned = max(len(kept), len(records) + len(failures))
    return SweepResult(
        results, planned, recorder.store, recorder.error, transcript.text(), sweep_id
    )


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
    return digest([repr(options.until), [run.identity for run in plan.runs]])[:8]


def _size_line(stored: int, missing: int, may_stop: bool) -> str:
    runs = counted(stored + missing, "run")
    if may_stop:
        return f"Adding seeds until sure: {stored:,} runs in the store, at most {missing:,} to go."
    return f"{runs}: {stored:,} in the store, {missing:,} to compute." if stored else f"{runs}."


def _compute(
    source: AllSeeds,
    most_runs: int,
    pool: Pool,
    options: Options,
    recorder: Recorder,
    transcript: Transcript,
) -> list[Record]:
    """The runs that failed."""
    failures: list[Record] = []
    with progress("Computing") as advance:
        ended = execute(
            source,
            pool,
            timeout=options.timeout,
            advance=lambda part: advance(part / most_runs),
            tick=recorder.tick,
            spent=recorder.spent,
            printed=lambda run, text: transcript.add(run.name, text),
        )
        for run, result in source.in_turn(ended):
            if not isinstance(result, Failure):
                recorder.add(run, result)
                continue
            if result.is_bad_input:
                raise InputError(f"{run.name}: {result.message}")
            failures.append(recorder.add_failure(run, result))
            if len(failures) <= _MOST_FAILURES_SHOWN:
                log.error(f"Failed: {run.name}: {result.message}")
                log.debug(result.traceback)
            if options.stop_on_error:
                log.info("Ending early, since on_error=stop.")
                break
    return failures


def _pool(
    runs: Sequence[Run], plan: Plan, options: Options, session: Session
) -> AbstractContextManager[Pool]:
    if _needs_ray(runs, options):
        return session.pool(options, plan, len(runs))
    return nullcontext(InlinePool())


def _needs_ray(runs: Sequence[Run], options: Options) -> bool:
    """One shard of built-in code is done sooner than Ray has started."""
    if options.workers == 0 or not runs:
        return False
    if len(runs) > 1 or options.cluster or options.timeout or options.needs.gpus:
        return True
    setting = runs[0].setting
    return setting.experiment.shards > 1 or bool(users_targets(setting.recipe.targets))


def _computes_every_run(options: Options) -> bool:
    """Whether that is plain before the store has been opened."""
    address = options.uri or os.environ.get("MLFLOW_TRACKING_URI") or "sqlite:///mlflow.db"
    file = address.removeprefix("sqlite:///").partition("?")[0]
    return not options.resume or (address.startswith("sqlite:///") and not os.path.exists(file))
