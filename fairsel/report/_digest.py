"""The results in brief, as tables of text for a terminal or a notebook."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from fairsel.core._checks import counted
from fairsel.core._family import family_named
from fairsel.core._records import Record, Stopping, grouped, short_labels
from fairsel.core._terminal import printable
from fairsel.report._names import algorithm_settings, bare_keys, dataset_names, dataset_settings
from fairsel.report._swept import without_shared

EXACT = "exact"  # the heading of a column of exact values
_MOST_ROWS = 60
_MOST_FINDINGS = 6
_MOST_METRICS = 3  # of a family that has no headline


class Brief(NamedTuple):
    """One dataset, with a row for each setting of it and of an algorithm."""

    title: str
    seeds: str
    columns: list[str]
    rows: list[list[str]]
    finding: str = ""  # of an audit, with a line for each of its first settings


def digest(records: Sequence[Record]) -> tuple[list[Brief], list[str]]:
    """The tables, and the notes that go under them."""
    cases = list(grouped(records, lambda r: (r.dataset, r.algorithm, r.setting)).values())
    shown = cases[:_MOST_ROWS]
    firsts = [runs[0] for runs in shown]
    names, settings = dataset_names(firsts), dataset_settings(firsts)
    tables = grouped(range(len(shown)), lambda i: (names[i], *_headline([firsts[i]])))
    briefs = [
        _brief(name, [shown[i] for i in places], [settings[i] for i in places])
        for (name, *_), places in tables.items()
    ]
    notes = []
    if len(cases) > _MOST_ROWS:
        notes.append(f"and {len(cases) - _MOST_ROWS:,} more settings")
    if len(records) > len(cases):
        notes.append("Mean ± standard deviation over seeds.")
    return briefs, notes


def _brief(name: str, scene: list[list[Record]], settings: list[dict[str, Any]]) -> Brief:
    """Keys that all rows share go into the title, and each of the others gets a column."""
    firsts = [runs[0] for runs in scene]
    columns = ["algorithm"]
    cells = [_titles([r.algorithm for r in firsts], algorithm_settings(firsts))]
    swept = dict.fromkeys(key for setting in without_shared(settings) for key in setting)
    for key in swept:
        columns.append(printable(key.removeprefix("dataset.")))
        cells.append(_values(key, firsts))
    for metric, group in _leading_figures(firsts):
        found = [
            [m for run in runs for m in run.metrics if (m.metric, m.group) == (metric, group)]
            for runs in scene
        ]
        columns.append(printable(f"{metric}/{group}" if group else metric))
        cells.append([_mean([m.value for m in row], spread=True) or "undefined" for row in found])
        if any(exact := [_mean([m.exact for m in row], spread=False) for row in found]):
            columns.append(EXACT)
            cells.append(exact)
    least, most = min(map(len, scene)), max(map(len, scene))
    seeds = counted(most, "seed") if least == most else f"{least:,} to {most:,} seeds"
    rows = [list(row) for row in zip(*cells, strict=True)]
    fixed = {key: x for key, x in settings[0].items() if key not in swept}
    (title,) = _titles(["No dataset" if name == "none" else name], [fixed])
    findings = []
    for record, row in zip(firsts[:_MOST_FINDINGS], rows, strict=False):
        if finding := _finding(record):
            where = " ".join(f"{columns[j]}={row[j]}" for j in range(1, 1 + len(swept)))
            findings.append(f"{where}: {finding}" if where else finding)
    return Brief(title, seeds, columns, rows, "\n".join(findings))


def _values(key: str, records: list[Record]) -> list[str]:
    """The value of a key in each record, be it the default."""
    every = ({"trials": r.trials, "engine": r.engine} | r.params | r.changed for r in records)
    labels = short_labels([{"": keys.get(key)} for keys in every])
    return [printable(text.removeprefix("=")) for text in labels]


def _finding(record: Record) -> str:
    if record.family != "audit":
        return ""
    from fairsel.audit._findings import Audited, is_audit  # imports scikit-learn

    return printable(Audited(record).main_finding()) if is_audit(record) else ""


def _headline(records: list[Record]) -> Sequence[str]:
    measured = {m.metric for record in records for m in record.metrics}
    return family_named(records[0].family).headline_of(measured)


def _leading_figures(records: list[Record]) -> list[tuple[str, str]]:
    """The family's headline metrics or, if it has none, the first that the runs give."""
    if headline := _headline(records):
        return [(metric, "") for metric in headline]
    keys = list(dict.fromkeys((m.metric, m.group) for r in records for m in r.metrics))
    overall = [key for key in keys if not key[1]]
    return (overall or keys)[:_MOST_METRICS]


def _titles(names: list[str], settings: list[dict[str, Any]]) -> list[str]:
    pairs = zip(names, short_labels(list(map(bare_keys, settings))), strict=True)
    return [printable(f"{name} {setting}".rstrip()) for name, setting in pairs]


def _mean(figures: list[float], spread: bool) -> str:
    """Empty if none is defined."""
    if not (known := list(filter(math.isfinite, figures))):
        return ""
    mean = fmean(known)
    form = ".4f" if abs(mean) < 10 else ".1f"
    if abs(mean) >= 1e5 or 0 < max(map(abs, known)) < 1e-4:
        form = ".2e"
    if spread and len(known) > 1:
        return f"{mean:{form}}±{stdev(known):{form}}"
    return f"{mean:{form}}"


def stop_lines(stops: Sequence[Stopping], most: int = _MOST_ROWS) -> list[str]:
    """A sentence on where each setting stopped and why."""
    with_dataset = len({stop.dataset for stop in stops}) > 1
    lines = [printable(_stop_line(stop, with_dataset)) for stop in stops[:most]]
    if len(stops) > most:
        lines.append(f"The report's table of stops has {len(stops) - most:,} more.")
    return lines


def stop_reason(stop: Stopping) -> str:
    if stop.reason == "sign":
        return f"it is surely {'higher' if stop.mean > 0 else 'lower'}"
    if stop.reason == "precision":
        return f"it is known to ±{stop.precision:g}"
    if stop.reason == "cap":
        return "the seeds ran out before it was sure"
    return "a run failed before it was sure"


def _stop_line(stop: Stopping, with_dataset: bool) -> str:
    who = f"{stop.name} against {stop.rival}" if stop.rival else stop.name
    if with_dataset:
        who += f" on {stop.dataset}"
    line = f"{who} stopped at {counted(stop.seeds, 'seed')}: {stop_reason(stop)}."
    if not math.isfinite(stop.low):
        return line
    figure = f"difference in {stop.metric}" if stop.rival else f"mean {stop.metric}"
    decimals = 4
    if stop.high > stop.low:  # enough to show two digits of the interval's width
        decimals = max(1 - math.floor(math.log10((stop.high - stop.low) / 2)), 0)
    mean, low, high = (f"{x:,.{decimals}f}" for x in (stop.mean, stop.low, stop.high))
    return f"{line} The {figure} is {mean} ({low} to {high}, valid under stopping)."
