"""Columns that would make a classification result mislead."""

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from fairsel.classify._data import Dataset
from fairsel.core import stream

_SAMPLE = 5_000  # rows
_ERRORS_LEFT = 0.1  # of those that guessing the commonest value makes
_ERRORS_OF_A_COPY = 0.01
_FEWEST_ERRORS = 10  # of that guess; with fewer, a feature can match by chance
_ROWS_PER_VALUE = 5  # with fewer, a feature matches anything by heart


def copies_of_label(features: pd.DataFrame, y: np.ndarray) -> list[str]:
    """The features from which the label can be read off, such as a loan's final status."""
    rows = _sample(len(y))
    return [x for x in features if _predicts(features[x].iloc[rows], y[rows], _ERRORS_OF_A_COPY)]


def leak_warnings(data: Dataset) -> list[str]:
    """One line for each feature that alone tells the label, or the group."""
    if len(data) > _SAMPLE:
        data = data.take(_sample(len(data)))
    warnings = []
    for name in data.X.columns.drop(data.group):
        if data.is_for_training and _predicts(data.X[name], data.y):
            warnings.append(
                f"Warning: {name} gives the label away, so every model will look accurate and "
                "fair. dataset.drop leaves it out."
            )
        if _predicts(data.X[name], data.groups):
            warnings.append(
                f"Warning: {name} copies the group ({data.group}), so nothing that uses it is "
                "blind to the group. dataset.drop leaves it out."
            )
    return warnings


def _sample(rows: int) -> np.ndarray:
    return stream("leaks").choice(rows, min(rows, _SAMPLE), replace=False)


def _predicts(feature: pd.Series, target: np.ndarray, errors_left: float = _ERRORS_LEFT) -> bool:
    """Whether a guess from each value, or each range of numbers, is almost never wrong."""
    sizes = np.bincount(target)
    blind_errors = len(target) - sizes.max()
    if blind_errors < _FEWEST_ERRORS:
        return False
    parts, _ = pd.factorize(feature, use_na_sentinel=False)
    if pd.api.types.is_numeric_dtype(feature) and parts.max() > 2 * len(sizes):
        ranks = feature.rank().fillna(0).to_numpy(float).reshape(-1, 1)
        if len(sizes) * _ROWS_PER_VALUE > len(target):
            return False
        tree = DecisionTreeClassifier(max_leaf_nodes=len(sizes) + 1, random_state=0)
        parts = tree.fit(ranks, target).apply(ranks)
    if len(np.unique(parts)) * _ROWS_PER_VALUE > len(target):
        return False
    counts = pd.Series(target).groupby(parts).value_counts()
    errors = len(target) - counts.groupby(level=0).max().sum()
    return bool(errors <= errors_left * blind_errors)
