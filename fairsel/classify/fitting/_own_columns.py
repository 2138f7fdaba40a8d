"""Base models that pick or encode columns themselves, and so get the table's own rows."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, TargetEncoder

from fairsel.classify.fitting._inputs import as_written
from fairsel.classify.fitting._models import parts
from fairsel.core import InputError, UnfitError, suggest

# Starts the name of a column that the group was cut or crossed from. Only `OwnColumns` reads it.
OF_GROUP = "(of the group) "
_ENCODERS = OneHotEncoder | OrdinalEncoder | TargetEncoder


def reads_table(model: Any) -> bool:
    """Whether it needs the table's columns, and not our encoded array."""
    return any(_selections(part) or has_group(part) for part in parts(model)) or any(
        isinstance(part, _ENCODERS | ColumnTransformer) for part in _first_parts(model)
    )


def counts_columns(model: Any) -> bool:
    """Whether it picks a column by its position."""
    keys = [key for part in parts(model) for key in _selections(part)]
    return any(isinstance(key, int | np.integer | np.bool_) for key in keys)


def check_names(model: Any, columns: list[str]) -> None:
    """Refuse a model that names a column that it will not get."""
    for name in (key for part in _first_parts(model) for key in _selections(part)):
        if isinstance(name, str) and name not in columns:
            raise InputError(
                f"The model picks the column {name!r}, which is not a feature or the group. "
                + suggest(name, columns)
            )


def check_group_arrives(model: Any) -> None:
    """Refuse to point a method at the group's column where an earlier step may have moved it."""
    first = list(_first_parts(model))
    for part in filter(has_group, parts(model)):
        if part.group is None and not any(part is other for other in first):
            name = type(part).__name__
            raise UnfitError(
                f"{name} needs the group's column, which the steps before it may lose. Give those "
                f"steps to it instead, as {name}(model=pipeline)"
            )


def shown_columns(columns: list[str], group: str) -> dict[str, str]:
    """The columns that such a model gets, each with its name in the user's table."""
    is_derived = any(name.startswith(OF_GROUP) for name in columns)
    return {x: x.removeprefix(OF_GROUP) for x in columns if not (is_derived and x == group)}


def table_step(model: Any, group: str, blind: bool) -> Any:
    """What stands before the model in place of our encoder. A method reads raw rows itself."""
    methods = [type(part).__name__ for part in _first_parts(model) if has_group(part)]
    if methods and blind:
        raise UnfitError(f"it hides the group from its model, but {methods[0]} needs it")
    return "passthrough" if methods else OwnColumns(group, blind)


class OwnColumns(TransformerMixin, BaseEstimator):
    """The rows as pandas would read the table. If `blind`, all rows show one and the same group."""

    def __init__(self, group: str, blind: bool = False) -> None:
        self.group, self.blind = group, blind

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        self.names_ = shown_columns(list(X), self.group)
        of_group = [x for x in self.names_ if x == self.group or x.startswith(OF_GROUP)]
        self.fixed_ = {name: X[name].mode().iloc[0] for name in of_group if self.blind}
        self.values_ = {}  # of the text that stands for numbers or truth values
        for name in X[list(self.names_)].select_dtypes(exclude=["number", "bool"]):
            texts = pd.Series(X[name].dropna().unique())
            if len(texts) and (values := as_written(texts)).dtype != texts.dtype:
                self.values_[name] = dict(zip(texts, values, strict=True))
        return self

    def transform(self, X: pd.DataFrame) -> pd.DataFrame:
        X = X[list(self.names_)].assign(**self.fixed_)
        X = X.assign(**{name: X[name].map(values) for name, values in self.values_.items()})
        return X.rename(columns=self.names_)


def has_group(model: Any) -> bool:
    return hasattr(model, "get_params") and "group" in model.get_params(deep=False)


def _selections(model: Any) -> list[Any]:
    """Each name, position or function by which this estimator itself picks columns."""
    if isinstance(model, ColumnTransformer):
        chosen = [columns for *_, columns in model.transformers]
    elif isinstance(
        given := getattr(model, "categorical_features", None), list | tuple | np.ndarray
    ):
        chosen = [given]
    else:
        return []
    keys: list[Any] = []
    for columns in chosen:
        if isinstance(columns, slice):
            keys += [end for end in (columns.start, columns.stop) if end is not None]
        else:
            keys += list(columns) if np.ndim(columns) else [columns]
    return keys


def _first_parts(model: Any) -> Iterator[Any]:
    """The model, and the estimators within it that get its columns as they are."""
    yield model
    if isinstance(model, Pipeline):
        inner = [step for _, step in model.steps if hasattr(step, "fit")][:1]
    elif isinstance(model, ColumnTransformer) or not hasattr(model, "get_params"):
        inner = []
    else:
        inner = [
            x for name, x in model.get_params().items() if "__" not in name and hasattr(x, "fit")
        ]
    for part in inner:
        yield from _first_parts(part)
