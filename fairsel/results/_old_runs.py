"""What a stored run of format 1 or 2 did not write down: its totals, and an audit's family.

The names and rules here are those of those versions, so they never follow a change to a family.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from fairsel.core import FORMAT_VERSION, Metric, Record

_CELLS = ("tp", "fp", "fn", "tn")
_OUT_OF_TRIALS = ("pick_rate", "max_rate", "best_rate", "shift_rate")
_OUT_OF_PICKS = ("pick_share", "favourable_share")
_OUT_OF_CELLS = {
    "accuracy": _CELLS,
    "base_rate": _CELLS,
    "positive_rate": _CELLS,
    "flip_rate": _CELLS,
    "graph_flip_rate": _CELLS,
    "tpr": ("tp", "fn"),
    "fnr": ("tp", "fn"),
    "fpr": ("fp", "tn"),
    "ppv": ("tp", "fp"),
}
_NOT_RATES = {*_CELLS, "mean_value", "mean_shift", "violation_size", "prophet_ratio", "fair_ratio"}


def upgraded(record: Record) -> Record:
    """The run as the present format would hold it."""
    if record.format_version == FORMAT_VERSION:
        return record
    if record.format_version == 1:
        record = replace(record, metrics=with_totals(record.metrics, record.trials))
    family = "audit" if (record.family, record.engine) == ("classify", "audit") else record.family
    return replace(record, family=family, format_version=FORMAT_VERSION)


def with_totals(metrics: Sequence[Metric], trials: int) -> list[Metric]:
    """One run's metrics, each rate with the total that the run's counts or its own error imply."""
    values = {(m.metric, m.group): m.value for m in metrics}
    sampled = _sampled_rows(values)

    def total(metric: Metric) -> float:
        name, group = metric.metric, metric.group
        if name in _NOT_RATES or name.endswith("_gap"):
            return math.nan
        counted = math.nan
        if name in _OUT_OF_TRIALS:
            counted = trials
        elif name in _OUT_OF_PICKS:
            counted = round(values.get(("pick_rate", ""), math.nan) * trials, 0)
        elif name in _OUT_OF_CELLS:
            counted = _cells(values, _OUT_OF_CELLS[name], group)
        elif name == "violation_rate":
            counted = sampled.get(group, math.nan)
        return _from_error(metric) if math.isnan(counted) else float(counted)

    return [metric._replace(total=total(metric)) for metric in metrics]


def _cells(values: dict[tuple[str, str], float], cells: Sequence[str], group: str) -> float:
    return sum(values.get((cell, group), math.nan) for cell in cells)


def _sampled_rows(values: dict[tuple[str, str], float]) -> dict[str, float]:
    """The rows of each group, and of all, whose neighbours were sought."""
    groups = [group for name, group in values if name == "tp" and group]
    if not groups:
        return {}
    quota = max(1000 // len(groups), 20)
    rows = {group: min(_cells(values, _CELLS, group), quota) for group in groups}
    return rows | {"": sum(rows.values())}


def _from_error(metric: Metric) -> float:
    """A rate y out of m has se² = y(1 − y)/m, with m and ym whole. NaN for any other figure.

    A rate of 0 or 1 hides its m. All that is then sure is that m is at least 1.
    """
    y = metric.value
    if y in (0, 1) and metric.se == 0:
        return 1.0
    if not (0 < y < 1 and 1e-12 < metric.se < 1):
        return math.nan
    m = y * (1 - y) / metric.se**2
    is_whole = all(abs(x - round(x)) < 1e-3 + 1e-9 * m for x in (m, y * m))
    return float(round(m)) if is_whole and m > 1.5 else math.nan
