"""Where `until` stopped each setting and why, with the interval that is valid there."""

import math
from collections.abc import Iterator, Sequence

from fairsel.core import Stopping
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Block, Section, Table
from fairsel.report.page._cells import Cell, Interval
from fairsel.report.page._finding import Finding
from fairsel.report.page._measure import Measure
from fairsel.report.page._words import count, joined
from fairsel.stats import ALPHA, FEWEST_SEEDS

_MOST_FINDINGS = 6
_MOST_NAMED = 3
_UNSURE = ("cap", "failure")


def answers(runs: Runs) -> Iterator[Finding]:
    stops = runs.results.stops
    with_dataset = len({stop.dataset for stop in stops}) > 1
    if len(stops) > 1:
        yield _together(stops, with_dataset)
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
    from fairsel.report.general._value_plots import stopped  # which loads Matplotlib

    with_dataset = len({stop.dataset for stop in stops}) > 1
    plot = stopped({_who(stop, with_dataset): stop for stop in stops})
    blocks: list[Block] = [method, plot, _table(stops)]
    yield Section("Where the seeds stopped", blocks, list(answers(runs)))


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


def _who(stop: Stopping, with_dataset: bool) -> str:
    who = f"{stop.name} against {stop.rival}" if stop.rival else stop.name
    return f"{who} on {stop.dataset}" if with_dataset else who


def _estimate(stop: Stopping) -> str:
    if math.isinf(stop.low):
        return Measure().value(stop.mean)
    return Measure().estimate(stop.mean, stop.low, stop.high, label="")


def _together(stops: list[Stopping], with_dataset: bool) -> Finding:
    first, unsure = stops[0], sum(stop.reason in _UNSURE for stop in stops)
    figure = f"{'difference in' if first.rival else 'mean'} {first.metric}"
    each = (f"{_estimate(stop)} for {_who(stop, with_dataset)}" for stop in stops)
    text = f"The {figure} is {joined(each, _MOST_NAMED)}."
    if any(stop.low < stop.high < math.inf for stop in stops):
        text += " These 95% intervals allow for having added seeds until sure."
    caution = f"{unsure:,} of the {len(stops):,} stopped before they were sure." if unsure else ""
    return Finding("stops", lambda _: text, metric=first.metric, picture="stops", caution=caution)


def _finding(stop: Stopping, with_dataset: bool) -> Finding:
    text = f"{_who(stop, with_dataset)} stopped at {count(stop.seeds, 'seed')}: {_reason(stop)}."
    caution = ""
    if not math.isnan(stop.mean):
        text += f" The {'difference in' if stop.rival else 'mean'} {stop.metric} is "
        if stop.low < stop.high < math.inf:
            text += f"{_estimate(stop).removesuffix(')')}, valid under stopping)"
        else:
            text += _estimate(stop)
        if not math.isfinite(stop.low) and stop.reason != "equal":
            text += (
                ", with no interval: the seeds are all alike, or a few make up most of the spread"
            )
        if stop.undefined:
            text += f", without {count(stop.undefined, 'seed')} that gave no value"
        text += "."
        if not stop.is_bounded:
            seen = stop.seeds - stop.undefined
            caution = f"These seeds cannot rule out an outcome rarer than about 3 in {seen:,}."
    return Finding(
        "difference" if stop.rival else "mean",
        lambda _: text,
        subject=stop.name,
        against=stop.rival,
        where=stop.dataset,
        metric=stop.metric,
        runs=stop.seeds,
        estimate=stop.mean,
        low=stop.low,
        high=stop.high,
        verdict=stop.reason,
        caution=caution,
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
