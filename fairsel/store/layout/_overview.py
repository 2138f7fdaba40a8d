"""The runs that describe a whole sweep: its summary, and an aggregate for each setting."""

import json
import math
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fairsel.core import Record, counted
from fairsel.store._store import Aggregate, Overview, SweepSummary
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._entities import NewRun, Point
from fairsel.store.layout._names import metric_key, storable

FIGURES = ("mean", "low", "high", "sd", "exact")
_DESCRIPTION = "mlflow.note.content"
_MOST_MEANS = 6_000  # in a summary
_LONGEST_QUOTE = 2000  # of users' text in a description


def aggregate_run(aggregate: Aggregate, name: str, identity: str, sweep: str, of: int) -> NewRun:
    """One of the `of` aggregates of a sweep."""
    first = aggregate.first
    params = layout.params_of(replace(first, params=first.changed | first.params))
    params["runs"] = str(aggregate.runs)
    del params["seed"], params["data_seed"]
    paragraphs = [
        f"One setting over {counted(aggregate.runs, 'run')} of sweep {sweep}. `.mean` is a "
        "metric's mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation "
        "between runs, and `.exact` is the exact value, averaged over the same instances."
    ]
    if aggregate.series:
        paragraphs.append(
            f"`{aggregate.series_name}/` holds series to chart, with that seed as the step. The "
            "value listed for a series is only that of its last seed."
        )
    tags = layout.tags_of("aggregate", identity, sweep, first.provenance) | {
        layout.CASE: layout.case_of(first),
        layout.STATE: "current",
        layout.SETTINGS: str(of),
        _DESCRIPTION: "\n\n".join(aggregate.notes + paragraphs),
    }
    return NewRun(
        storable(name, layout.LONGEST_NAME),
        tags=tags,
        params=params,
        points=list(_points(aggregate)),
        files={},
        dataset=layout.dataset_of(first),
    )


def _points(aggregate: Aggregate) -> Iterator[Point]:
    for (metric, group), summary in aggregate.summaries.items():
        for figure in FIGURES:
            if math.isfinite(value := getattr(summary, figure)):
                yield layout.figure_key(metric, group, figure), value, 0
    for (metric, group), values in aggregate.series.items():
        key = metric_key(aggregate.series_name, metric, group)
        yield from ((key, value, seed) for seed, value in values.items())


def summary_run(sweep: SweepSummary, identity: str, overview: Overview) -> NewRun:
    results, name = sweep.results, f"summary {sweep.name}".strip()
    means = [point for aggregate in overview.aggregates for point in _means(aggregate)]
    paragraphs = [
        *overview.notes,
        f"The files of sweep {sweep.id}, which has {counted(len(results.records), 'run')}. Each "
        "metric here is a mean over seeds. The experiment whose name ends in (comparison) has a "
        "run for each setting, with intervals, exact values and series by seed.",
    ]
    if len(means) > _MOST_MEANS:
        paragraphs.insert(0, f"This run lists the first {_MOST_MEANS:,} of {len(means):,} means.")
    if overview.answers:
        paragraphs.insert(0, _as_code("\n".join(map(textwrap.fill, overview.answers))))
    if results.failed:
        paragraphs.append(f"{counted(len(results.failed), 'run')} failed.")
    if results.command:
        paragraphs.append(_as_code(results.command))
    provenance = results.records[0].provenance | {"data_sha256": ""}
    tags = layout.tags_of("summary", identity, sweep.id, provenance)
    files: dict[str, str | Path] = dict(sweep.files)
    if results.looks > 1:
        tags[layout.LOOKS] = str(results.looks)
    if results.question.keys:
        files[layout.QUESTION] = json.dumps(results.question.keys)
    if results.alternative:
        files[layout.ALTERNATIVE] = json.dumps(results.alternative)
    if results.about:
        tags[layout.RUNS] = runs_digest(results.records)
        files[layout.ABOUT] = json.dumps(results.about)
    return NewRun(
        f"{storable(name, layout.LONGEST_NAME - 9)} {identity[:8]}",
        tags=tags | {_DESCRIPTION: "\n\n".join(paragraphs)},
        params={
            "command": storable(results.command, layout.LONGEST_PARAM),
            "runs": str(len(results.records)),
        },
        points=means[:_MOST_MEANS],
        files=files,
    )


def runs_digest(records: list[Record]) -> str:
    return layout.digest(sorted(record.run_id for record in records))


def _means(aggregate: Aggregate) -> Iterator[Point]:
    """The first headline metric, overall and by group."""
    first = aggregate.first
    rule = re.sub(r"[=\[\], ]+", " ", f"{first.algorithm} {first.setting}").strip()
    leading = [m.metric for m in layout.headline_of(first)][:1]
    for (metric, group), summary in aggregate.summaries.items():
        if metric in leading and math.isfinite(summary.mean):
            yield metric_key(first.dataset, rule, metric, group), summary.mean, 0


def _as_code(text: str) -> str:
    """A description is Markdown, in which indented text stays text."""
    return textwrap.indent(storable(text), "    ")[:_LONGEST_QUOTE]
