"""The summary of a sweep: a table for the terminal, and one MLflow run that holds its files."""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from rich import box
from rich.table import Column, Table
from rich.text import Text

from fairsel._family import Metric, experiment_class
from fairsel._records import Record, Results
from fairsel._terminal import printable
from fairsel.sweep import _owner
from fairsel.sweep import _stored as stored
from fairsel.sweep._names import metric_key

if TYPE_CHECKING:
    from fairsel.sweep._store import Point, Store

_MOST_ROWS = 60
_MOST_POINTS = 6_000


def _by_setting(records: Sequence[Record]) -> dict[tuple[str, str, str], list[Record]]:
    settings = defaultdict(list)
    for record in records:
        settings[record.dataset, record.algorithm, record.setting].append(record)
    return settings


def tables(records: Sequence[Record]) -> Iterator[Table]:
    """One for each family: mean ± standard deviation over seeds, above the exact value."""
    for family in dict.fromkeys(record.family for record in records):
        names = experiment_class(family).headline
        settings = _by_setting([record for record in records if record.family == family])
        headers = ("dataset", "algorithm", "seeds", *names)
        table = Table(
            *(Column(header, overflow="fold") for header in headers),
            box=box.SIMPLE_HEAD,
            pad_edge=False,
            caption="mean ± standard deviation over seeds (exact value)",
            caption_justify="left",
        )
        previous = None
        for (dataset, algorithm, setting), runs in islice(settings.items(), _MOST_ROWS):
            found = [m for run in runs for m in run.metrics if not m.group]
            table.add_row(
                Text("" if dataset == previous else printable(dataset)),
                Text.assemble(printable(algorithm), (printable(f" {setting}".rstrip()), "dim")),
                str(len(runs)),
                *(_cell([m for m in found if m.metric == name]) for name in names),
            )
            previous = dataset
        if len(settings) > _MOST_ROWS:
            table.add_row("", f"and {len(settings) - _MOST_ROWS:,} more")
        yield table


def _cell(metrics: list[Metric]) -> Text:
    values = [m.value for m in metrics if math.isfinite(m.value)]
    exact = [m.exact for m in metrics if math.isfinite(m.exact)]
    if not values:
        return Text("undefined", "dim")
    size = abs(fmean(values))
    form = ".4f" if size < 10 else ".1f" if size < 1e7 else ".3e"
    spread = f" ± {stdev(values):{form}}" if len(values) > 1 else ""
    law = f" ({fmean(exact):{form}})" if exact else ""
    return Text.assemble(f"{fmean(values):{form}}{spread}", (law, "cyan"))


def record_summary(store: "Store", results: Results, name: str, files: Sequence[Path]) -> None:
    """Adds nothing if the same files of the same runs are already in the store."""
    contents = [results.command, [r.run_id for r in results.records], [f.name for f in files]]
    identity = hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:32]
    if any(store.search(f"tags.`{stored.IDENTITY}` = '{identity}'", stored.FINISHED)):
        return
    provenance = results.records[0].provenance | {"data_sha256": ""}
    store.write(
        f"summary {name}".strip(),
        tags=stored.tags_of("summary", identity, provenance) | {stored.OWNER: _owner.me()},
        params={"command": results.command, "runs": str(len(results.records))},
        points=_against_seed(results.records),
        files={file.name: file for file in files},
    )


def _against_seed(records: Sequence[Record]) -> Iterator["Point"]:
    """Each setting's first headline metric, overall and by group, with the seed as its step."""
    room = _MOST_POINTS
    for (dataset, algorithm, setting), runs in _by_setting(records).items():
        name = experiment_class(runs[0].family).headline[0]
        by_data_seed = len({run.data_seed for run in runs}) > len({run.seed for run in runs})
        rule = f"{algorithm} {setting.replace('=', ' ')}".strip()
        points = [
            (metric_key(dataset, rule, name, m.group), m.value, step)
            for run in runs
            for step in [run.data_seed if by_data_seed else run.seed]
            for m in run.metrics
            if m.metric == name and math.isfinite(m.value)
        ]
        yield from points[:room]
        room = max(room - len(points), 0)
