"""A sweep with all that it leaves behind: its folder, its files and its summary run."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path

from fairsel.core import InputError, Results, log, masked, masked_output
from fairsel.job._model import MODEL, check_one_model, with_model, write_model
from fairsel.report import (
    FOLDERS,
    LOCK,
    PAGE,
    OutFolder,
    Report,
    Runs,
    out_folder,
    overview,
    writing_to,
)
from fairsel.results import write_curves
from fairsel.store import Store, SweepSummary
from fairsel.sweep import (
    Options,
    Request,
    Session,
    Stopped,
    SweepResult,
    open_mlflow,
    signals_deferred,
    sweep,
)

_TABLE = "results.csv"


def sweep_and_report(
    request: Request, command: str = "", session: Session | None = None
) -> tuple[SweepResult, Report]:
    """Run a sweep, write its files and store them as its summary."""
    if request.options.save_model:
        check_one_model(request)
    with ExitStack() as stack:
        out = OutFolder(Path())

        def open_store(options: Options) -> Store:
            """The folder is taken after the input is checked, and before any run starts."""
            nonlocal out
            out = stack.enter_context(out_folder(options.out) if options.out else _dated_folder())
            if options.report:
                out.check_free([PAGE, *FOLDERS])
            if options.save_model or options.alternative:
                out.check_free([MODEL])
            if options.report:  # now, while Ray may be starting and a new store is being made
                import_module("fairsel.report._contents")
            return _open_beside(out, options)

        with masked_output():
            swept = sweep(request, open_store, masked(command), session)
        try:
            try:
                swept, model = with_model(swept, request.options.save_model)
            except InputError:  # the runs are sound, and get their files
                _report(swept, request, out)
                raise
            report = _report(swept, request, out)
            if model is not None:
                report = report._replace(model=write_model(model, out.path))
                log.info(f"The model is in {report.model}")
            return swept, report
        except KeyboardInterrupt:
            again = "the same command" + ("" if request.options.resume else " without resume=false")
            raise Stopped(f"Stopped. Finished runs are kept. To go on, run {again}.") from None


def _open_beside(out: OutFolder, options: Options) -> Store:
    """The store, once it is sure that results.csv may be written.

    Release 1.1 did not list that file. It may be replaced if the store has a copy of it.
    """
    if out.is_free(_TABLE) or not _looks_like_ours(out.path / _TABLE):
        out.check_free([_TABLE])
        return open_mlflow(options)
    store = open_mlflow(options)
    if store.has_copy(out.path / _TABLE):
        out.adopt(_TABLE)
    out.check_free([_TABLE])
    return store


def _looks_like_ours(table: Path) -> bool:
    with suppress(OSError), table.open("rb") as file:
        return file.read(7) == b"run_id,"
    return False


def _report(swept: SweepResult, request: Request, out: OutFolder) -> Report:
    results = swept.results
    report = write_files(results, out.path, request.options.report, swept.printed)
    if (results.records or results.failed) and swept.store_error is None:
        named = report.runs.cases() or results.failed  # a case names a user's table by its file
        names = (x.algorithm if x.dataset == "none" else x.dataset for x in named)
        name = request.study or ",".join(dict.fromkeys(names))
        artifacts = {file.relative_to(out.path).as_posix(): file for file in report.files}
        means = partial(overview, report.runs)
        with signals_deferred():
            swept.store.add_summary(SweepSummary(swept.id, name, results, artifacts, means))
    return report


def report_again(runs: Runs, folder: Path | None, sources: Sequence[Path]) -> Report:
    """Write the files of runs that already exist. Beside one of their sources, only the page."""
    from fairsel.report import write_page

    with out_folder(folder) if folder else _dated_folder() as out:
        out.check_free([PAGE, *FOLDERS])
        if any(out.path.resolve() in (x.resolve(), x.resolve().parent) for x in sources):
            findings = write_page(runs, out.path)
            return Report(runs, out.files(), findings)
        out.check_free([_TABLE])
        return write_files(runs, out.path, report=True)


def write_files(results: Results | Runs, folder: Path, report: bool, printed: str = "") -> Report:
    """Replace all that an earlier sweep left, even if this one has no results."""
    runs = results if isinstance(results, Runs) else Runs(results)
    with out_folder(folder) as out:
        transcript = curves = None
        with out.replacing(lambda name: True) as draft:
            if runs.cases():
                runs.table.write(draft.file(_TABLE))
            if any(setting.curves for setting in runs.table.settings):
                written = draft.claim("", "curves", (".csv",)).with_suffix(".csv")
                write_curves(runs.table, written)
                curves = folder / written.name
            if printed:
                written = draft.claim("", "printed", (".txt",)).with_suffix(".txt")
                written.write_text(masked(printed), encoding="utf-8")
                transcript = folder / written.name
        if curves:
            log.info(f"The curves are in {curves}")
        if transcript:
            log.info(f"What the runs printed is in {transcript}")
        if report and runs.cases():
            from fairsel.report import write_page

            findings = write_page(runs, folder)
        else:
            findings = runs.answers
        # These two can be large, so the summary run gets no copy of them.
        files = [file for file in out.files() if file not in (transcript, curves)]
        return Report(runs, files, findings)


@contextmanager
def _dated_folder() -> Iterator[OutFolder]:
    """A new folder under outputs/, which is not left behind empty."""
    stamp = f"{datetime.now():%Y-%m-%d_%H-%M-%S}"
    with writing_to(Path("outputs")):
        for attempt in count(1):
            path = Path("outputs", stamp if attempt == 1 else f"{stamp}_{attempt}")
            path.parent.mkdir(exist_ok=True)
            with suppress(FileExistsError):
                path.mkdir()
                break
    try:
        with out_folder(path) as out:
            yield out
    finally:
        with suppress(OSError):
            (path / LOCK).unlink(missing_ok=True)
            path.rmdir()
            path.parent.rmdir()
