"""Where `until` stopped each setting and why, with the interval that is valid there."""

import math
from collections.abc import Iterator, Sequence

from fairsel.core import Stopping
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Section, Table
from fairsel.report.page._cells import Cell, Interval
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import count, digits_for, joined, number, span
from fairsel.stats import ALPHA, FEWEST_SEEDS

_MOST_FINDINGS = 6


def answers(runs: Runs) -> Iterator[Finding]:
    stops = runs.results.stops
    with_dataset = len({stop.dataset for stop in stops}) > 1
    yield from (_finding(stop, with_dataset) for stop in stops[:_MOST_FINDINGS])
    if len(stops) > _MOST_FINDINGS:
        yield Finding.remark(
            f"The report's table of stops has {len(stops) - _MOST_FINDINGS:,} more."
        )


def sections(runs: Runs) -> Iterator[Section]:
    if not (stops := runs.results.stops):
        return
    method = (
        f"Each setting took seeds in order, at least {FEWEST_SEEDS}, until its answer was known "
        "well enough or the seeds ran out. The intervals here hold however often one looks "
        f"({sequences(stops)}), and together have a {ALPHA:.0%} chance of a miss. Quote these: the "
        "other intervals and p-values on this page assume a number of seeds fixed beforehand."
    )
    yield Section("Where the seeds stopped", [method, _table(stops)], list(answers(runs)))


def sequences(stops: Sequence[Stopping]) -> str:
    """Whose intervals they are."""
    bounded = "Robbins's for outcomes of 0 or 1, Waudby-Smith and Ramdas's for other bounded values"
    methods = {True: bounded, False: "Wang and Ramdas's, which assumes light tails"}
    return joined(dict.fromkeys(methods[stop.is_bounded] for stop in stops))


def _reason(stop: Stopping) -> str:
    if stop.reason == "sign":
        return f"it is {'higher' if stop.mean > 0 else 'lower'}"
    if stop.reason == "precision":
        return f"it is known to ±{stop.precision:g}"
    if stop.reason == "equal":
        return "every seed gave the same"
    return f"{'the seeds ran out' if stop.reason == 'cap' else 'a run failed'} before it was sure"


def _finding(stop: Stopping, with_dataset: bool) -> Finding:
    def wording(f: Finding) -> str:
        who = f"{f.subject} against {f.against}" if f.against else f.subject
        who += f" on {f.where}" if with_dataset else ""
        text = f"{who} stopped at {count(f.runs, 'seed')}: {_reason(stop)}."
        if math.isnan(f.estimate):
            return text
        digits = digits_for(f.estimate, (f.high - f.low) / 2)
        text += (
            f" The {f.kind}{' in' if f.against else ''} {f.metric} is {number(f.estimate, digits)}"
        )
        if math.isfinite(f.low):
            text += f" ({span(f.low, f.high, digits)}, valid under stopping)"
        elif stop.reason != "equal":
            text += (
                ", with no interval: the seeds are all alike, or a few make up most of the spread"
            )
        if stop.undefined:
            text += f", without {count(stop.undefined, 'seed')} that gave no value"
        if stop.is_bounded:
            return f"{text}."
        seen = f.runs - stop.undefined
        return f"{text}. These seeds cannot rule out an outcome rarer than about 3 in {seen:,}."

    return Finding(
        "difference" if stop.rival else "mean",
        wording,
        subject=stop.name,
        against=stop.rival,
        where=stop.dataset,
        metric=stop.metric,
        runs=stop.seeds,
        estimate=stop.mean,
        low=stop.low,
        high=stop.high,
        verdict=stop.reason,
    )


def _table(stops: list[Stopping]) -> Table:
    metric = stops[0].metric
    figure = f"Difference in {metric}" if stops[0].rival else f"Mean {metric}"
    has_datasets = len({stop.dataset for stop in stops}) > 1
    rows: list[list[Cell]] = [
        [
            stop.dataset if has_datasets else "",
            f"{stop.name} − {stop.rival}" if stop.rival else stop.name,
            stop.seeds,
            _reason(stop),
            stop.mean,
            Interval(stop.low, stop.high),
        ]
        for stop in stops
    ]
    columns = ["Dataset", "Algorithm", "Seeds", "Stopped because", figure]
    return Table([*columns, "Interval, valid under stopping"], rows).without_empty_columns()
