"""The fitted model of a run, as a user takes it away."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from pandas.util import hash_array, hash_pandas_object

from fairsel.classify._data import Split, rank_within
from fairsel.classify.datasets._reading import reader_of
from fairsel.classify.fitting import _fairlearn, _models as models
from fairsel.classify.fitting._baseline import Baseline
from fairsel.classify.fitting._own_columns import OF_GROUP
from fairsel.classify.fitting._warnings import FitWarning
from fairsel.classify.postprocessing._equalized_odds import EqualizedOdds
from fairsel.core import InputError, counted, warn_caller


class Model:
    """A fitted classifier of rows as they are in the dataset's table.

    Attributes
    ----------
    classes_ : ndarray
        The two decisions, as the table writes its labels. A built-in dataset has 0 and 1.
    test_rows : ndarray
        The positions in the table of the rows that were measured, in the order they were decided.
    estimator : estimator
        The fitted method. It takes cleaned rows, and decides 0 or 1.
    """

    def __init__(self, fitted: Any, split: Split, decisions: np.ndarray, seed: int) -> None:
        train, test = split.train, split.test
        self.estimator = fitted.model if isinstance(fitted, models.WithGroups) else fitted
        self.classes_, self.test_rows = np.array(train.classes), test.positions
        self._fitted, self._read, self._seed = fitted, reader_of(train), seed
        self._group, self._set_aside = train.group, list(train.set_aside)
        self._largest, self._dtypes = train.names[train.sizes.argmax()], train.X.dtypes
        X = test.inputs_for(train)
        of_group = [x for x in train.X if x == self._group or str(x).startswith(OF_GROUP)]
        self._stand_in = {name: train.X[name].mode().iloc[0] for name in of_group}
        self._reads_group = any(map(self._tells_groups_apart, (X, train.X)))
        self._drawn: pd.Series | None = None  # the decisions that chance has made, by row
        if _is_randomised(self.estimator):
            chances = models.scores_of(fitted, X)
            self._drawn = pd.Series(decisions, self._keys(X))[(chances > 0) & (chances < 1)]

    def __repr__(self) -> str:
        return f"Model({self.estimator!r})"

    def predict(self, rows: pd.DataFrame) -> np.ndarray:
        """One of `classes_` for each row. Columns that are not features are ignored."""
        return self.classes_[self._decide(self._inputs(rows))]

    def predict_proba(self, rows: pd.DataFrame) -> np.ndarray:
        """Each row's score in [0, 1] for each of `classes_`."""
        scores = models.scores_of(self._fitted, self._inputs(rows))
        return np.column_stack([1 - scores, scores])

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        """A draw belongs to a row and not to its place, or all lone rows would get the same one."""
        if self._drawn is None:
            return np.asarray(self._fitted.predict(X)).astype(int)
        keys = self._keys(X)
        decisions = (keys / 2**64 < models.scores_of(self._fitted, X)).astype(int)
        at = self._drawn.index.get_indexer(keys)
        decisions[at >= 0] = self._drawn.to_numpy()[at[at >= 0]]
        return decisions

    def _tells_groups_apart(self, X: pd.DataFrame) -> bool:
        """Whether any score or decision changes if all of these rows are put in one group."""
        alike = X.assign(**self._stand_in)
        asks = partial(models.scores_of, self._fitted), self._fitted.predict
        return not all(np.allclose(ask(X), ask(alike), rtol=0, atol=1e-12) for ask in asks)

    def _keys(self, X: pd.DataFrame) -> np.ndarray:
        """A hash of the seed, each row's cells and the number of equal rows before it."""
        X = X if self._reads_group else X.assign(**self._stand_in)
        # In single precision, since two readers of one file can differ in a number's last bit.
        rounded = X.astype(dict.fromkeys(self._dtypes.index[self._dtypes.map(_is_number)], "f4"))
        cells = hash_pandas_object(rounded, index=False).to_numpy()
        salted = hash_array(cells + np.uint64(self._seed))
        return hash_array(salted + rank_within(cells).astype(np.uint64))

    def _inputs(self, rows: pd.DataFrame) -> pd.DataFrame:
        if not isinstance(rows, pd.DataFrame):
            raise InputError(
                f"The model takes a DataFrame with the table's columns, not {type(rows).__name__}."
            )
        X, group_columns = self._read(rows, grouped=self._reads_group)
        if not self._reads_group:
            return X.assign(**self._stand_in)[self._dtypes.index]
        if group_columns is not None:
            X = X.join(group_columns.add_prefix(OF_GROUP))
        groups = X[self._group]
        if lacking := int(groups.isna().sum()):
            sentence = f"A row with no {self._group} is decided as if it were {self._largest}."
            warn_caller(FitWarning(sentence, f"That is {counted(lacking, 'row')}."))
        X[self._group] = groups.mask(groups.isna() | groups.isin(self._set_aside), self._largest)
        if not self._dtypes.index.isin(X.columns).all():
            raise InputError(f"The model needs {self._group} as a number, and not as its range.")
        return X[self._dtypes.index]


def _is_number(dtype: Any) -> bool:
    return pd.api.types.is_numeric_dtype(dtype)


def _is_randomised(model: Any) -> bool:
    """Whether its score for a row is the chance with which it draws a decision of 1."""
    last = models.final_estimator(model)
    if isinstance(last, Baseline):
        return _is_randomised(last.model)
    return isinstance(last, EqualizedOdds) or _fairlearn.is_randomised(last)
