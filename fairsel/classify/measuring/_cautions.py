"""What a reader must know before trusting the headline figures."""

import math
import shlex
from typing import Any, NamedTuple

from fairsel.classify.measuring._compared import Census, as_override
from fairsel.classify.measuring._confusion import GAPS
from fairsel.classify.measuring._impact import highest_of
from fairsel.classify.measuring._metrics import COMPARED
from fairsel.core import _checks as checks
from fairsel.core._metric import Metric

_HEADLINE = {"the impact ratio": ("selection_rate",), "odds_gap": GAPS["odds_gap"]}


class Cautions(NamedTuple):
    warnings: list[str]
    options: dict[str, Any]  # those that would set the distorting groups aside


def compared_rates(metrics: list[Metric], name: str) -> list[Metric]:
    """One rate of each compared group."""
    aside = {m.group for m in metrics if m.metric == COMPARED and not m.value}
    return [m for m in metrics if m.metric == name and m.group and m.group not in aside]


def why_no_ratio(metrics: list[Metric]) -> str:
    """Why the impact ratio is undefined or tells nothing. Empty if it does tell."""
    rates = compared_rates(metrics, "selection_rate")
    if len(rates) < 2:
        return "There is only one group, so gaps and ratios are undefined."
    if weightless := [rate.group for rate in rates if math.isnan(rate.value)]:
        return f"Every weight in {checks.listed(weightless)} is 0, so the ratios are undefined."
    if all(rate.value == 0 for rate in rates):
        return "Nobody in the compared groups was selected, so the impact ratio is undefined."
    if all(rate.value == 1 for rate in rates):
        return "Everybody in the compared groups was selected, so every impact ratio is 1."
    return ""


def distortions(
    metrics: list[Metric], census: Census, unknown: Any, min_group: Any, *, is_audit: bool
) -> Cautions:
    """A warning if a tiny group, or one that looks unknown, sets a headline figure."""
    doubtful, options = census.doubtful(unknown, min_group)
    setters = {
        figure: [group for group in _setters(metrics, rates) if group in doubtful]
        for figure, rates in _HEADLINE.items()
    }
    groups = {group for found in setters.values() for group in found}
    if not groups:
        return Cautions([], {})
    described = [
        f"{name} ({checks.counted(size, 'row')})"
        for name, size in zip(census.names, census.sizes, strict=True)
        if name in groups
    ]
    figures = " and ".join(figure for figure, found in setters.items() if found)
    if census.prefix:  # the options are config keys, not arguments of `measures`
        keys = shlex.join(as_override(key, value) for key, value in options.items())
    else:
        keys = ", ".join(f"{key}={value!r}" for key, value in options.items())
    warning = f"Tiny or unknown groups distort {figures}: {checks.listed(described, 3)}."
    rest = [m for m in compared_rates(metrics, "selection_rate") if m.group not in doubtful]
    if is_audit and (highest := highest_of(rest)):
        lowest = min(rest, key=lambda rate: rate.value)
        ratio = lowest.value / highest.value
        warning += f" Without such groups the lowest ratio is {ratio:.2f}, for {lowest.group}."
    return Cautions([f"{warning} To set them aside, add: {keys}"], options)


def _setters(metrics: list[Metric], names: tuple[str, ...]) -> list[str]:
    """The groups at the two ends of the widest of these rates, or those that leave it undefined."""
    tables = [rates for name in names if (rates := compared_rates(metrics, name))]
    if lacking := [rate.group for rates in tables for rate in rates if math.isnan(rate.value)]:
        return lacking
    ends = [
        (
            min(rates, key=lambda rate: (rate.value, -rate.total)),
            max(rates, key=lambda rate: (rate.value, rate.total)),
        )
        for rates in tables
    ]
    widest = max(ends, key=lambda pair: pair[1].value - pair[0].value, default=())
    return [rate.group for rate in widest]
