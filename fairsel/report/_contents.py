"""Which modules write the page, in its order. Each has `sections(runs) -> Iterable[Section]`."""

from collections.abc import Iterator
from importlib import import_module

from fairsel.report._blocks import Section
from fairsel.report._runs import Runs

# A module is imported only if one of its families ran. One that names none serves them all.
MODULES: list[tuple[str, set[str]]] = [
    # Studies
    ("_paper", {"secretary", "prophet"}),
    ("_pipeline", {"secretary"}),
    ("_privacy", {"classify"}),
    ("_methods", {"classify"}),
    ("_probes", {"classify"}),
    # The seed
    ("_thresholds", {"secretary"}),
    ("_seeds", set()),
    ("_cause", {"secretary"}),
    ("_picks", {"secretary"}),
    # Families
    ("_prophet", {"prophet"}),
    ("_gaps", {"classify"}),
    ("_pareto", {"classify"}),
    ("_base_rates", {"classify"}),
    ("_confusion", {"classify"}),
    # Reference
    ("_rivals", set()),
    ("_curves", set()),
    ("_reference", set()),
]


def sections(runs: Runs) -> Iterator[Section]:
    present = {case.family for case in runs.cases()}
    for name, families in MODULES:
        if present & (families or present):
            yield from import_module(f"fairsel.report.{name}").sections(runs)
