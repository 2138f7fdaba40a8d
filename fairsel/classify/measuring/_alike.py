"""A model that gives nearly everyone the same decision has small gaps, and is of no use."""

from typing import Any

import numpy as np


def decides_alike(positive_rate: Any, base_rate: Any) -> Any:
    """Whether under 10% get one of the decisions, and under a fifth as many as have that label.

    >>> decides_alike(np.array([0.02, 0.02, 0.3, 0.95]), np.array([0.4, 0.03, 0.4, 0.4])).tolist()
    [True, False, False, True]
    """
    few_positive = positive_rate < np.minimum(0.1, base_rate / 5)
    return few_positive | (1 - positive_rate < np.minimum(0.1, (1 - base_rate) / 5))
