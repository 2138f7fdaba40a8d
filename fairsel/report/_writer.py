"""report.html, one self-contained page, with its figures and tables beside it."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from fairsel.core import counted
from fairsel.report._cases import seed_pairs
from fairsel.report._explain import used_in
from fairsel.report._names import NO_DATASET, bare_keys
from fairsel.report._runs import Runs
from fairsel.report._swept import without_shared
from fairsel.report._warnings import notices
from fairsel.report.page._blocks import Definitions, Plot, Section, Table, findings_in
from fairsel.report.page._columns import MOST_ROWS, Column, columns_of, is_tight, parts
from fairsel.report.page._csv import write_csv, write_findings
from fairsel.report.page._finding import Finding, FirstScreen
from fairsel.report.page._folder import FOLDERS, PAGE, Draft, is_of_report, out_folder
from fairsel.report.page._latex import write_latex
from fairsel.report.page._names import Names, visible
from fairsel.report.page._words import joined
from fairsel.report.page.drawing._render import save

MOST_PLOTS = 40
MOST_DOUBTS = 4  # on the first screen
MOST_FURTHER = 5  # findings that are not folded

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


class PageTable(NamedTuple):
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

    def grid(self, table: Table, section: Section) -> PageTable:
        stem = self._folder.claim("tables", section.title, (".csv", ".tex"))
        columns = columns_of(table)
        write_csv(table, stem.with_suffix(".csv"))
        write_latex(table, section.title, columns, self._names, stem.with_suffix(".tex"))
        return PageTable(f"tables/{stem.name}", parts(columns))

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
    """`key` explains the names in the findings, and ends the page."""
    groups = (group for case in runs.cases() for _, group in case.setting.keys)
    with out_folder(out) as folder, folder.replacing(is_of_report) as draft:
        folder.check_free([PAGE, *FOLDERS])
        page, exported = draft.file(PAGE), ""
        if findings:
            stem = draft.claim("tables", "findings", (".csv",))
            write_findings(findings, stem.with_suffix(".csv"))
            exported = f"tables/{stem.name}"
        text = _page(runs, sections, key, findings, Blocks(draft, Names(groups)), exported)
        page.write_text(text, encoding="utf-8")


def _page(
    runs: Runs,
    sections: list[Section],
    key: Sequence[Definitions],
    findings: Sequence[Finding],
    blocks: Blocks,
    exported: str,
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
    first = FirstScreen.of([*findings, *findings_in(*sections)])
    noticed = [notice for notice in notices(runs) if notice.text not in first.doubts]
    places = {x.facts: i for i, s in reversed(list(enumerate(sections, 1))) for x in findings_in(s)}
    opening = " ".join([first.answer.sentence if first.answer else "", *first.doubts])
    return environment.get_template("page.html").render(
        title=_title(runs),
        scope=_scope(runs),
        first=first,
        picture=_picture(first.answer, sections) if first.answer else None,
        places=places,
        words=used_in(opening, key),
        most_doubts=MOST_DOUBTS,
        most_further=MOST_FURTHER,
        has_seeds=runs.has_seeds,
        about=runs.results.about,
        readings=runs.table.readings,
        failures=runs.failures,
        notices=noticed,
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


def _picture(answer: Finding, sections: list[Section]) -> Plot | None:
    """The plot that it names, or else the first in its section."""
    plots = [(x, section) for section in sections for x in section.blocks if isinstance(x, Plot)]
    named = [plot for plot, _ in plots if plot.name == answer.picture]
    beside = [plot for plot, s in plots if answer.facts in (x.facts for x in findings_in(s))]
    return next(iter(named + beside), None)


def _title(runs: Runs) -> str:
    """Such as "fair and sa on bank". Given decisions go by their data alone."""

    def some(names: Iterable[str], noun: str) -> str:
        found = [name for name in dict.fromkeys(names) if name not in ("", NO_DATASET)]
        return joined(found) if len(found) <= 3 else counted(len(found), noun)

    algorithms = some((case.algorithm for case in runs.cases()), "algorithm")
    datasets = some((case.dataset for case in runs.cases() if case.scenario), "dataset")
    subject = f"{algorithms} on {datasets}" if algorithms and datasets and runs.has_seeds else ""
    title = ": ".join(filter(None, [runs.results.study, subject or datasets or algorithms]))
    settings = [case.setting for case in runs.cases()]
    if len({setting.algorithm for setting in settings}) != 1 or datasets:
        return title
    differing = without_shared([setting.changed for setting in settings])
    keys = some((key for own in differing for key in bare_keys(own)), "key")
    return f"{title}, by {keys}" if keys else title


def _scope(runs: Runs) -> list[str]:
    if not (runs.has_seeds and (cases := runs.cases())):
        return []
    counts = {"run": sum(case.runs for case in cases) + len(runs.failures)}
    counts |= {"setting": len(runs.table.settings), "seed": len(seed_pairs(cases))}
    return [counted(n, noun) for noun, n in counts.items()]
