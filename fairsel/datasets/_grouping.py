"""Choose the groups and the features of a classification dataset."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from fairsel import _checks as checks
from fairsel.classify._data import Dataset
from fairsel.classify._mitigation import position


def grouped(data: Dataset, *, groups: Any, edges: Any, features: Any) -> Dataset:
    """Cut a numeric group column at `edges`, then keep the `groups` and `features` named."""
    columns = list(data.X)
    group = checks.one_of("group column", data.group, columns)
    if features is not None:
        kept = {checks.one_of("feature", name, columns) for name in as_list(features)}
        columns = [name for name in columns if name in kept or name == group]
    X = data.X[columns].reset_index(drop=True)
    X[group] = X[group].astype(str) if edges is None else _binned(X[group], edges)
    data = replace(data, X=X)
    if groups is not None:
        chosen = [position(f"{group} group", name, data.names) for name in as_list(groups)]
        data = data.take(np.flatnonzero(np.isin(data.groups, chosen)))
    if data.deprived is None:
        return data
    return replace(data, deprived=data.names[position("deprived group", data.deprived, data.names)])


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _binned(column: pd.Series, edges: Any) -> np.ndarray:
    """Each edge is the last value of its group."""
    edges = checks.rising("dataset.edges", edges)
    if not pd.api.types.is_numeric_dtype(column):
        raise checks.InputError(f"{column.name} is not numeric, so set dataset.edges=null.")
    step = int((column % 1 == 0).all() and all(edge % 1 == 0 for edge in edges))
    between = [f"{low + step:g}-{high:g}" for low, high in pairwise(edges)]
    names = np.array([f"upto{edges[0]:g}", *between, f"over{edges[-1]:g}"])
    return names[np.searchsorted(edges, column)]
