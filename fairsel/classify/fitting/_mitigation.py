"""What every method shares: how it learns the group, checks its input and holds a base model."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data

from fairsel.classify._data import Dataset, Split, rank_within
from fairsel.classify.fitting import _encode as encoding, _own_columns as own_columns
from fairsel.classify.fitting._inputs import (
    as_labels,
    as_table,
    as_weights,
    check_cells,
    check_seed,
    factorize,
)
from fairsel.classify.fitting._models import (
    base_model,
    fit_model,
    need_weights,
    scores_of,
)
from fairsel.core import MAX_GROUPS, InputError, Outcome, UnfitError, listed, one_of, whole


class TooFewLabels(UnfitError):
    """Some groups have too few rows of a label. A run rewords it in the table's own labels."""

    least: int
    needed: Sequence[int]  # positions of the labels
    cells: dict[Any, np.ndarray]  # each group's count of each label

    @classmethod
    def of(
        cls, least: int, needed: Sequence[int], cells: dict[Any, np.ndarray], labels: Any, rows: str
    ) -> Self:
        short = listed(
            f"group {group} has label {labels[y]} in {counts[y]:,} of its {counts.sum():,} {rows}"
            for group, counts in cells.items()
            for y in needed
            if counts[y] < least
        )
        which = "each label" if len(needed) > 1 else f"label {labels[needed[0]]}"
        error = cls(f"it needs {least} or more training rows of {which} in each group, but {short}")
        error.least, error.needed, error.cells = least, needed, cells
        return error

    def reworded(self, labels: Sequence[str], rows: str) -> Self:
        return self.of(self.least, self.needed, self.cells, labels, rows)


class Rows(NamedTuple):
    """Training rows that have been checked."""

    X: pd.DataFrame  # raw, with the group in the column `group_`
    y: np.ndarray  # positions in `classes_`
    groups: np.ndarray  # positions in `groups_`
    weights: np.ndarray | None = None

    def take(self, rows: np.ndarray) -> "Rows":
        weights = None if self.weights is None else self.weights[rows]
        return Rows(self.X.iloc[rows], self.y[rows], self.groups[rows], weights)

    def cells(self, k: int, weights: np.ndarray | None = None) -> np.ndarray:
        """The number of rows with each of `k` groups and each label, or the sum of `weights`."""
        return np.bincount(2 * self.groups + self.y, weights, minlength=2 * k).reshape(k, 2)

    def hold_out(self, size: float, seed: int | None) -> tuple["Rows", "Rows"]:
        """Rows to fit on and rows to tune on. Both get each group and label that occurs twice."""
        order = check_random_state(seed).permutation(len(self.y))
        cells = (2 * self.groups + self.y)[order]
        counts = np.bincount(cells)
        quota = np.minimum(np.ceil(size * counts), counts - 1)
        held = rank_within(cells) < quota[cells]
        return self.take(order[~held]), self.take(order[held])


