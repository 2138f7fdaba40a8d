"""A sweep with all that it leaves behind: its folder, its files and its summary run."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from fairsel.core._checks import InputError
from fairsel.core._progress import log
from fairsel.core._records import Results
from fairsel.report._aggregates import overview
from fairsel.report.page._folder import remove_report, report_files
from fairsel.results._from_runs import table_of_runs
from fairsel.store._store import Store, Sweep
from fairsel.sweep._signals import undisturbed
from fairsel.sweep._sweep import Stopped, SweepResult, open_mlflow, sweep
from fairsel.sweep.configure._options import Options
from fairsel.sweep.configure._request import Request
from fairsel.sweep.execute._output import is_transcript
from fairsel.sweep.execute._session import Session


def sweep_and_report(
    request: Request, command: str = "", session: Session | None = None
) -> tuple[SweepResult, list[Path]]:
    """Run a sweep, write its files and store them as its summary. Also returns their paths."""
    with ExitStack() as stack:
        out = Path()

        def open_store(options: Options) -> Store:
            """The folder is made after the input is checked, and before the store is."""
            nonlocal out
            out = stack.enter_context(out_folder(options.out))
            store = open_mlflow(options)
            if options.report:  # now, while Ray may still be starting
                import_module("fairsel.report._contents")
            return store

        swept = sweep(request, open_store, command, session)
        try:
            return swept, _report(swept, request, out)
        except KeyboardInterrupt:
            again = "the same command" + ("" if request.options.resume else " without resume=false")
            raise Stopped(f"Stopped. Finished runs are kept. To go on, run {again}.") from None


def _report(swept: SweepResult, request: Request, out: Path) -> list[Path]:
    results = swept.results
    files = write_files(results, out, request.options.report) if results.records else []
    _write_printed(swept.printed, out / "printed.txt")
    if files and swept.store_error is None:
        name = request.study or ",".join(dict.fromkeys(r.dataset for r in results.records))
        artifacts = {file.relative_to(out).as_posix(): file for file in files}
        with undisturbed():
            swept.store.add_summary(Sweep(swept.id, name, results, artifacts, overview))
    return files


@contextmanager
def out_folder(given: Path | None) -> Iterator[Path]:
    """A folder that can be written. One that we named ourselves is not left behind empty."""
    with _writing(given or Path("outputs")):
        out = given or _dated_folder()
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()
    try:
        yield out
    finally:
        if given is None:
            with suppress(OSError):
                out.rmdir()
                out.parent.rmdir()


def _dated_folder() -> Path:
    stamp = f"{datetime.now():%Y-%m-%d_%H-%M-%S}"
    for attempt in count(1):
        out = Path("outputs", stamp if attempt == 1 else f"{stamp}_{attempt}")
        out.parent.mkdir(exist_ok=True)
        with suppress(FileExistsError):
            out.mkdir()
            break
    return out


def write_files(results: Results, out: Path, report: bool) -> list[Path]:
    """Returns results.csv, then the page, then its figures and tables."""
    table = out / "results.csv"
    with _writing(out):
        table_of_runs(results.records, results.failed).write(table)
        if not report:
            remove_report(out)
            return [table]
        from fairsel.report._contents import write_page

        write_page(results, out)
        return [table, *report_files(out)]


def _write_printed(text: str, path: Path) -> None:
    with _writing(path.parent):
        if text:
            path.write_text(text, encoding="utf-8")
            log.info(f"What the runs printed is in {path}")
        elif is_transcript(path):  # of an earlier sweep
            path.unlink()


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write to {out} ({error.strerror}). Set out=FOLDER.") from error
