"""Where `until` stopped each setting and why, with the interval that is valid there."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fairsel.core import Stopping, counted
from fairsel.report._runs import Runs
from fairsel.report.general._entrants import Contests
from fairsel.report.page._blocks import Block, Section, Table
from fairsel.report.page._cells import Cell, Interval
from fairsel.report.page._finding import Finding
from fairsel.report.page._measure import Measure
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA, FEWEST_SEEDS, as_typed

_MOST_FINDINGS = 6
_MOST_NAMED = 3
_UNSURE = ("cap", "failure")


def answers(runs: Runs) -> Iterator[Finding]:
    if not (stops := runs.results.stops):
        return
    m, names = _measure(runs), Contests(runs)
    with_dataset = len({stop.dataset for stop in stops}) > 1
    if len(stops) > 1:
        yield _together(stops, m, names, with_dataset)
    yield from (_finding(stop, m, names, with_dataset) for stop in stops[:_MOST_FINDINGS])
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
    blocks: list[Block] = [method, plot, _table(stops, _measure(runs))]
    yield Section("Where the seeds stopped", blocks, list(answers(runs)))


def sequences(stops: Sequence[Stopping]) -> str:
    """Whose intervals they are."""
    bounded = "Robbins's for outcomes of 0 or 1, Waudby-Smith and Ramdas's for other bounded values"
    methods = {True: bounded, False: "Wang and Ramdas's, which assumes light tails"}
    return joined(dict.fromkeys(methods[stop.is_bounded] for stop in stops))


def _measure(runs: Runs) -> Measure:
    metric = runs.results.stops[0].metric
    keys = ((case, key) for case in runs.cases() for key in case.setting.keys)
    return next(
        (case.measure(*key) for case, key in keys if as_typed(key) == metric), Measure(metric)
    )


def _reason(stop: Stopping, m: Measure) -> str:
    if stop.reason == "sign":
        return "the sign was sure"
    if stop.reason == "precision" and stop.precision:
        return f"it was known to ±{m.difference(stop.precision)}"
    if stop.reason == "equal":
        return "every seed gave the same"
    return f"{'the seeds ran out' if stop.reason == 'cap' else 'a run failed'} before it was sure"


def _who(stop: Stopping, with_dataset: bool) -> str:
    who = f"{stop.name} against {stop.rival}" if stop.rival else stop.name
    return f"{who} on {stop.dataset}" if with_dataset else who


def _estimate(stop: Stopping, m: Measure, label: str = "95% interval ") -> str:
    low, high = (math.nan, math.nan) if math.isinf(stop.low) else (stop.low, stop.high)
    return (m.difference if stop.rival else m.estimate)(stop.mean, low, high, label)


def _together(stops: list[Stopping], m: Measure, names: Contests, with_dataset: bool) -> Finding:
    first, unsure = stops[0], sum(stop.reason in _UNSURE for stop in stops)
    figure = f"difference in {m.name} is" if first.rival else f"{m.name} averages"
    called = (replace(stop, name=names.called(stop.name)) for stop in stops)
    each = (f"{_estimate(x, m, label='')} for {_who(x, with_dataset)}" for x in called)
    text = f"The {figure} {joined(each, _MOST_NAMED)}."
    if any(stop.low < stop.high < math.inf for stop in stops):
        text += " These 95% intervals allow for having added seeds until sure."
    caution = f"{unsure:,} of the {len(stops):,} stopped before they were sure." if unsure else ""
    return Finding("stops", lambda _: text, metric=first.metric, picture="stops", caution=caution)


def _claim(stop: Stopping, m: Measure, names: Contests, where: str) -> str:
    name, rival = names.called(stop.name), names.called(stop.rival)
    if math.isnan(stop.mean):
        return f"With {name}{where}, there is no value of the {m.name}"
    if not stop.rival:
        return f"With {name}{where}, the {m.name} averages {_estimate(stop, m)}"
    if stop.reason != "sign":
        verdict = ", so it could be the seed" if -math.inf < stop.low < 0 < stop.high else ""
        return (
            f"The {m.name}{where} of {name}, less that of {rival}, is {_estimate(stop, m)}{verdict}"
        )
    side, low, high = "higher", stop.low, stop.high
    if stop.mean < 0:
        side, low, high = "lower", -high, -low
    return (
        f"The {m.name}{where} is {side} with {name} than with {rival}, and it is not the seed: "
        f"by {m.difference(abs(stop.mean), low, high)}"
    )


def _finding(stop: Stopping, m: Measure, names: Contests, with_dataset: bool) -> Finding:
    text = _claim(stop, m, names, f" on {stop.dataset}" if with_dataset else "")
    if stop.undefined:
        text += f", without {counted(stop.undefined, 'seed')} that gave no value"
    text += f". It stopped at {counted(stop.seeds, 'seed')}, as {_reason(stop, m)}"
    has_value, caution = not math.isnan(stop.mean), ""
    if stop.low < stop.high < math.inf:
        text += "; the interval allows for that"
    elif has_value and not math.isfinite(stop.low) and stop.reason != "equal":
        text += ", with no interval: the seeds are all alike, or a few make up most of the spread"
    text += "."
    if has_value and not stop.is_bounded:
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


def _table(stops: list[Stopping], m: Measure) -> Table:
    metric = stops[0].metric
    figure = f"Difference in {metric}" if stops[0].rival else f"Mean {metric}"
    has_datasets = len({stop.dataset for stop in stops}) > 1
    rows: list[list[Cell]] = [
        [
            stop.dataset if has_datasets else "",
            f"{stop.name} − {stop.rival}" if stop.rival else stop.name,
            stop.seeds,
            _reason(stop, m),
            stop.mean,
            Interval(stop.low, stop.high),
        ]
        for stop in stops
    ]
    columns = ["Dataset", "Algorithm", "Seeds", "Stopped because", figure]
    return Table([*columns, "Interval, valid under stopping"], rows).without_empty_columns()
