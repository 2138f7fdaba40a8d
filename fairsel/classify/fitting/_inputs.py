"""Rows and columns as callers give them, refused by name where no model could use them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like, is_numeric_dtype
from scipy.sparse import issparse

from fairsel.core import InputError, listed, suggest

_LARGEST = 1e150  # beyond this, a variance overflows


def as_table(X: Any) -> pd.DataFrame:
    """`X` as a DataFrame. Refuses one that is empty or has a column name twice."""
    if issparse(X):
        raise InputError("X must be dense, since it holds raw rows. Pass X.toarray().")
    if not isinstance(X, pd.DataFrame):
        try:
            X = pd.DataFrame(X).infer_objects()
        except (TypeError, ValueError):
            raise InputError(
                f"X must be a table of rows and columns, and this {type(X).__name__} is not."
            ) from None
    if X.empty:
        raise InputError(f"X is empty: it has {len(X):,} rows and {X.shape[1]:,} columns.")
    names = pd.Index([str(name) for name in X.columns])
    if names.has_duplicates:
        repeated = listed(names[names.duplicated()].unique())
        raise InputError(f"X has more than one column called {repeated}.")
    return X


def check_cells(X: pd.DataFrame, numeric: list[Any]) -> None:
    """The `numeric` columns must hold finite numbers, and the others plain values."""
    for name, cells in X.items():
        if name in numeric:
            _check_numbers(name, cells)
        elif cells.dtype == object:
            as_column(f"Column {name}", cells)


def check_sortable(what: str, cells: pd.Series) -> None:
    distinct = cells.dropna().unique().tolist()
    with suppress(TypeError, ValueError):
        if not any(map(is_list_like, sorted(distinct))):
            return
    kinds = listed(sorted({type(value).__name__ for value in distinct}))
    raise InputError(f"{what} must hold all numbers or all text, but holds: {kinds}.")


def check_seed(seed: Any, make_generator: Callable[[Any], Any]) -> None:
    try:
        make_generator(seed)
    except (TypeError, ValueError):
        raise InputError(
            f"random_state must be None or a whole number from 0 to {2**32 - 1:,}, not {seed!r}."
        ) from None


def as_numbers(name: Any, cells: pd.Series) -> np.ndarray:
    if cells.dtype.kind in "cmM":
        raise InputError(f"Column {name} holds {cells.dtype}. Turn it into real numbers.")
    try:
        return cells.astype(float).to_numpy()
    except (TypeError, ValueError):
        raise InputError(
            f"Column {name} held numbers in training, but now holds other values."
        ) from None


def _check_numbers(name: Any, cells: pd.Series) -> None:
    numbers = as_numbers(name, cells)
    if (huge := np.flatnonzero(np.abs(numbers) > _LARGEST)).size:
        raise InputError(
            f"Column {name} is infinite, or too large to use, in {len(huge):,} of "
            f"{len(numbers):,} rows, first at position {huge[0]}."
        )


def as_column(what: str, values: Any) -> pd.Series:
    """`values` as a Series. Refuses cells that are lists or the like."""
    with suppress(TypeError, ValueError, NotImplementedError):
        if is_list_like(values):
            column = pd.Series(values)
            if not is_numeric_dtype(column):
                column.unique()  # fails on a cell that is a list or the like
            return column
    raise InputError(f"{what} must hold one value for each row.")


def aligned(columns: Mapping[str, Any]) -> list[Any]:
    """Columns of one length, with pandas' rows paired by their index. None stays None."""
    given = {name: column for name, column in columns.items() if column is not None}
    indexes = {
        name: x.index for name, x in given.items() if isinstance(x, pd.Series | pd.DataFrame)
    }
    first, order = next(iter(indexes.items()), ("", pd.Index([])))
    for name, index in indexes.items():
        if index.equals(order) or len(index) != len(order):
            continue
        advice = "Give all one index, or pair the rows by position with .to_numpy()."
        if not (index.is_unique and order.is_unique and index.isin(order).all()):
            raise InputError(f"{first} and {name} have different indexes. {advice}")
        if plain := [other for other in given if other not in indexes]:
            raise InputError(
                f"{first} and {name} are in different orders, and {plain[0]} has no index to say "
                f"which it follows. {advice}"
            )
        given[name] = given[name].reindex(order)
    return [given.get(name) for name in columns]


def as_written(cells: pd.Series) -> pd.Series:
    """Text as pandas would read it from a file: as numbers or truth values, if all of it is."""
    truth = cells.astype("str").str.lower().map({"true": True, "false": False})
    if truth.notna().all():
        return truth.astype(bool)
    try:
        return pd.to_numeric(cells)
    except (TypeError, ValueError):
        return cells


def as_labels(y: Any) -> np.ndarray:
    """A flat array, which may come as a table of one column."""
    try:
        labels = np.asarray(y)
    except ValueError:
        labels = np.empty(())
    if labels.ndim == 0 or labels.size != max(labels.shape):
        raise InputError("y must hold one label for each row.")
    return labels.ravel()


def as_scores(scores: Any, rows: int) -> np.ndarray:
    values = _as_floats("scores", scores, rows)
    if (bad := np.flatnonzero(~np.isfinite(values))).size:
        raise InputError(f"Scores must be finite, but position {bad[0]} has {values[bad[0]]}.")
    return values


def as_weights(name: str, weights: Any, rows: int) -> np.ndarray:
    values = _as_floats(name, weights, rows)
    if (bad := np.flatnonzero(~((values >= 0) & (values <= 1e100)))).size:
        found = "none" if np.isnan(values[bad[0]]) else f"{values[bad[0]]:g}"
        raise InputError(
            f"{name} must be a finite number, 0 or more, in each row, but position {bad[0]} has "
            f"{found}."
        )
    if not values.any():
        raise InputError(f"{name} is 0 in every row.")
    return values


def _as_floats(name: str, values: Any, rows: int) -> np.ndarray:
    with suppress(TypeError, ValueError):
        numbers = np.asarray(values, dtype=float)
        if numbers.shape == (rows,):
            return numbers
    raise InputError(f"{name} must hold one number for each of the {rows:,} rows.")


def factorize(what: str, values: Any) -> tuple[np.ndarray, np.ndarray]:
    """Each value's code, and the sorted distinct values. Refuses a missing value."""
    name = f"The column of {what}s"
    column = values if isinstance(values, pd.Series) else as_column(name, values)
    try:
        codes, distinct = pd.factorize(column, sort=True)
    except (TypeError, NotImplementedError):
        check_sortable(name, as_column(name, column))
        raise
    if (missing := np.flatnonzero(codes < 0)).size:
        raise InputError(
            f"The {what} is missing in {len(missing):,} of {len(codes):,} rows, "
            f"first at position {missing[0]}."
        )
    return codes, np.asarray(distinct)


def position(what: str, value: Any, choices: Any) -> int:
    """Where `value` is among `choices`. A number matches its text, since configs blur the two."""
    for j, choice in enumerate(choices):
        if str(value) == str(choice) or (np.isscalar(value) and value == choice):
            return j
    raise InputError(
        f"The {what} {value!r} never occurs. {suggest(value, list(map(str, choices)))}"
    )
