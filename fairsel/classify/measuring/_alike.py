"""A model that gives nearly everyone the same decision has small gaps, and is of no use."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fairsel.classify.measuring._metrics import METRICS

_OF_FAIRNESS = {
    *(name for name, info in METRICS.items() if info.gap_in or info.ratio_in),
    *("training_gap", "shortfall", "violation_rate", "violation_size"),
    *("flip_rate", "graph_flip_rate"),
}


def decides_alike(positive_rate: Any, base_rate: Any) -> Any:
    """Whether under 10% get one of the decisions, and under a fifth as many as have that label.

    >>> decides_alike(np.array([0.02, 0.02, 0.3, 0.95]), np.array([0.4, 0.03, 0.4, 0.4])).tolist()
    [True, False, False, True]
    """
    few_positive = positive_rate < np.minimum(0.1, base_rate / 5)
    return few_positive | (1 - positive_rate < np.minimum(0.1, (1 - base_rate) / 5))


def unranked(metric: str, values: Callable[[str], np.ndarray]) -> str:
    """Why a setting is not ranked by fairness: it decides alike in half of its runs or more."""
    if metric not in _OF_FAIRNESS:
        return ""
    rates = values("positive_rate")
    alike = decides_alike(rates, values("base_rate"))
    if not alike.any() or alike.mean() < 0.5:
        return ""
    share = np.maximum(rates, 1 - rates)[alike].mean()
    who = (
        "everyone"
        if share == 1
        else "over 99% of people"
        if share > 0.99
        else f"{share:.0%} of people"
    )
    when = "" if alike.all() else f" in {alike.sum():,} of {len(alike):,} runs"
    return f"gives {who} the same decision{when}"
