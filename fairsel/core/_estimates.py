"""Metrics from counts and sums, each with its standard error."""

import math

import numpy as np

from fairsel.core._metric import Metric


def ratio(part: float, total: float) -> float:
    """NaN if the total is not positive."""
    return float(part / total) if total > 0 else math.nan


def rate(name: str, group: str, count: float, total: float, exact: float = math.nan) -> Metric:
    """A count out of a total, with its binomial standard error."""
    value = ratio(count, total)
    se = math.sqrt(ratio(max(value * (1 - value), 0), total))
    return Metric(name, group, value, se, float(exact), float(total))


def mean(name: str, total: float, squares: float, trials: float, exact: float = math.nan) -> Metric:
    """An overall mean, from the sum of the values and the sum of their squares."""
    value = ratio(total, trials)
    variance = ratio(max(squares - total * value, 0), trials - 1)
    return Metric(name, "", value, math.sqrt(variance / trials), float(exact))


def rates(
    name: str, groups: list[str], counts: np.ndarray, trials: float, exact: np.ndarray
) -> list[Metric]:
    """A count over trials, overall and then for each group."""
    overall = rate(name, "", counts.sum(), trials, exact.sum())
    parts = zip(groups, counts, exact, strict=True)
    return [overall, *(rate(name, group, count, trials, law) for group, count, law in parts)]
