"""From raw columns to numbers. Encoders are part of a model, so they see training rows only."""

from collections.abc import Hashable

import pandas as pd
from sklearn.base import TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

MAX_CATEGORIES = 50  # of one feature; the rarer ones share a column
MAX_CELLS = 500_000_000  # rows times encoded columns


def numeric_columns(X: pd.DataFrame, group: Hashable) -> list[Hashable]:
    return [name for name in X.select_dtypes(["number", "bool"]) if name != group]


def encoded_width(X: pd.DataFrame, group: Hashable) -> int:
    numeric = numeric_columns(X, group)
    sizes = X.drop(columns=[*numeric, group]).nunique().clip(upper=MAX_CATEGORIES)
    return len(numeric) + int(sizes.sum()) + X[group].nunique()


def encoder(
    X: pd.DataFrame, group: Hashable, *, blind: bool = False, scaler: TransformerMixin | None = None
) -> ColumnTransformer:
    """An unfitted encoder with dense output: `numbers`, then `categories`, then the `group`.

    Numbers are standardised, with the median for a missing one. All else is one-hot.
    """
    numeric = numeric_columns(X, group)
    other = [name for name in X if name not in (*numeric, group)]
    numbers = make_pipeline(
        SimpleImputer(strategy="median", keep_empty_features=True), scaler or StandardScaler()
    )
    crowded = any(X[name].nunique(dropna=False) > MAX_CATEGORIES for name in other)
    categories = OneHotEncoder(
        handle_unknown="infrequent_if_exist",
        max_categories=MAX_CATEGORIES if crowded else None,  # a cap makes it count, which is slow
        sparse_output=False,
    )
    parts = [("numbers", numbers, numeric), ("categories", categories, other)]
    if not blind:
        parts.append(("group", OneHotEncoder(sparse_output=False), [group]))
    return ColumnTransformer(parts).set_output(transform="default")
