"""Metrics as the table that `measures` returns, with intervals and tests."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from fairsel.classify.measuring._assess import compared_rates
from fairsel.classify.measuring._confusion import GAPS, RATES
from fairsel.classify.measuring._metrics import MEASURES
from fairsel.classify.measuring._pairs import Comparison, against_rest
from fairsel.core import Metric, grouped
from fairsel.stats import effective_total, largest_difference, wilson

_FIGURES = ["low", "high", "count", "total", "p_value"]
_COUNTED = (*RATES, "selection_rate", "above_median")


def metrics_table(
    metrics: list[Metric], confidence: float = 0.95, comparison: Comparison | None = None
) -> pd.DataFrame:
    """One row for each metric. Those of one name lie together, the overall one first."""
    figures = []
    for name, alike in grouped(metrics, lambda metric: metric.metric).items():
        found = np.full((len(alike), len(_FIGURES)), np.nan)
        if name in _COUNTED:
            found = _of_rates(alike, confidence)
        elif name in GAPS:
            found[0, :2] = gap_interval(name, metrics, confidence)
        elif name == "impact_ratio" and comparison:
            _fill_ratios(found, alike, comparison)
        else:
            found[:, :2] = [_from_standard_error(metric, confidence) for metric in alike]
        figures.append(found)
    values = pd.DataFrame(metrics)[["metric", "group", "value"]]
    return values.join(pd.DataFrame(np.vstack(figures), columns=_FIGURES))


def gap_interval(gap: str, metrics: list[Metric], confidence: float) -> tuple[float, float]:
    part, total = np.stack([_counts(compared_rates(metrics, name)) for name in GAPS[gap]], axis=1)
    return largest_difference(part, total, confidence)


def _counts(rates: list[Metric]) -> tuple[np.ndarray, np.ndarray]:
    value, total = np.array([(rate.value, rate.total) for rate in rates]).T
    part = np.nan_to_num(value) * total
    is_whole = np.isclose(part, np.rint(part), rtol=1e-12, atol=0)
    return np.where(is_whole, np.minimum(np.rint(part), total), part), total


def _of_rates(rates: list[Metric], confidence: float) -> np.ndarray:
    part, total = _counts(rates)
    by_group = against_rest(np.array([rate.value for rate in rates[1:]]), total[1:])
    return np.column_stack([*wilson(part, total, confidence), part, total, [np.nan, *by_group]])


def _fill_ratios(figures: np.ndarray, ratios: list[Metric], comparison: Comparison) -> None:
    if not (lowest := comparison.lowest()) or np.isnan(ratios[0].value):
        return
    row = {ratio.group: at for at, ratio in enumerate(ratios)}
    figures[row[comparison.reference], :2] = comparison.own
    for impact in comparison.impacts:
        figures[row[impact.group]] = impact.low, impact.high, np.nan, np.nan, impact.p_value
    figures[0] = np.fmin.reduce(figures)  # overall: the least of each figure over the groups
    lowest = lowest.inverse() if lowest.ratio > 1 else lowest
    if lowest.group == comparison.reference:
        figures[0, :2] = lowest.low, lowest.high
    figures[0, -1] = min([figures[0, -1], *(impact.p_value for impact in comparison.sure)])


def _from_standard_error(metric: Metric, confidence: float) -> tuple[float, float]:
    if metric.total > 0:
        size = effective_total(np.array(metric.value), np.array(metric.se), np.array(metric.total))
        low, high = wilson(metric.value * size, size, confidence)
        return float(low), float(high)
    if not metric.se > 1e-12:  # one row says nothing of a spread
        return np.nan, np.nan
    reach, info = ndtri((1 + confidence) / 2) * metric.se, MEASURES[metric.metric]
    return max(metric.value - reach, info.low), min(metric.value + reach, info.high)
