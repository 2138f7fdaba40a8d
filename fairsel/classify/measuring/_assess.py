"""Every group measure of some decisions. The command and `measures` both come here."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from fairsel.classify.measuring._compared import UNKNOWN, can_be_reference
from fairsel.classify.measuring._confusion import confusion, group_metrics, rates_of
from fairsel.classify.measuring._impact import impact_metrics, regulators_metrics, unknown_range
from fairsel.classify.measuring._metrics import COMPARED
from fairsel.classify.measuring._pairs import Comparison, Rates
from fairsel.classify.measuring._scores import are_chances, auc, calibration_bias
from fairsel.core import Metric, listed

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
    median: float | None = None  # of everyone's scores, if the decisions were made from them
    are_counts: bool = False  # whether a weight is the number of people that its row stands for
    named_reference: str | None = None

    @property
    def row_weights(self) -> np.ndarray:
        return np.ones(len(self.groups)) if self.weights is None else self.weights

    @cached_property
    def people(self) -> np.ndarray:
        """How many each group has, whatever their sampling weights."""
        counts = self.weights if self.are_counts else None
        return np.bincount(self.groups, counts, len(self.names)).astype(int)

    @cached_property
    def selection(self) -> tuple[list[Metric], np.ndarray]:
        """The selection rate, overall and by group, and the weight of each group."""
        return _shares("selection_rate", self, self.decisions == self.favourable)

    @cached_property
    def compared_rates(self) -> list[Metric]:
        return list(compress(self.selection[0][1:], self.compared))

    @cached_property
    def reference(self) -> str:
        """The group that the others are measured against. Empty if no ratio is defined."""
        large = can_be_reference(self.people)[self.compared]
        best = Rates.of(self.compared_rates).best_off(large)
        return best and (self.named_reference or best)

    def count(self, y: np.ndarray, decisions: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """Each group's confusion counts and, with sampling weights, the sums of their squares."""
        table = y, decisions, self.groups, len(self.names)
        if self.weights is None or self.are_counts:
            return confusion(*table, self.weights), None
        return confusion(*table, self.weights), confusion(*table, self.weights**2)


def confusion_metrics(rows: Decided) -> list[Metric]:
    """The rates, gaps and counts. Without labels, only those that need none."""
    counts, squares = rows.count(rows.decisions if rows.y is None else rows.y, rows.decisions)
    metrics = group_metrics(rows.names, counts, squares, rows.compared)
    return [m for m in metrics if rows.y is not None or m.metric in _NEED_NO_LABEL]


def selection_metrics(rows: Decided) -> list[Metric]:
    """Who gets the favourable decision, which groups are compared, and what the scores show."""
    rates, people = rows.selection
    metrics = rates + impact_metrics(rates[1:], people, rows.compared, rows.reference)
    flags = zip(rows.names, rows.compared, strict=True)
    metrics += [Metric(COMPARED, name, float(flag)) for name, flag in flags]
    if rows.scores is not None and rows.median is not None:
        metrics += _shares("above_median", rows, rows.scores > rows.median)[0]
    if rows.scores is not None and rows.y is not None:
        metrics += _against_labels(rows, rows.y, rows.scores)
    return metrics


def audit_metrics(
    rows: Decided, comparison: Comparison, set_aside: dict[str, str], ungrouped: int
) -> list[Metric]:
    """The regulators' figures, and the range that people of no known group leave open."""
    unknown = ungrouped + rows.people[[set_aside.get(name) == UNKNOWN for name in rows.names]].sum()
    metrics = regulators_metrics(rows.selection[0][1:], rows.selection[1], comparison)
    return metrics + unknown_range(rows.compared_rates, rows.people[rows.compared], int(unknown))


def compared_rates(metrics: list[Metric], name: str) -> list[Metric]:
    """One rate of each compared group."""
    aside = {m.group for m in metrics if m.metric == COMPARED and not m.value}
    return [m for m in metrics if m.metric == name and m.group and m.group not in aside]


def why_no_ratio(rates: list[Metric], reference: str, verb: str = "was selected") -> str:
    """Why the impact ratio of these selection rates is undefined or tells nothing, if so."""
    if len(rates) < 2:
        return "There is only one group, so gaps and ratios are undefined."
    if weightless := [rate.group for rate in rates if math.isnan(rate.value)]:
        return f"Every weight in {listed(weightless)} is 0, so the ratios are undefined."
    if all(rate.value == 0 for rate in rates):
        return f"Nobody in the compared groups {verb}, so the impact ratio is undefined."
    if all(rate.value == 1 for rate in rates):
        return f"Everybody in the compared groups {verb}, so every impact ratio is 1."
    if any(rate.group == reference and rate.value == 0 for rate in rates):
        return f"Nobody in the reference, {reference}, {verb}, so ratios to it are undefined."
    return ""


def _shares(name: str, rows: Decided, chosen: np.ndarray) -> tuple[list[Metric], np.ndarray]:
    """The rate of the chosen rows, overall and by group, and the weight of each group."""
    counts, squares = rows.count(chosen, chosen)
    rates = rates_of("positive_rate", rows.names, counts, squares)
    return [rate._replace(metric=name) for rate in rates], counts.sum(axis=1)


def _against_labels(rows: Decided, y: np.ndarray, scores: np.ndarray) -> list[Metric]:
    order, weights = np.argsort(rows.groups, kind="stable"), rows.row_weights
    members = np.split(order, np.cumsum(np.bincount(rows.groups))[:-1])
    return [
        measure(name, y[own], scores[own], weights[own], rows.are_counts)
        for measure in ([auc, calibration_bias] if are_chances(scores) else [auc])
        for name, own in zip(["", *rows.names], [order, *members], strict=True)
    ]
