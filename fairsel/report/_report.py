"""All that is said of a sweep, made once for its files, the terminal, Python and the store."""

from pathlib import Path
from typing import NamedTuple

from fairsel.report._runs import Runs
from fairsel.report.page._finding import Finding


class Report(NamedTuple):
    runs: Runs
    files: list[Path]  # results.csv, then the page, then its figures and tables
    findings: list[Finding]  # those of the page or, without one, the answers
    model: Path | None = None  # if one was written
