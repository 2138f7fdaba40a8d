"""Scores: the decisions that a cut makes, and what the scores show whatever the cut."""

import math
from typing import Any, NamedTuple

import numpy as np

from fairsel.classify.measuring._compared import amount
from fairsel.core import InputError, Metric, number, ratio


def are_chances(scores: np.ndarray) -> bool:
    return bool(((scores >= 0) & (scores <= 1)).all())


def median(scores: np.ndarray, weights: np.ndarray | None) -> float:
    """As in a spreadsheet, halfway between the two middle scores if there are two."""
    low, high = (
        np.quantile(x, 0.5, weights=weights, method="inverted_cdf") for x in (scores, -scores)
    )
    return float((low - high) / 2)


class Cut(NamedTuple):
    lowest: float  # the lowest score that is decided positive
    median: float  # of all the scores
    how: str = ""  # it was found, if not simply given
    is_at_median: bool = False


def choose_cut(
    scores: np.ndarray,
    weights: np.ndarray | None,
    threshold: Any,
    top: Any,
    *,
    has_label: bool,
    are_counts: bool,
    name: str,
    prefix: str = "",
) -> Cut:
    """With no label, the default is the median, so that the scores' unit changes nothing."""
    middle = median(scores, weights)
    if top is not None:
        if threshold is not None:
            raise InputError(f"Give {prefix}threshold or {prefix}top, not both.")
        lowest, how = _top(scores, weights, are_counts, top, f"{prefix}top")
        return Cut(lowest, middle, how)
    if threshold is not None or (has_label and are_chances(scores)):
        lowest = number(f"{prefix}threshold", 0.5 if threshold is None else threshold)
        return Cut(lowest, middle)
    if has_label:
        raise InputError(
            f"{name} runs from {scores.min():g} to {scores.max():g}. Give {prefix}threshold, the "
            f"lowest score that predicts the positive label, or {prefix}top."
        )
    how = f"With no {prefix}threshold or {prefix}top, the cut is above the median, {middle:g}."
    if middle == scores.max():
        how = f"Warning: {name} has no score above its median, {middle:g}. Give {prefix}threshold."
    return Cut(float(scores[scores > middle].min(initial=math.inf)), middle, how, True)


def _top(
    scores: np.ndarray, weights: np.ndarray | None, are_counts: bool, top: Any, key: str
) -> tuple[float, str]:
    """A count is of people, and a share is of their weight. All who tie at the cut are taken."""
    wanted = amount(key, top)
    people = (
        weights.astype(int) if weights is not None and are_counts else np.ones(len(scores), int)
    )
    everyone, noun = int(people.sum()), "people" if are_counts else "rows"
    if not (wanted.value > 0 and wanted.rows(everyone) <= everyone):
        raise InputError(f"{key} must take from 1 to all {everyone:,} {noun}, not {top}.")
    order = np.argsort(-scores)
    count = max(wanted.rows(everyone), 1)
    if wanted.is_share and weights is not None and not are_counts:
        reached = np.cumsum(weights[order])
        count = int(np.searchsorted(reached, wanted.value * reached[-1] * (1 - 1e-12))) + 1
    cut = float(scores[order[np.searchsorted(np.cumsum(people[order]), count)]])
    taken = int(people[scores >= cut].sum())
    how = f"{key}={top} takes {taken:,} of the {everyone:,} {noun} with a score"
    if taken > count:
        return cut, f"{how}, not {count:,}: all who tie at {cut:g} are taken."
    return cut, f"{how}. No tie crosses the cut."


def auc(
    group: str, y: np.ndarray, scores: np.ndarray, weights: np.ndarray, are_counts: bool = False
) -> Metric:
    """The area under the ROC curve, with the standard error of DeLong et al. (1988).

    Its `total` is the size of the rarer label, on which the interval rests if that error is zero.
    """
    distinct, rank = np.unique(scores, return_inverse=True)
    sides = [y == 0, y == 1]
    mass = [np.bincount(rank[side], weights[side], len(distinct)) for side in sides]
    if not (mass[0].any() and mass[1].any()):
        return Metric("auc", group, math.nan)
    negatives, positives = (side / side.sum() for side in mass)
    above = 1 - np.cumsum(positives) + positives / 2  # the part that outscores each score
    below = np.cumsum(negatives) - negatives / 2
    value = round(float(positives @ below), 14)
    variance = sum(
        _mean(placed[rank[side]], weights[side], are_counts)[1] ** 2
        for placed, side in zip((above, below), sides, strict=True)
    )
    rarer = min(_effective_size(weights[side], are_counts) for side in sides)
    return Metric("auc", group, value, math.sqrt(variance), total=rarer)


def calibration_bias(
    group: str, y: np.ndarray, scores: np.ndarray, weights: np.ndarray, are_counts: bool = False
) -> Metric:
    return Metric("calibration_bias", group, *_mean(scores - y, weights, are_counts))


def _effective_size(weights: np.ndarray, are_counts: bool) -> float:
    return float(weights.sum()) if are_counts else ratio(weights.sum() ** 2, weights @ weights)


def _mean(values: np.ndarray, weights: np.ndarray, are_counts: bool) -> tuple[float, float]:
    """A weighted mean and its standard error."""
    mean, size = ratio(weights @ values, weights.sum()), _effective_size(weights, are_counts)
    squares = weights * (values - mean) ** 2 if are_counts else (weights * (values - mean)) ** 2
    variance = ratio(squares.sum(), weights.sum() ** 2)
    return mean, math.sqrt(variance * ratio(size, size - 1))
