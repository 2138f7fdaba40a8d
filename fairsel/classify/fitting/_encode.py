"""From raw columns to numbers. Encoders are part of a model, so they see training rows only."""

from collections.abc import Hashable
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from fairsel.classify.fitting._inputs import check_sortable
from fairsel.classify.fitting._own_columns import OF_GROUP
from fairsel.classify.fitting._warnings import FitWarning, TableWarning
from fairsel.core import listed, warn_caller

MAX_CATEGORIES = 50  # of one feature; the rarer ones share a column
MAX_CELLS = 500_000_000  # rows times encoded columns


class OneHot(OneHotEncoder):
    """scikit-learn's encoder, for columns of any pandas type and any mark of a missing value."""

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        for name, cells in X.items():
            if not isinstance(cells.dtype, pd.StringDtype):
                check_sortable(f"Column {name}", cells)
        return super().fit(_as_objects(X))

    def transform(self, X: pd.DataFrame) -> np.ndarray:
        return super().transform(_as_objects(X))


def _as_objects(X: pd.DataFrame) -> pd.DataFrame:
    """With NaN for pandas' own NA and NaT, which scikit-learn cannot sort."""
    objects = X.astype(object)
    for name in X.columns[X.isna().any()]:
        cells = [np.nan if cell is pd.NA or cell is pd.NaT else cell for cell in objects[name]]
        objects[name] = pd.Series(cells, X.index, dtype=object)
    return objects


def numeric_columns(X: pd.DataFrame, group: Hashable) -> list[Hashable]:
    return [name for name in X.select_dtypes(["number", "bool"]) if _is_feature(name, group)]


def categorical_columns(X: pd.DataFrame, group: Hashable) -> list[Hashable]:
    numeric = numeric_columns(X, group)
    return [name for name in X if name not in numeric and _is_feature(name, group)]


def _is_feature(name: Hashable, group: Hashable) -> bool:
    return name != group and not str(name).startswith(OF_GROUP)


def encoded_width(X: pd.DataFrame, group: Hashable) -> int:
    sizes = X[categorical_columns(X, group)].nunique().clip(upper=MAX_CATEGORIES)
    return len(numeric_columns(X, group)) + int(sizes.sum()) + X[group].nunique()


def encoder(
    X: pd.DataFrame, group: Hashable, *, blind: bool = False, scaler: TransformerMixin | None = None
) -> ColumnTransformer:
    """An unfitted encoder with dense output: `numbers`, then `categories`, then the `group`.

    Numbers are standardised, with the median for a missing one. All else is one-hot.
    """
    numeric, other = numeric_columns(X, group), categorical_columns(X, group)
    numbers = make_pipeline(
        SimpleImputer(strategy="median", keep_empty_features=True), scaler or StandardScaler()
    )
    crowded = any(X[name].nunique(dropna=False) > MAX_CATEGORIES for name in other)
    categories = OneHot(
        handle_unknown="infrequent_if_exist",
        max_categories=MAX_CATEGORIES if crowded else None,  # a cap makes it count, which is slow
        sparse_output=False,
    )
    parts = [("numbers", numbers, numeric), ("categories", categories, other)]
    if not blind:
        parts.append(("group", OneHot(sparse_output=False), [group]))
    return ColumnTransformer(parts).set_output(transform="default")


def pooled_categories(X: pd.DataFrame, group: Hashable) -> list[str]:
    """A sentence for each feature whose rarer categories the encoder does not tell apart."""
    sentences = []
    for name in categorical_columns(X, group):
        counts = X[name].value_counts(dropna=False)
        counts = counts[counts > 0]
        if len(counts) > MAX_CATEGORIES:
            rare = counts.iloc[MAX_CATEGORIES - 1 :]
            sentences.append(
                f"Feature {name} has {len(counts):,} categories, so the {len(rare):,} rarest "
                f"({rare.sum():,} of {len(X):,} rows) count as one."
            )
    return sentences


def filled_numbers(X: pd.DataFrame, group: Hashable) -> list[str]:
    """A sentence on the numbers that the encoder fills in, if there are any."""
    missing = X[numeric_columns(X, group)].isna().sum()
    found = [f"{name} ({count:,} of {len(X):,} rows)" for name, count in missing.items() if count]
    if not found:
        return []
    return [f"Models take the training median for a missing number in: {listed(found)}."]


def known_categories(X: pd.DataFrame, group: Hashable) -> dict[Any, pd.Index]:
    """The categories of each feature that has a column for each. Warns of what a fit leaves out."""
    for sentence in pooled_categories(X, group):
        warn_caller(TableWarning(sentence))
    for name in X.columns[X.isna().all()]:
        warn_caller(FitWarning(f"Feature {name} is left out: no training row has a value for it."))
    names = categorical_columns(X, group)
    levels = {name: pd.Index(X[name].dropna().unique(), dtype=object) for name in names}
    return {name: found for name, found in levels.items() if 0 < len(found) <= MAX_CATEGORIES}


def warn_of_new_categories(X: pd.DataFrame, known: dict[Any, pd.Index]) -> None:
    for name, levels in known.items():
        if count := (X[name].notna() & ~X[name].isin(levels)).sum():
            sentence = f"Feature {name} is left out for rows whose category no training row has."
            warn_caller(FitWarning(sentence, f"That is {count:,} of {len(X):,} rows."))
