"""Logistic regression without disparate mistreatment."""

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from fairsel.classify._data import Split
from fairsel.classify.constrained._cutoffs import ROUNDING, least_error_gap
from fairsel.classify.constrained._solver import Problem
from fairsel.classify.fitting._encode import encoder
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._warnings import FitWarning, NotConverged
from fairsel.core import InputError, Metric, Outcome, one_of, positive, warn_caller

_LABELS = {  # for each rate that is bounded, the labels of the rows that it is taken over
    "fpr": [[0]],
    "fnr": [[1]],
    "both": [[0], [1]],
    "error": [[0, 1]],
}


class Mistreatment(Mitigation):
    """Minimises logistic loss while the groups' error rates differ by at most `epsilon`.

    From Zafar, Valera, Gomez Rodriguez and Gummadi, "Fairness Beyond Disparate Treatment and
    Disparate Impact" (2017). They bound a covariance in place of the gap. Here the bound is on the
    gap itself, on the training rows, so no one `epsilon` is their setting. The fit is never worse
    than a constant score that meets the bound.

    `fit` gives a `ConvergenceWarning` if its solver did not converge or the bound was not met, and
    raises `InputError` if it can prove that no classifier meets it.

    Parameters
    ----------
    rates : {"both", "fpr", "fnr", "error"}, default "both"
        The rates to bound: false positives and false negatives, one of them, or all errors
        together.
    epsilon : float, default 0.1
        The largest difference allowed between two groups in those rates.
    C : float, default 1.0
        The inverse of the penalty on the weights, as in scikit-learn.
    group : str or int
        The name or position of the group's column in `X`.

    Attributes
    ----------
    gap_ : float
        The largest such difference on the training rows.
    coef_ : ndarray
        The weight of each encoded column.
    intercept_ : float
        The constant term of the log-odds.
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.

    Examples
    --------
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
        positive("epsilon", self.epsilon, 1)
        positive("C", self.C)
        if one_of("rates", self.rates, _LABELS) != "error":
            self._need_labels(rows, 1, [labels[0] for labels in _LABELS[self.rates]])

    def _fit(self, rows: Rows) -> None:
        self.encoder_ = encoder(rows.X, self.group_)
        X = self.encoder_.fit_transform(rows.X)
        plain = _plain_regression(self.C).fit(X, rows.y)
        members = [np.isin(rows.y, labels) for labels in _LABELS[self.rates]]
        problem = Problem(np.c_[X, np.ones(len(X))], rows.y, rows.groups, members, self.C)
        fit = problem.solve(np.r_[plain.coef_[0], plain.intercept_], self.epsilon)
        self.gap_ = min(fit.gap, self.epsilon) if fit.gap <= self.epsilon + ROUNDING else fit.gap
        if self.gap_ > self.epsilon:
            self._report_unmet_bound(X, rows)
        elif not fit.converged:
            warn_caller(
                NotConverged(
                    "Mistreatment's solver did not converge, so a search chose the fit. "
                    "It meets the bound, but a more accurate one may exist."
                )
            )
        self.coef_, self.intercept_ = fit.coefficients[:-1], fit.coefficients[-1]
        decisions = X @ self.coef_ + self.intercept_ > 0
        if decisions.min() == decisions.max() and len(np.unique(plain.predict(X))) > 1:
            warn_caller(
                FitWarning(
                    "Mistreatment met its bound only by giving every training row the same "
                    "decision, so its small gaps are no sign of a useful model. Raise epsilon."
                )
            )

    def _report_unmet_bound(self, X: np.ndarray, rows: Rows) -> None:
        """Raise if no classifier can meet the bound, and otherwise warn.

        This happens only with `rates="error"`: one decision for all meets a bound on the others.
        """
        bound = f"epsilon={self.epsilon:g}"
        if (least := least_error_gap(X, rows.y, rows.groups)) > self.epsilon + ROUNDING:
            raise InputError(
                f"{bound} cannot be met for rates={self.rates}: the smallest gap that any "
                f"classifier has on the training rows is {least:.3g}. Raise epsilon."
            )
        warn_caller(
            NotConverged(
                f"Mistreatment found no fit that meets {bound}, and kept the one of least gap.",
                f"That gap is {self.gap_:.3g}.",
            )
        )

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return expit(self.encoder_.transform(X) @ self.coef_ + self.intercept_)

    def _findings(self, split: Split) -> Outcome:
        return Outcome([Metric("training_gap", "", self.gap_)])


def _plain_regression(C: float) -> LogisticRegression:
    """scikit-learn 1.10 deprecates `C` for its inverse, `alpha`."""
    model = LogisticRegression(max_iter=1000)
    if "alpha" in model.get_params():
        return model.set_params(alpha=1 / C)
    return model.set_params(C=C)
