"""Choose the groups and the features of a classification dataset."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from fairsel.classify._data import Dataset
from fairsel.classify.datasets._leaks import leak_warnings
from fairsel.classify.datasets._reading import PlainReader
from fairsel.classify.fitting._inputs import position
from fairsel.core import InputError, counted, listed, one_of, rising
from fairsel.tables import continuous_group_warnings, optional_names

Data = TypeVar("Data", bound=Dataset)


def grouped(
    data: Data,
    source: str,
    notes: list[str],
    groups: Any,
    edges: Any = None,
    features: Any = None,
    drop: Any = None,
) -> Data:
    """Cut a numeric group column at `edges`, then keep the `groups` and `features` named.

    What that leaves out of `source`, and what could mislead in the rest, is added to `notes`.
    """
    group = one_of("group column", data.group, data.X)
    X = data.X[_kept_columns(data, source, notes, features, drop)].reset_index(drop=True)
    if edges is None:
        is_numeric = pd.api.types.is_numeric_dtype(X[group])
        X[group] = X[group].astype(str)
        if is_numeric:
            notes += continuous_group_warnings(group, list(X[group].unique()), "dataset.edges")
    else:
        edges = rising("dataset.edges", edges)
        reader = PlainReader(list(X), group, edges, _ranges(X[group], edges, notes))
        X, group_columns = reader(X, grouped=True)
        data = replace(data, group_columns=group_columns, reader=reader)
    data = replace(data, X=X)
    if groups is not None:
        data = _kept_groups(data, source, notes, groups)
    notes += leak_warnings(data)
    if data.deprived is None:
        return data
    return replace(data, deprived=data.names[position("deprived group", data.deprived, data.names)])


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def dropped_note(names: list[str], source: str) -> str:
    return _left_out(names, source, "dataset.drop names")


def _left_out(names: list[str], source: str, reason: str) -> str:
    count = counted(len(names), "feature")
    return f"Left out {count} of {source} that {reason}: {listed(names, 30)}."


def _kept_columns(
    data: Dataset, source: str, notes: list[str], features: Any, drop: Any
) -> list[str]:
    columns = list(data.X)
    dropped = [one_of("feature", n, columns) for n in optional_names("dataset.drop", drop)]
    if data.group in dropped:
        raise InputError(
            f"dataset.drop cannot name the group, {data.group}. algorithm=blind trains without it."
        )
    unnamed = []
    if features is not None:
        named = {one_of("feature", name, columns) for name in as_list(features)}
        unnamed = [name for name in columns if name not in {*named, *dropped, data.group}]
    if unnamed:
        notes.append(_left_out(unnamed, source, "dataset.features does not name"))
    if dropped:
        notes.append(dropped_note(dropped, source))
    return [name for name in columns if name not in unnamed + dropped]


def _kept_groups(data: Data, source: str, notes: list[str], groups: Any) -> Data:
    chosen = [position(f"{data.group} group", name, data.names) for name in as_list(groups)]
    kept = np.flatnonzero(np.isin(data.groups, chosen))
    sizes = data.sizes
    if others := [f"{name} ({sizes[j]:,})" for j, name in enumerate(data.names) if j not in chosen]:
        notes.append(
            f"Left out {counted(len(data) - len(kept), 'row')} of {source} in "
            f"{counted(len(others), 'group')} that dataset.groups does not name: "
            f"{listed(others)}."
        )
    return data.take(kept)


def _ranges(column: pd.Series, edges: list[float], notes: list[str]) -> np.ndarray:
    """The name of each range. Each edge is the last value of its range."""
    if not pd.api.types.is_numeric_dtype(column):
        raise InputError(f"{column.name} is not numeric, so set dataset.edges=null.")
    are_whole = (column % 1 == 0).all() and all(edge % 1 == 0 for edge in edges)
    step = 1 if are_whole else 0
    between = [f"{low + step:g}-{high:g}" for low, high in pairwise(edges)]
    names = np.array([f"upto{edges[0]:g}", *between, f"over{edges[-1]:g}"])
    bins = np.searchsorted(edges, column)
    if empty := list(names[np.bincount(bins, minlength=len(names)) == 0]):
        notes.append(f"No {column.name} falls in {listed(empty)}, so that is no group.")
    return names
