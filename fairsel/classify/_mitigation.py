"""What every method shares: how it learns the group, checks its input and holds a base model."""

from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data

from fairsel import _checks as checks
from fairsel._family import Outcome
from fairsel.classify._data import Split
from fairsel.classify._encode import encoder


class Rows(NamedTuple):
    """Training rows that have been checked."""

    X: pd.DataFrame  # raw, with the group in the column `group_`
    y: np.ndarray  # positions in `classes_`
    groups: np.ndarray  # positions in `groups_`

    def take(self, rows: np.ndarray) -> "Rows":
        return Rows(self.X.iloc[rows], self.y[rows], self.groups[rows])

    def cells(self, k: int) -> np.ndarray:
        """The number of rows with each group and label."""
        return np.bincount(2 * self.groups + self.y, minlength=2 * k).reshape(k, 2)

    def hold_out(self, size: float, seed: int | None) -> tuple["Rows", "Rows"]:
        """Rows to fit on and rows to tune on. Both get each group and label that occurs twice."""
        order = check_random_state(seed).permutation(len(self.y))
        cells = (2 * self.groups + self.y)[order]
        counts = np.bincount(cells)
        quota = np.minimum(np.ceil(size * counts), counts - 1)
        held = pd.Series(cells).groupby(cells).cumcount().to_numpy() < quota[cells]
        return self.take(order[~held]), self.take(order[held])


class Mitigation(ClassifierMixin, BaseEstimator):
    """A binary classifier of raw rows, one column of which is the group.

    `group` is that column's name or position. A subclass lists its parameters in `__init__`, as
    scikit-learn asks, and writes `_fit` and `_score`.
    """

    group: str | int | None
    random_state: int | None

    def fit(self, X: Any, y: Any) -> Self:
        self._fit(self._rows(X, y))
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        scores = self._score(self._frame(X))
        return np.column_stack([1 - scores, scores])

    def predict(self, X: Any) -> np.ndarray:
        decisions = self._decide(self._frame(X))
        return self.classes_[decisions.astype(int)]

    def _check(self, rows: Rows) -> None:
        """Refuse bad parameters. Runs before each fit, and on all rows before a sweep starts."""

    def _fit(self, rows: Rows) -> None:
        raise NotImplementedError

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        """A score in [0, 1] for the label `classes_[1]`."""
        raise NotImplementedError

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        return self._score(X) > 0.5

    def _findings(self, split: Split) -> Outcome:
        """Metrics and details that this fitted method adds to its run."""
        return Outcome([])

    def _rows(self, X: Any, y: Any) -> Rows:
        X, y = _as_frame(X), np.asarray(y).ravel()
        validate_data(self, X, skip_check_array=True)
        if len(X) != len(y):
            raise checks.InputError(f"X has {len(X):,} rows, but y has {len(y):,}.")
        self.columns_ = list(X.columns.map(str))
        self.group_ = _group_column(self.group, self.columns_)
        X = X.set_axis(self.columns_, axis=1)
        labels, self.classes_ = factorize("label", y)
        if len(self.classes_) != 2:
            raise checks.InputError(
                f"Labels must be binary, but the training rows have {len(self.classes_):,}: "
                f"{checks.listed(self.classes_)}."
            )
        groups, self.groups_ = factorize("group label", X[self.group_])
        checks.whole("The number of groups", len(self.groups_), 1, checks.MAX_GROUPS)
        rows = Rows(X, labels, groups)
        self._check(rows)
        return rows

    def _frame(self, X: Any) -> pd.DataFrame:
        check_is_fitted(self)
        X = _as_frame(X)
        validate_data(self, X, skip_check_array=True, reset=False)
        X = X.set_axis(self.columns_, axis=1)
        self._groups(X)
        return X

    def _groups(self, X: pd.DataFrame) -> np.ndarray:
        """Each row's position in `groups_`."""
        codes, found = factorize("group label", X[self.group_])
        known = pd.Index(self.groups_).get_indexer(found)
        if (known < 0).any():
            raise checks.InputError(
                f"No training row was in group {checks.listed(found[known < 0])}."
            )
        return known[codes]

    def _need_a_feature(self, rows: Rows) -> None:
        if rows.X.shape[1] < 2:
            raise checks.UnfitError("it needs a feature other than the group")

    def _need_both_labels(self, rows: Rows, least: int) -> None:
        if len(short := np.argwhere(rows.cells(len(self.groups_)) < least)):
            found = checks.listed(
                f"label {self.classes_[y]} in {self.groups_[j]}" for j, y in short
            )
            raise checks.UnfitError(
                f"it needs {least} or more training rows of each label in each group, and has too "
                f"few of {found}"
            )

    def _pipeline(self, model: Any, X: pd.DataFrame, *, blind: bool = False) -> Pipeline:
        """The encoder and a seeded copy of `model`, both unfitted."""
        steps = [("encode", encoder(X, self.group_, blind=blind))]
        return Pipeline([*steps, ("model", base_model(model, self.random_state))])


def base_model(model: Any, seed: int | None) -> Any:
    """An unfitted copy of `model`, by default a logistic regression, with any unset seed set."""
    if model is None:
        return LogisticRegression(max_iter=1000)
    if not is_estimator(model):
        raise checks.InputError(f"model must be a scikit-learn classifier, not {model!r}.")
    if hasattr(model, "_parameter_constraints"):
        try:
            model._validate_params()
        except ValueError as error:
            raise checks.InputError(str(error)) from None
    params = model.get_params()
    seeds = [name for name in params if name.rpartition("__")[2] == "random_state"]
    return clone(model).set_params(**{name: seed for name in seeds if params[name] is None})


def is_estimator(model: Any) -> bool:
    methods = ("fit", "predict", "get_params")
    return all(hasattr(type(model), m) for m in methods) and not isinstance(model, RegressorMixin)


def scores_of(model: Any, X: Any) -> np.ndarray:
    """Any fitted classifier's score in [0, 1] for its second class."""
    if hasattr(model, "predict_proba"):
        return np.asarray(model.predict_proba(X))[:, 1]
    if hasattr(model, "decision_function"):
        return expit(model.decision_function(X))
    return np.asarray(model.predict(X), dtype=float)


def factorize(what: str, values: Any) -> tuple[np.ndarray, np.ndarray]:
    """Each value's position among the sorted distinct ones, and those. None may be missing."""
    codes, distinct = pd.factorize(pd.Series(values), sort=True)
    if (missing := np.flatnonzero(codes < 0)).size:
        raise checks.InputError(
            f"The {what} is missing in {len(missing):,} of {len(codes):,} rows, "
            f"first at position {missing[0]}."
        )
    return codes, np.asarray(distinct)


def position(what: str, value: Any, choices: Any) -> int:
    """Where `value` is among `choices`. A number matches its text, since configs blur the two."""
    for j, choice in enumerate(choices):
        if value == choice or str(value) == str(choice):
            return j
    raise checks.InputError(
        f"The {what} {value!r} never occurs. {checks.suggest(value, list(map(str, choices)))}"
    )


def _as_frame(X: Any) -> pd.DataFrame:
    return X if isinstance(X, pd.DataFrame) else pd.DataFrame(X).infer_objects()


def _group_column(group: str | int | None, columns: list[str]) -> str:
    if group is None:
        raise checks.InputError("Give group=, the name or position of the group's column in X.")
    if isinstance(group, str):
        return checks.one_of("group column", group, columns)
    return columns[checks.whole("The group's position", group, -len(columns), len(columns) - 1)]
