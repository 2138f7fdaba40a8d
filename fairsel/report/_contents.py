"""The sections of a page, in order. Each comes from a function of the runs, named by its path."""

from collections.abc import Iterator
from pathlib import Path

from fairsel.core import named_by
from fairsel.report._explain import explained
from fairsel.report._runs import Runs
from fairsel.report._writer import write_sections
from fairsel.report.general._in_brief import leads_the_page
from fairsel.report.page._blocks import Section, findings_in
from fairsel.report.page._finding import Finding, in_order


def write_page(runs: Runs, out: Path) -> list[Finding]:
    """Write report.html, figures/ and tables/ in `out`, and return all that the page finds."""
    found = list(sections(runs))
    findings = in_order([*runs.answers, *findings_in(*found)])
    key, found = explained(runs, found)
    write_sections(runs, found, out, key, findings)
    return findings


def sections(runs: Runs) -> Iterator[Section]:
    families = runs.families()
    if not runs.cases():
        return
    names = (
        _general("stops", "datasets", "standings") if leads_the_page(runs) else _general("stops")
    )
    names += _general("race")
    names += [name for family in families for name in family.opening_sections]
    names += _general("learning", "spread", "seeds")
    names += [name for family in families for name in family.sections]
    names += _general("standings", "curves", "rivals", "reference")
    for name in dict.fromkeys(names):
        yield from named_by(name)(runs)


def _general(*names: str) -> list[str]:
    return [f"fairsel.report.general._{name}.sections" for name in names]
