"""report.html, one self-contained page, with its figures and tables beside it."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from fairsel.report._runs import Runs, seed_pairs
from fairsel.report._warnings import Notice, notices
from fairsel.report.page._blocks import Definitions, Plot, Section, Table
from fairsel.report.page._columns import MOST_ROWS, Column, columns_of, is_tight, parts
from fairsel.report.page._csv import write_csv, write_findings
from fairsel.report.page._finding import Finding
from fairsel.report.page._folder import FOLDERS, PAGE, Draft, is_of_report, out_folder
from fairsel.report.page._latex import write_latex
from fairsel.report.page._names import Names, visible
from fairsel.report.page._words import count, joined
from fairsel.report.page.drawing._render import save

MOST_PLOTS = 40

# MLflow previews the page in a sandbox that forbids following a link, even to the same page.
FOLLOW_LINK = (
    "const link = event.target.closest(`a[href^='#']`);"
    "if (link && location.protocol == 'blob:') {"
    "event.preventDefault(); document.querySelector(link.getAttribute('href')).scrollIntoView() }"
)


class Image(NamedTuple):
    path: str  # from the page, without a suffix
    data: str  # the PNG in base64
    height: float
    key: dict[str, str]


class Grid(NamedTuple):
    path: str
    parts: list[list[Column]]


class Blocks:
    """Writes the files of each plot and table, and gives the page what it shows of them."""

    def __init__(self, folder: Draft, names: Names) -> None:
        self._folder, self._names, self._plots = folder, names, 0

    def image(self, plot: Plot) -> Image | None:
        """None if the page is full."""
        if self._plots == MOST_PLOTS:
            return None
        self._plots += 1
        stem = self._folder.claim("figures", plot.name, (".png", ".pdf"))
        saved = save(plot, stem, self._names)
        data = base64.b64encode(stem.with_suffix(".png").read_bytes()).decode()
        return Image(f"figures/{stem.name}", data, saved.height, saved.key)

    def grid(self, table: Table, section: Section) -> Grid:
        stem = self._folder.claim("tables", section.title, (".csv", ".tex"))
        columns = columns_of(table)
        write_csv(table, stem.with_suffix(".csv"))
        write_latex(table, columns, self._names, stem.with_suffix(".tex"))
        return Grid(f"tables/{stem.name}", parts(columns))

    def text(self, value: Any) -> Any:
        """A value as the page shows it. A right-to-left name cannot move what is beside it."""
        if type(value) is not str:
            return value
        if (text := visible(value)).isascii():
            return text
        pieces = enumerate(self._names.right_to_left.split(text))
        return Markup().join(Markup("<bdi>%s</bdi>") % x if i % 2 else x for i, x in pieces)


def write_sections(
    runs: Runs,
    sections: list[Section],
    out: Path,
    key: Sequence[Definitions] = (),
    findings: Sequence[Finding] = (),
) -> None:
    """`key` explains the names in the findings, and stands under them."""
    groups = (group for case in runs.cases() for _, group in case.setting.keys)
    with out_folder(out) as folder, folder.replacing(is_of_report) as draft:
        folder.check_free([PAGE, *FOLDERS])
        page, exported = draft.file(PAGE), ""
        if findings:
            stem = draft.claim("tables", "findings", (".csv",))
            write_findings(findings, stem.with_suffix(".csv"))
            exported = f"tables/{stem.name}"
        text = _page(runs, sections, key, Blocks(draft, Names(groups)), exported)
        page.write_text(text, encoding="utf-8")


def _page(
    runs: Runs, sections: list[Section], key: Sequence[Definitions], blocks: Blocks, exported: str
) -> str:
    """`exported` is the path of the findings' own table, if there is one."""
    environment = Environment(
        loader=PackageLoader("fairsel.report.page", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=blocks.text,
    )
    environment.filters["plain"] = lambda text: escape(visible(text))  # where no tag may stand
    noticed = notices(runs)
    return environment.get_template("page.html").render(
        title=_title(runs),
        scope=_scope(runs),
        has_seeds=runs.has_seeds,
        about=runs.results.about,
        readings=runs.table.readings,
        failures=runs.failures,
        notices=noticed,
        notices_title=_counted(noticed),
        has_warnings=any(notice.is_warning for notice in noticed),
        key=key,
        sections=sections,
        exported=exported,
        kind=lambda block: type(block).__name__,
        blocks=blocks,
        is_tight=is_tight,
        most_rows=MOST_ROWS,
        follow_link=FOLLOW_LINK,
        follow_link_hash=base64.b64encode(hashlib.sha256(FOLLOW_LINK.encode()).digest()).decode(),
    )


def _counted(noticed: list[Notice]) -> str:
    kinds = Counter("warning" if notice.is_warning else "note" for notice in noticed)
    return " and ".join(count(kinds[kind], kind) for kind in ("warning", "note") if kinds[kind])


def _title(runs: Runs) -> str:
    names = (
        case.dataset if case.scenario and case.dataset else case.algorithm for case in runs.cases()
    )
    return runs.results.study or joined(dict.fromkeys(names), 4)


def _scope(runs: Runs) -> list[str]:
    cases = runs.cases()
    scope = [count(sum(case.runs for case in cases), "run")] if runs.has_seeds else []
    datasets = {case.dataset for case in runs.cases() if case.scenario and case.dataset}
    if len(datasets) > (0 if runs.has_seeds else 1):
        scope.append(count(len(datasets), "dataset"))
    if runs.has_seeds:
        scope.append(count(len({case.algorithm for case in cases}), "algorithm"))
        scope.append(count(len(seed_pairs(cases)), "seed"))
    return scope
