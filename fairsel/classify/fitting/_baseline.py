"""The base model with the group as a feature, and without it."""

from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify.fitting._fairlearn import is_fairlearns
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._models import base_model, decisions_of, final_estimator
from fairsel.classify.fitting._own_columns import table_step


class Baseline(Mitigation):
    """Any scikit-learn classifier on the encoded rows, the group included.

    A model that picks or encodes columns itself, as with a `ColumnTransformer`, gets `X` as it is.
    A model whose methods take `sensitive_features` is given the group's column.

    Parameters
    ----------
    model : scikit-learn classifier, optional
        The base model, a logistic regression by default. A copy is fitted.
    group : str or int
        The name or position of the group's column in `X`.
    random_state : int, optional
        The seed of all that is random in the fit, unless the base model has its own.

    Attributes
    ----------
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.
    pipeline_ : Pipeline
        The fitted encoder and base model.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fmfmfm")})
    >>> Baseline(group="sex").fit(X, [0, 0, 0, 1, 1, 1]).predict(X).tolist()
    [0, 0, 0, 1, 1, 1]
    """

    _takes_weights = True

    def __init__(
        self, model: Any = None, *, group: str | int | None = None, random_state: int | None = None
    ) -> None:
        self.model = model
        self.group = group
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        model = final_estimator(base_model(self.model, self.random_state))
        if is_fairlearns(model, "ThresholdOptimizer"):
            self._need_labels(rows, 1)

    def _fit(self, rows: Rows) -> None:
        self.pipeline_ = self._fit_pipeline(self.model, rows)

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return self._base_scores(self.pipeline_, X)

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        return decisions_of(self.pipeline_, X, X[self.group_].to_numpy(), self.random_state)


class Blind(Baseline):
    """The base model without the group as a feature.

    Any gap that remains comes from other features that go with the group.

    Parameters
    ----------
    model, group, random_state
        As for `Baseline`.

    Attributes
    ----------
    classes_, groups_, pipeline_
        As for `Baseline`.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
    >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
    >>> model.predict(X.assign(sex="f")).tolist()
    [0, 0, 0, 1, 1, 1]
    """

    def _check(self, rows: Rows) -> None:
        super()._check(rows)
        self._need_a_feature(rows)
        table_step(self.model, self.group_, blind=True)

    def _fit(self, rows: Rows) -> None:
        self.pipeline_ = self._fit_pipeline(self.model, rows, blind=True)
