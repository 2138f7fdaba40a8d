"""Tallies of picks, and the metrics and details made from them."""

import math
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import _estimates as estimates
from fairsel.core._metric import Metric
from fairsel.prophet._rule import Problem
from fairsel.prophet.values._offline import OfflineValues
from fairsel.prophet.values._source import Source
from fairsel.selection._shares import share_gap, shares

BINS = 100  # picks by position are kept in at most this many runs of neighbours


class Tally(NamedTuple):
    """Sums over trials. The exact law is the tally of one trial, with chances for counts."""

    trials: int
    picks: np.ndarray  # by group, or by position if each candidate is a group
    bins: np.ndarray  # by run of positions
    value: float
    square: float


def tally(
    source: Source, problem: Problem, trials: int, counts: np.ndarray, value: float, square: float
) -> Tally:
    picks = counts if source.individual else np.bincount(problem._groups, counts)
    return Tally(trials, picks, _binned(counts), float(value), float(square))


def metrics(
    source: Source, problem: Problem, offline: OfflineValues, seen: Tally, exact: Tally
) -> list[Metric]:
    sign, groups = source.sign, list(problem.p)
    value = estimates.mean(
        "mean_value", sign * seen.value, seen.square, seen.trials, sign * exact.value
    )

    def value_over(name: str, divisor: float) -> Metric:
        if sign < 0:
            return Metric(name, "", math.nan)
        figures = (value.value, value.se, value.exact)
        return Metric(name, "", *(estimates.ratio(x, divisor) for x in figures))

    if source.individual:
        picks = [estimates.rate("pick_rate", "", seen.picks.sum(), seen.trials, exact.picks.sum())]
    else:
        picks = estimates.rates("pick_rate", groups, seen.picks, seen.trials, exact.picks)
        picks += shares(groups, seen.picks, exact.picks)
    fair = problem._fair_chances() if source.individual else problem.p
    return [
        *picks,
        value,
        value_over("prophet_ratio", offline.prophet),
        value_over("fair_ratio", offline.fair),
        share_gap(fair, seen.picks, exact.picks),
    ]


def details(
    source: Source, problem: Problem, offline: OfflineValues, seen: Tally, exact: Tally
) -> dict[str, Any]:
    """The offline values, and the picks by arrival position.

    `share_range` holds the least and the most that any group exactly gets, over its fair share.
    """
    fair = problem._fair_chances()
    owed = fair if source.individual else np.array(list(problem.p.values()))
    relative = exact.picks[owed > 0] / owed[owed > 0]
    groups = {} if source.individual else {"sizes": dict(problem.sizes), "p": dict(problem.p)}
    return groups | {
        "lower_is_better": source.sign < 0,
        "expected_max": source.sign * offline.prophet,
        "fair_opt": source.sign * offline.fair,
        "share_range": [
            estimates.ratio(x, exact.picks.sum()) for x in (relative.min(), relative.max())
        ],
        "positions": {
            "edges": _edges(len(problem)).tolist(),
            "picks": seen.bins.tolist(),
            "exact": _to_six_digits(exact.bins),
            "fair": _to_six_digits(_binned(fair)),
        },
    }


def _edges(n: int) -> np.ndarray:
    bins = min(n, BINS)
    return np.arange(bins + 1) * n // bins


def _binned(by_position: np.ndarray) -> np.ndarray:
    return np.add.reduceat(by_position, _edges(len(by_position))[:-1])


def _to_six_digits(chances: np.ndarray) -> list[float]:
    return [float(f"{chance:.6g}") for chance in chances.tolist()]
