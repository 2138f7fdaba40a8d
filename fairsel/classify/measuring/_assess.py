"""Every group measure of some decisions. The command and `measures` both come here."""

from dataclasses import dataclass

import numpy as np

from fairsel.classify.measuring._confusion import confusion, group_metrics, rates_of
from fairsel.classify.measuring._impact import impact_metrics
from fairsel.classify.measuring._metrics import COMPARED
from fairsel.classify.measuring._scores import are_chances, auc, calibration_bias, median
from fairsel.core._metric import Metric

_NEED_NO_LABEL = ("positive_rate", "parity_gap")


@dataclass(frozen=True, eq=False)
class Decided:
    """Decisions about people in groups. Labels and decisions are 0 or 1."""

    names: list[str]
    groups: np.ndarray  # positions in `names`
    compared: np.ndarray  # for each name, whether it sets gaps and ratios
    decisions: np.ndarray
    favourable: int = 1
    y: np.ndarray | None = None
    weights: np.ndarray | None = None
    scores: np.ndarray | None = None  # on any scale
    is_cut: bool = False  # whether the decisions were made here, from the scores

    @property
    def row_weights(self) -> np.ndarray:
        return np.ones(len(self.groups)) if self.weights is None else self.weights

    def count(self, y: np.ndarray, decisions: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """Each group's confusion counts and, with weights, the sums of their squares."""
        table = y, decisions, self.groups, len(self.names)
        if self.weights is None:
            return confusion(*table), None
        return confusion(*table, self.weights), confusion(*table, self.weights**2)


def confusion_metrics(rows: Decided) -> list[Metric]:
    """The rates, gaps and counts. Without labels, only those that need none."""
    counts, squares = rows.count(rows.decisions if rows.y is None else rows.y, rows.decisions)
    metrics = group_metrics(rows.names, counts, squares, rows.compared)
    return [m for m in metrics if rows.y is not None or m.metric in _NEED_NO_LABEL]


def selection_metrics(rows: Decided) -> list[Metric]:
    """Who gets the favourable decision, which groups are compared, and what the scores show."""
    rates, people = _shares("selection_rate", rows, rows.decisions == rows.favourable)
    metrics = rates + impact_metrics(rates[1:], people, rows.compared)
    flags = zip(rows.names, rows.compared, strict=True)
    metrics += [Metric(COMPARED, name, float(flag)) for name, flag in flags]
    if rows.scores is not None and rows.is_cut:
        metrics += _shares("above_median", rows, rows.scores > median(rows.scores, rows.weights))[0]
    if rows.scores is not None and rows.y is not None:
        metrics += _against_labels(rows, rows.y, rows.scores)
    return metrics


def _shares(name: str, rows: Decided, chosen: np.ndarray) -> tuple[list[Metric], np.ndarray]:
    """The rate of the chosen rows, overall and by group, and the weight of each group."""
    counts, squares = rows.count(chosen, chosen)
    rates = rates_of("positive_rate", rows.names, counts, squares)
    return [rate._replace(metric=name) for rate in rates], counts.sum(axis=1)


def _against_labels(rows: Decided, y: np.ndarray, scores: np.ndarray) -> list[Metric]:
    order, weights = np.argsort(rows.groups, kind="stable"), rows.row_weights
    members = np.split(order, np.cumsum(np.bincount(rows.groups))[:-1])
    return [
        measure(name, y[own], scores[own], weights[own])
        for measure in ([auc, calibration_bias] if are_chances(scores) else [auc])
        for name, own in zip(["", *rows.names], [order, *members], strict=True)
    ]
