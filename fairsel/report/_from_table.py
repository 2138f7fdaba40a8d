"""The runs of a page, from a table of results instead of from stored runs."""

from dataclasses import replace

import pandas as pd

from fairsel.core._family import Family, built_in_families, family_named
from fairsel.core._metric import Metric
from fairsel.core._records import Record, Results
from fairsel.report._families import guess_family
from fairsel.report._runs import Runs
from fairsel.results._external import EXTERNAL
from fairsel.results._settings import changed_keys
from fairsel.results._tidy import is_swept
from fairsel.stats._frames import samples
from fairsel.stats._sample import AUDIT, FIGURES, NO_FAMILY, Sample


def runs_of_table(table: pd.DataFrame) -> Runs:
    """A table lacks the details that a family's own sections need, so it gets the general ones."""
    records, families = [], {}
    for case, sample in samples(table, guess_family):
        name = _name(sample.family)
        families[name] = replace(sample.family, opening_sections=(), sections=())
        changed = changed_keys(case["setting"])
        params = {key: x for key, x in case.items() if is_swept(key) and pd.notna(x) and x != ""}
        for run in range(len(sample.seeds)):
            record = Record(
                family=name,
                dataset=case["dataset"],
                algorithm=case["algorithm"],
                seed=int(sample.seeds[run]),
                data_seed=int(sample.data_seeds[run]),
                engine=AUDIT if sample.is_audit else EXTERNAL if name == EXTERNAL else "",
                trials=int(sample.trials[run]),
                params=params | changed,
                changed=changed,
                metrics=_metrics(sample, run),
                details={},
                provenance={},
            )
            records.append(record)
    return Runs(Results(records), families, origin="a table of results")


def _name(family: Family) -> str:
    if family is NO_FAMILY:
        return EXTERNAL
    return next(name for name in reversed(built_in_families()) if family_named(name) is family)


def _metrics(sample: Sample, run: int) -> list[Metric]:
    figures = zip(*(getattr(sample, name)[run].tolist() for name in FIGURES), strict=True)
    return [Metric(*key, *row) for key, row in zip(sample.keys, figures, strict=True)]
