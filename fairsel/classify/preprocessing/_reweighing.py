"""Weights that make the label independent of the group."""

import numpy as np

from fairsel.classify.fitting._baseline import Baseline
from fairsel.classify.fitting._mitigation import Rows
from fairsel.classify.fitting._models import base_model, need_weights
from fairsel.core import UnfitError


class Reweighing(Baseline):
    """Weights the rows so that the label is independent of the group.

    A row of group a and label y weighs P(A = a) P(Y = y) / P(A = a, Y = y). From Kamiran and
    Calders, "Data preprocessing techniques for classification without discrimination" (2012).

    Parameters
    ----------
    model : scikit-learn classifier, optional
        The base model, which must take `sample_weight`. A logistic regression by default.
    group, random_state
        As for `Baseline`.

    Attributes
    ----------
    weights_ : ndarray of shape (groups, 2)
        The weight of a row of each group and label.
    classes_, groups_, pipeline_
        As for `Baseline`.

    Examples
    --------
    >>> import pandas as pd
    >>> X = pd.DataFrame({"years": range(8), "sex": list("ffffmmmm")})
    >>> Reweighing(group="sex").fit(X, [0, 0, 0, 1, 0, 1, 1, 1]).weights_.round(2).tolist()
    [[0.67, 2.0], [2.0, 0.67]]
    """

    def _check(self, rows: Rows) -> None:
        need_weights(base_model(self.model, self.random_state))
        self._need_labels(rows, 1)

    def _fit(self, rows: Rows) -> None:
        given = np.ones(len(rows.y)) if rows.weights is None else rows.weights
        cells = rows.cells(len(self.groups_), given)
        if not cells.all():
            raise UnfitError("it needs some weight on each label in each group")
        self.weights_ = np.outer(cells.sum(axis=1), cells.sum(axis=0)) / (cells * cells.sum())
        weights = given * self.weights_[rows.groups, rows.y]
        self.pipeline_ = self._fit_pipeline(self.model, rows._replace(weights=weights))
