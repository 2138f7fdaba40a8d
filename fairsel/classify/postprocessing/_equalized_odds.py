"""Randomised thresholds for each group, found by Fairlearn."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from fairsel.classify.fitting._fairlearn import chances
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._models import base_model
from fairsel.core import number, positive


class _Scores(BaseEstimator):
    """Hands Fairlearn a column of scores, so that it need not read raw rows."""

    def fit(self, X: Any = None, y: Any = None) -> Self:
        self.fitted_ = True
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return X[:, 0]


class EqualizedOdds(Mitigation):
    """Gives all groups the same true and false positive rates on held-out training rows.

    From Hardt, Price and Srebro, "Equality of Opportunity in Supervised Learning" (2016).
    `predict_proba` is the chance of each decision. With a seed, the draw that `predict` makes for a
    row depends on its position alone, so leave `random_state=None` to decide rows one by one.

    Parameters
    ----------
    model, group
        As for `Baseline`.
    tuning_size : float, default 0.3
        The part of the training rows that is held out for tuning.
    random_state : int, optional
        The seed of the held-out rows, of the base model and of the draws that `predict` makes.

    Attributes
    ----------
    optimizer_ : fairlearn.postprocessing.ThresholdOptimizer
        The thresholds of each group.
    classes_, groups_, pipeline_
        As for `Baseline`.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 8, 9] * 6, "sex": list("ffffmmmm") * 3})
    >>> model = EqualizedOdds(group="sex", random_state=0).fit(X, [0, 0, 1, 1] * 6)
    >>> model.predict(X[:8]).tolist()
    [0, 0, 1, 1, 0, 0, 1, 1]
    """

    def __init__(
        self,
        model: Any = None,
        *,
        tuning_size: float = 0.3,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        self.model = model
        self.tuning_size = tuning_size
        self.group = group
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        base_model(self.model, self.random_state)
        positive("tuning_size", self.tuning_size, 0.95)
        self._need_labels(rows, 2)

    def _fit(self, rows: Rows) -> None:
        from fairlearn.postprocessing import ThresholdOptimizer

        fitting, tuning = rows.hold_out(self.tuning_size, self.random_state)
        self.pipeline_ = self._fit_pipeline(self.model, fitting)
        optimizer = ThresholdOptimizer(estimator=_Scores().fit(), prefit=True, **self._constraint())
        self.optimizer_ = optimizer.fit(y=tuning.y, **self._inputs(tuning.X))

    def _constraint(self) -> dict[str, Any]:
        return {"constraints": "equalized_odds"}

    def _inputs(self, X: pd.DataFrame) -> dict[str, np.ndarray]:
        scores = self._base_scores(self.pipeline_, X)
        return {"X": scores[:, None], "sensitive_features": self._groups(X)}

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        scores = self._base_scores(self.pipeline_, X)
        return chances(self.optimizer_, scores[:, None], self._groups(X))

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        return self.optimizer_.predict(**self._inputs(X), random_state=self.random_state)


class EqualOpportunity(EqualizedOdds):
    """Keeps the groups' true positive rates within `epsilon` on held-out training rows.

    From Hardt, Price and Srebro (2016). See `EqualizedOdds` for how decisions are drawn.

    Parameters
    ----------
    model, tuning_size, group, random_state
        As for `EqualizedOdds`.
    epsilon : float, default 0.0
        The largest difference allowed between two groups' true positive rates.

    Attributes
    ----------
    optimizer_, classes_, groups_, pipeline_
        As for `EqualizedOdds`.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 8, 9] * 6, "sex": list("ffffmmmm") * 3})
    >>> model = EqualOpportunity(group="sex", random_state=0).fit(X, [0, 0, 1, 1] * 6)
    >>> model.predict(X[:8]).tolist()
    [0, 0, 1, 1, 0, 0, 1, 1]
    """

    def __init__(
        self,
        model: Any = None,
        *,
        epsilon: float = 0.0,
        tuning_size: float = 0.3,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        super().__init__(model, tuning_size=tuning_size, group=group, random_state=random_state)
        self.epsilon = epsilon

    def _check(self, rows: Rows) -> None:
        number("epsilon", self.epsilon, 0, 1)
        super()._check(rows)

    def _constraint(self) -> dict[str, Any]:
        return {"constraints": "true_positive_rate_parity", "tol": self.epsilon or None}
