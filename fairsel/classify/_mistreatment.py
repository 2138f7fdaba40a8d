"""Logistic regression without disparate mistreatment."""

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from fairsel import _checks as checks
from fairsel._family import Metric, Outcome
from fairsel.classify._constrained import Problem
from fairsel.classify._data import Split
from fairsel.classify._encode import encoder
from fairsel.classify._mitigation import Mitigation, Rows

_LABELS = {  # for each rate that is bounded, the labels of the rows that it is taken over
    "fpr": [[0]],
    "fnr": [[1]],
    "both": [[0], [1]],
    "error": [[0, 1]],
}


class Mistreatment(Mitigation):
    """Minimises logistic loss while the groups' error rates differ by at most `epsilon`.

    From Zafar, Valera, Gomez Rodriguez and Gummadi, "Fairness Beyond Disparate Treatment and
    Disparate Impact" (2017). `rates` is `fpr`, `fnr`, `both` or `error`. They bound a covariance
    in place of the gap. Here the bound is on the gap itself, on the training rows (`gap_`), and
    `fit` raises `InputError` if it finds no model that meets it. `C` is as in scikit-learn.

    >>> rng = np.random.default_rng(0)
    >>> X = pd.DataFrame({"skill": rng.normal(size=1000), "sex": ["f", "m"] * 500})
    >>> y = X["skill"] + (X["sex"] == "m") + rng.normal(size=1000) > 0.5
    >>> Mistreatment(group="sex", epsilon=0.05).fit(X, y).gap_ <= 0.05
    True
    """

    def __init__(
        self,
        *,
        rates: str = "both",
        epsilon: float = 0.1,
        C: float = 1.0,
        group: str | int | None = None,
    ) -> None:
        self.rates = rates
        self.epsilon = epsilon
        self.C = C
        self.group = group

    def _check(self, rows: Rows) -> None:
        checks.positive("epsilon", self.epsilon, 1)
        checks.positive("C", self.C)
        if checks.one_of("rates", self.rates, _LABELS) != "error":
            self._need_both_labels(rows, 1)

    def _fit(self, rows: Rows) -> None:
        self.encoder_ = encoder(rows.X, self.group_)
        X = self.encoder_.fit_transform(rows.X)
        plain = LogisticRegression(C=self.C, max_iter=1000).fit(X, rows.y)
        members = [np.isin(rows.y, labels) for labels in _LABELS[self.rates]]
        problem = Problem(np.c_[X, np.ones(len(X))], rows.y, rows.groups, members, self.C)
        fit = problem.solve(np.r_[plain.coef_[0], plain.intercept_], self.epsilon)
        if fit.gap > self.epsilon:
            raise checks.InputError(
                f"epsilon={self.epsilon:g} cannot be met for rates={self.rates}: the smallest gap "
                f"found on the training rows is {fit.gap:.3g}. Raise epsilon."
            )
        self.coef_, self.intercept_ = fit.coefficients[:-1], fit.coefficients[-1]
        self.gap_ = fit.gap

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return expit(self.encoder_.transform(X) @ self.coef_ + self.intercept_)

    def _findings(self, split: Split) -> Outcome:
        return Outcome([Metric("training_gap", "", self.gap_)])