class Mitigation(ClassifierMixin, BaseEstimator):
    """A binary classifier of raw rows, one column of which is the group.

    `group` is that column's name or position. A subclass lists its parameters in `__init__`, as
    scikit-learn asks, and writes `_fit` and `_score`.
    """

    group: str | int | None
    random_state: int | None
    _learns_encoding: ClassVar[bool] = True  # from the training rows, with its own encoder
    _takes_weights: ClassVar[bool] = False  # in every step of its fit
    _make_generator: ClassVar[Any] = staticmethod(check_random_state)  # from `random_state`

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit the method to labelled rows.

        Parameters
        ----------
        X : DataFrame or array-like
            Raw rows of numbers or text, the group's column among them. Features may be missing.
        y : array-like
            One of two labels for each row.
        sample_weight : array-like, optional
            Each row's weight. `Baseline`, `Blind`, `Reweighing` and `Consistent` take it if their
            base model does. The others refuse it.

        Returns
        -------
        self
            The fitted estimator.

        Raises
        ------
        InputError
            If the rows or a parameter cannot be used.

        Examples
        --------
        >>> from fairsel.classify import Baseline
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Baseline(group="sex").fit(X, ["no", "no", "no", "yes", "yes", "yes"])
        >>> model.groups_.tolist()
        ['f', 'm']
        """
        rows = self._training_rows(X, y, sample_weight)
        learns = self._learns_encoding and not self._reads_table()
        self._categories = encoding.known_categories(rows.X, self.group_) if learns else {}
        self._fit(rows)
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        """Score each row.

        Parameters
        ----------
        X : DataFrame or array-like
            Raw rows, with the columns that `fit` was given.

        Returns
        -------
        ndarray of shape (rows, 2)
            The score in [0, 1] of each label in `classes_`.

        Examples
        --------
        >>> from fairsel.classify import Baseline
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Baseline(group="sex").fit(X, ["no", "no", "no", "yes", "yes", "yes"])
        >>> model.predict_proba(X).shape
        (6, 2)
        """
        scores = self._score(self._checked_table(X))
        return np.column_stack([1 - scores, scores])

    def predict(self, X: Any) -> np.ndarray:
        """Decide each row.

        Parameters
        ----------
        X : DataFrame or array-like
            Raw rows, with the columns that `fit` was given.

        Returns
        -------
        ndarray
            One of `classes_` for each row.

        Examples
        --------
        >>> from fairsel.classify import Baseline
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Baseline(group="sex").fit(X, ["no", "no", "no", "yes", "yes", "yes"])
        >>> model.predict(X).tolist()
        ['no', 'no', 'no', 'yes', 'yes', 'yes']
        """
        decisions = self._decide(self._checked_table(X))
        if not np.isin(decisions, (0, 1)).all():
            raise InputError("The base model's predict must give 0 or 1 for each row.")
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

    def _left_out(self, data: Dataset) -> list[str]:
        """What this method's encoding loses of a table, for a sweep to say before it starts."""
        if self._reads_table():
            return []
        X, group = data.X, data.group
        return encoding.pooled_categories(X, group) + encoding.filled_numbers(X, group)

    def _reads_table(self) -> bool:
        """Whether a base model gets the table's own rows, which we then do not encode."""
        given = self.get_params(deep=False).get("model")
        return any(
            map(own_columns.reads_table, given if isinstance(given, list | tuple) else [given])
        )

    def _training_rows(self, X: Any, y: Any, weights: Any = None) -> Rows:
        """Check the rows and the parameters, and remember the columns, labels and groups."""
        check_seed(getattr(self, "random_state", None), self._make_generator)
        X, y = as_table(X), as_labels(y)
        self._match_columns(X, reset=True)
        if len(X) != len(y):
            raise InputError(f"X has {len(X):,} rows, but y has {len(y):,}.")
        self.columns_ = [str(name) for name in X.columns]
        self.group_ = _group_column(self.group, self.columns_)
        X = X.set_axis(self.columns_, axis=1)
        self._numeric = encoding.numeric_columns(X, self.group_)
        self._check_cells(X)
        labels, self.classes_ = factorize("label", y)
        if len(self.classes_) != 2:
            raise InputError(
                f"Labels must be binary, but the training rows have {len(self.classes_):,}: "
                f"{listed(self.classes_)}."
            )
        groups, self.groups_ = factorize("group label", X[self.group_])
        whole("The number of groups", len(self.groups_), 1, MAX_GROUPS)
        if weights is not None:
            if not self._takes_weights:
                raise UnfitError(f"{type(self).__name__} cannot fit to weighted rows")
            need_weights(base_model(self.get_params()["model"], self.random_state))
            weights = as_weights("sample_weight", weights, len(y))
        rows = Rows(X, labels, groups, weights)
        self._check(rows)
        return rows

    def _checked_table(self, X: Any) -> pd.DataFrame:
        """Rows to predict, checked against the training rows and named like them."""
        check_is_fitted(self)
        X = as_table(X)
        self._match_columns(X, reset=False)
        X = X.set_axis(self.columns_, axis=1)
        self._groups(X)
        self._check_cells(X)
        encoding.warn_of_new_categories(X, self._categories)
        return X

    def _match_columns(self, X: pd.DataFrame, *, reset: bool) -> None:
        try:
            validate_data(self, X, skip_check_array=True, reset=reset)
        except (TypeError, ValueError) as error:
            raise InputError(" ".join(str(error).split())) from None

    def _check_cells(self, X: pd.DataFrame) -> None:
        check_cells(X, self._numeric)

    def _groups(self, X: pd.DataFrame) -> np.ndarray:
        """Each row's position in `groups_`."""
        codes, found = factorize("group label", X[self.group_])
        known = pd.Index(self.groups_).get_indexer(found)
        if (known < 0).any():
            unknown = listed(found[known < 0])
            raise InputError(f"No training row was in group {unknown}.")
        return known[codes]

    def _need_a_feature(self, rows: Rows) -> None:
        if rows.X.shape[1] < 2:
            raise UnfitError(
                f"it needs a feature other than the group, and {self.group_} is the only column"
            )

    def _need_labels(self, rows: Rows, least: int, needed: Sequence[int] = (0, 1)) -> None:
        """Refuse unless each group has at least `least` rows of each `needed` label."""
        cells = rows.cells(len(self.groups_))
        if (cells[:, list(needed)] < least).any():
            by_group = dict(zip(self.groups_, cells, strict=True))
            raise TooFewLabels.of(least, needed, by_group, self.classes_, "rows")

    def _fit_pipeline(self, model: Any, rows: Rows, *, blind: bool = False) -> Pipeline:
        """Our encoder, unless it reads the table itself, and a seeded copy of `model`, fitted."""
        if own_columns.reads_table(model):
            encode = own_columns.table_step(model, self.group_, blind)
        else:
            encode = encoding.encoder(rows.X, self.group_, blind=blind)
        pipeline = Pipeline([("encode", encode), ("model", base_model(model, self.random_state))])
        return fit_model(pipeline, rows.X, rows.y, rows.X[self.group_].to_numpy(), rows.weights)

    def _base_scores(self, pipeline: Pipeline, X: pd.DataFrame) -> np.ndarray:
        return scores_of(pipeline, X, X[self.group_].to_numpy(), self.random_state)


def _group_column(group: str | int | None, columns: list[str]) -> str:
    if group is None:
        raise InputError("Give group=, the name or position of the group's column in X.")
    if isinstance(group, str):
        return one_of("group column", group, columns)
    return columns[whole("The group's position", group, -len(columns), len(columns) - 1)]
