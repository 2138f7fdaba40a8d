"""The sections of a page, in order. Each comes from a function of the runs, named by its path."""

from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name

from fairsel.core._records import Results
from fairsel.report._explain import explained
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Section
from fairsel.report.page._writer import write_sections


def write_page(results: Results, out: Path) -> None:
    """Write report.html, figures/ and tables/ in `out`."""
    write_runs(Runs(results), out)


def write_runs(runs: Runs, out: Path) -> None:
    key, with_definitions = explained(runs, list(sections(runs)))
    write_sections(runs, with_definitions, out, key)


def sections(runs: Runs) -> Iterator[Section]:
    families = runs.families()
    if not runs.cases():
        return
    names = _general("stops")
    names += [name for family in families for name in family.opening_sections]
    names += _general("method_or_seed", "seeds")
    names += [name for family in families for name in family.sections]
    names += _general("rivals", "curves", "reference")
    for name in dict.fromkeys(names):
        yield from resolve_name(name)(runs)


def _general(*names: str) -> list[str]:
    return [f"fairsel.report.general._{name}.sections" for name in names]
