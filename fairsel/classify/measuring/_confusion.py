"""Confusion counts by group, and the rates and gaps that follow from them."""

import math

import numpy as np

from fairsel.core import Metric, rate, ratio

CELLS = ("tp", "fp", "fn", "tn")
RATES = {  # the cells that a rate counts, and those that it is a part of
    "accuracy": (("tp", "tn"), CELLS),
    "base_rate": (("tp", "fn"), CELLS),
    "positive_rate": (("tp", "fp"), CELLS),
    "tpr": (("tp",), ("tp", "fn")),
    "fpr": (("fp",), ("fp", "tn")),
    "fnr": (("fn",), ("tp", "fn")),
    "ppv": (("tp",), ("tp", "fp")),
}
GAPS = {  # the largest difference between two groups in any of these rates
    "parity_gap": ("positive_rate",),
    "opportunity_gap": ("tpr",),
    "fpr_gap": ("fpr",),
    "odds_gap": ("tpr", "fpr"),
    "predictive_gap": ("ppv",),
}


def cell_of(y: np.ndarray, decisions: np.ndarray) -> np.ndarray:
    """Each row's position in `CELLS`. Labels and decisions are 0 or 1."""
    return 3 - 2 * decisions.astype(np.intp) - y


def confusion(
    y: np.ndarray,
    decisions: np.ndarray,
    groups: np.ndarray,
    k: int,
    weights: np.ndarray | None = None,
) -> np.ndarray:
    """One row of `CELLS` for each of `k` groups. Labels and decisions are 0 or 1."""
    cells = 4 * groups.astype(np.intp) + cell_of(y, decisions)
    return np.bincount(cells, weights, minlength=4 * k).reshape(k, 4)


def fraction(name: str, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A rate's numerator and denominator, for each row of counts."""
    part, total = RATES[name]
    return counts @ [int(c in part) for c in CELLS], counts @ [int(c in total) for c in CELLS]


def rates_of(
    name: str, names: list[str], counts: np.ndarray, squares: np.ndarray | None = None
) -> list[Metric]:
    """One rate, overall and by group.

    If the counts are weighted, `squares` has the sums of the squared weights. A rate is then out
    of its effective size, (Σw)² / Σw² (Kish).
    """
    rows = zip(["", *names], *fraction(name, _with_everyone(counts)), strict=True)
    rates = [rate(name, *row) for row in rows]
    if squares is None:
        return rates
    squared = fraction(name, _with_everyone(squares))[1]
    sizes = [ratio(m.total**2, x) if x else 0.0 for m, x in zip(rates, squared, strict=True)]
    return [
        m._replace(se=math.sqrt(ratio(m.value * (1 - m.value), size)), total=size)
        for m, size in zip(rates, sizes, strict=True)
    ]


def _with_everyone(counts: np.ndarray) -> np.ndarray:
    return np.vstack([counts.sum(axis=0), counts])


def group_metrics(
    names: list[str],
    counts: np.ndarray,
    squares: np.ndarray | None = None,
    compared: np.ndarray | None = None,
) -> list[Metric]:
    """Each rate and count, overall and by group, and the gaps between the compared groups."""
    everyone, table = ["", *names], _with_everyone(counts)
    rates = {name: rates_of(name, names, counts, squares) for name in RATES}
    kept = range(len(names)) if compared is None else np.flatnonzero(compared).tolist()
    gaps = [
        _gap(name, [[rates[part][1 + j] for j in kept] for part in parts])
        for name, parts in GAPS.items()
    ]
    cells = [
        Metric(cell, group, float(count))
        for cell, column in zip(CELLS, table.T, strict=True)
        for group, count in zip(everyone, column, strict=True)
    ]
    return [metric for by_group in rates.values() for metric in by_group] + gaps + cells


def _gap(name: str, rates: list[list[Metric]]) -> Metric:
    """The largest difference between two groups, with the standard error of that pair.

    It is undefined if any group's rate is.
    """
    if len(rates[0]) < 2 or any(math.isnan(m.value) for by_group in rates for m in by_group):
        return Metric(name, "", math.nan)
    differences = []
    for by_group in rates:
        lowest, *_, highest = sorted(by_group, key=lambda m: m.value)
        differences.append((highest.value - lowest.value, math.hypot(highest.se, lowest.se)))
    value, se = max(differences)
    return Metric(name, "", value, se)
