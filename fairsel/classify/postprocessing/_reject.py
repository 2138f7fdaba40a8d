"""The reject option: uncertain cases go to the deprived group."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify._data import Split
from fairsel.classify.fitting._inputs import position
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._models import base_model
from fairsel.classify.measuring._confusion import GAPS, cell_of, confusion, fraction
from fairsel.core import InputError, Metric, Outcome, by_group, number, one_of, positive


class RejectOption(Mitigation):
    """Where the model is unsure, the deprived group gets the favourable label and others do not.

    From Kamiran, Karim and Zhang, "Decision Theory for Discrimination-Aware Classification" (2012).
    The model is unsure where its score p has max(p, 1 − p) ≤ θ. `predict_proba` is p, stretched so
    that each group's cut-off falls on one half.

    Parameters
    ----------
    model : scikit-learn classifier or list of them, optional
        The base model, a logistic regression by default. The scores of several are averaged.
    theta : float, sequence or mapping, optional
        θ in [0.5, 1], for all groups or for each. By default it is tuned on held-out rows.
    gap : str, default "parity_gap"
        The gap that tuning makes as small as it can: "parity_gap", "opportunity_gap", "fpr_gap",
        "odds_gap" or "predictive_gap".
    epsilon : float, optional
        If given, tuning seeks the best accuracy with a gap of at most this.
    tuning_size : float, default 0.3
        The part of the training rows that is held out for tuning.
    group : str or int
        The name or position of the group's column in `X`.
    favourable : label, optional
        The label that a person would want. By default the greater one.
    deprived : group, optional
        The group to help. By default the one that has the favourable label least often.
    random_state : int, optional
        The seed of all that is random in the fit, unless the base model has its own.

    Attributes
    ----------
    theta_ : ndarray
        The θ of each group.
    deprived_ : group
        The group that is helped.
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 4, 5, 8] * 2, "sex": list("ffffmmmm")})
    >>> model = RejectOption(theta=0.8, group="sex", deprived="f").fit(X, [0, 0, 1, 1] * 2)
    >>> model.predict(X).tolist()
    [0, 1, 1, 1, 0, 0, 0, 1]
    """

    def __init__(
        self,
        model: Any = None,
        *,
        theta: float | Sequence[float] | Mapping[str, float] | None = None,
        gap: str = "parity_gap",
        epsilon: float | None = None,
        tuning_size: float = 0.3,
        group: str | int | None = None,
        favourable: Any = None,
        deprived: Any = None,
        random_state: int | None = None,
    ) -> None:
        self.model = model
        self.theta = theta
        self.gap = gap
        self.epsilon = epsilon
        self.tuning_size = tuning_size
        self.group = group
        self.favourable = favourable
        self.deprived = deprived
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        for model in self._models():
            base_model(model, self.random_state)
        one_of("gap", self.gap, GAPS)
        positive("tuning_size", self.tuning_size, 0.95)
        if self.epsilon is not None:
            number("epsilon", self.epsilon, 0, 1)
            if self.theta is not None:
                raise InputError("epsilon guides the tuning of theta: give one, not both.")
        if self.theta is not None:
            self._given_theta()
        self._favourable_and_deprived(rows)

    def _fit(self, rows: Rows) -> None:
        self._favoured, self._helped = self._favourable_and_deprived(rows)
        self.deprived_ = self.groups_[self._helped]
        if self.theta is not None:
            self._fit_models(rows)
            self.theta_ = self._given_theta()
        else:
            fitting, tuning = rows.hold_out(self.tuning_size, self.random_state)
            self._fit_models(fitting)
            self.theta_ = np.full(len(self.groups_), self._tune_theta(tuning))

    def _fit_models(self, rows: Rows) -> None:
        self.pipelines_ = [self._fit_pipeline(model, rows) for model in self._models()]

    def _tune_theta(self, rows: Rows) -> float:
        thetas, accuracy, gaps = every_theta(
            self._mean_score(rows.X), rows.y, rows.groups, self._decisions_if_unsure(), self.gap
        )
        if np.isnan(gaps).all():
            raise InputError(
                f"theta cannot be tuned: {self.gap} is undefined on the {len(rows.y):,} held-out "
                "rows, since a group has too few. Give theta, or choose another gap."
            )
        least = np.nanmin(gaps)
        if self.epsilon is not None and least > self.epsilon:
            raise InputError(
                f"epsilon={self.epsilon:g} cannot be met: no theta brings {self.gap} below "
                f"{least:.3g} on the held-out training rows."
            )
        allowed = gaps <= (least if self.epsilon is None else self.epsilon)
        return float(thetas[np.where(allowed, accuracy, -1).argmax()])

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        p, groups = self._mean_score(X), self._groups(X)
        uncertain = np.maximum(p, 1 - p) <= self.theta_[groups]
        return np.where(uncertain, self._decisions_if_unsure()[groups], p > 0.5)

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        p = self._mean_score(X)
        cut = np.where(self._decisions_if_unsure(), 1 - self.theta_, self.theta_)[self._groups(X)]
        room = np.where(p > cut, 1 - cut, cut)
        return 0.5 + 0.5 * np.divide(p - cut, room, out=np.zeros_like(p), where=room > 0)

    def _findings(self, split: Split) -> Outcome:
        return Outcome([Metric("theta", "", float(self.theta_[0]))] if self.theta is None else [])

    def _models(self) -> list[Any]:
        several = isinstance(self.model, list | tuple) and len(self.model) > 0
        return list(self.model) if several else [self.model]

    def _mean_score(self, X: pd.DataFrame) -> np.ndarray:
        return np.mean([self._base_scores(pipeline, X) for pipeline in self.pipelines_], axis=0)

    def _decisions_if_unsure(self) -> np.ndarray:
        """The decision that each group gets where the model is uncertain."""
        helped = np.arange(len(self.groups_)) == self._helped
        return np.where(helped, self._favoured, 1 - self._favoured)

    def _favourable_and_deprived(self, rows: Rows) -> tuple[int, int]:
        """The positions of the favourable label and of the deprived group."""
        favoured = 1
        if self.favourable is not None:
            favoured = position("favourable label", self.favourable, self.classes_)
        if self.deprived is not None:
            return favoured, position("deprived group", self.deprived, self.groups_)
        cells = rows.cells(len(self.groups_))
        return favoured, int((cells[:, favoured] / cells.sum(axis=1)).argmin())

    def _given_theta(self) -> np.ndarray:
        names = list(map(str, self.groups_))
        given = [self.theta] * len(names) if np.isscalar(self.theta) else self.theta
        by_name = by_group("theta", given, names)
        return np.array([number("theta", theta, 0.5, 1) for theta in by_name.values()])


def every_theta(
    p: np.ndarray, y: np.ndarray, groups: np.ndarray, if_unsure: np.ndarray, gap: str
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each θ that changes a decision, with its accuracy and gap, from one sort of the scores.

    `if_unsure` has the decision that each group gets where the model is unsure.
    """
    plain, certainty = p > 0.5, np.maximum(p, 1 - p)
    order = np.flatnonzero(plain != if_unsure[groups])  # the rows that a large θ overrules
    order = order[certainty[order].argsort()]
    steps = np.unique(np.r_[0.5, certainty[order], 1].round(12))
    thetas = np.r_[0.5, (steps[:-1] + steps[1:]) / 2, 1]  # between scores, so rounding is harmless

    start, one_in = confusion(y, plain, groups, len(if_unsure)), np.eye(4, dtype=np.intp)
    correct = np.zeros(len(thetas))
    highest = np.full((len(GAPS[gap]), len(thetas)), -np.inf)
    lowest = -highest
    for j in range(len(if_unsure)):
        rows = order[groups[order] == j]
        moves = one_in[cell_of(y[rows], ~plain[rows])] - one_in[cell_of(y[rows], plain[rows])]
        counts = np.vstack([start[j], moves]).cumsum(axis=0)
        reached = np.searchsorted(certainty[rows], thetas, side="right")
        correct += fraction("accuracy", counts)[0][reached]
        with np.errstate(invalid="ignore"):
            rates = np.array([np.divide(*fraction(name, counts))[reached] for name in GAPS[gap]])
        highest, lowest = np.maximum(highest, rates), np.minimum(lowest, rates)
    return thetas, correct / len(y), (highest - lowest).max(axis=0)
