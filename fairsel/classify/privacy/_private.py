"""Logistic regression with ε-differential privacy, by objective perturbation."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from fairsel.classify._data import Dataset, Split
from fairsel.classify.fitting._inputs import as_column, as_numbers
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.privacy._declared import Declared, declared_codes
from fairsel.core import InputError, Outcome, listed, number, positive

_CURVATURE = 0.25  # the most that the logistic loss bends


class Calibration(NamedTuple):
    """For the objective Σ loss + noise·w + penalty·|w|²/2, on points in the unit ball."""

    penalty: float
    scale: float  # the noise has a density proportional to exp(−|noise| / scale)


def calibrate(epsilon: float, width: int, penalty: float) -> Calibration:
    """Algorithm 2 of Chaudhuri et al., whose nΛ is `penalty`. Nothing here depends on the rows.

    A changed row moves the noise that explains a result by at most 2, and the Jacobian by a
    factor of at most (1 + c/penalty)². The penalty is raised until that factor costs at most
    ε/2, and until the noise cannot swamp the weights of rare categories.
    """
    least = _CURVATURE * math.exp(-epsilon / 4) / -math.expm1(-epsilon / 4)
    spread = 2 * math.sqrt(width + 1) / epsilon  # about that of one coordinate of the noise
    penalty = max(penalty, least, spread)
    return Calibration(penalty, 2 / (epsilon - 2 * math.log1p(_CURVATURE / penalty)))


def draw_noise(width: int, scale: float, rng: np.random.Generator) -> np.ndarray:
    """A uniform direction, and a length that is Gamma(width, scale)."""
    direction = rng.standard_normal(width)
    return direction / np.linalg.norm(direction) * rng.gamma(width, scale)


def minimiser(x: np.ndarray, y: np.ndarray, noise: np.ndarray, penalty: float) -> np.ndarray:
    """The weights of least perturbed loss, to rounding, since the proof needs the exact minimum."""

    def loss(w: np.ndarray) -> float:
        logits = x @ w
        return (np.logaddexp(0, logits) - y * logits).sum() + (noise + penalty * w / 2) @ w

    def gradient(w: np.ndarray) -> np.ndarray:
        return (expit(x @ w) - y) @ x + noise + penalty * w

    def hessian(w: np.ndarray) -> np.ndarray:
        p = expit(x @ w)
        weighted = x * np.sqrt(p * (1 - p))[:, None]
        return weighted.T @ weighted + penalty * np.eye(len(w))

    options = {"initial_trust_radius": 100, "max_trust_radius": 1e9}
    start = np.zeros(x.shape[1])
    w = minimize(loss, start, method="trust-exact", jac=gradient, hess=hessian, options=options).x
    for _ in range(2):  # the loss is too flat here to guide a search, but the gradient is not
        w = w - np.linalg.solve(hessian(w), gradient(w))
    if not np.linalg.norm(gradient(w)) <= 1e-8 * (1 + np.linalg.norm(noise)):
        raise InputError("Training did not converge, so no model is released. Lower C.")
    return w


class Private(Mitigation):
    """ε-differentially private logistic regression (Chaudhuri, Monteleoni and Sarwate 2011).

    Replacing one training row changes the density of the weights by a factor of at most e^ε. Each
    column needs `bounds` or `categories` that were chosen without looking at the rows. The number
    of rows, and which labels and groups occur, are not protected.

    Parameters
    ----------
    epsilon : float, default 1.0
        The privacy loss ε. A smaller one adds more noise.
    C : float, default 1.0
        As in scikit-learn, but the penalty is raised where privacy needs it.
    bounds : mapping of str to (float, float), optional
        The range of each numeric column. Values outside it are clipped.
    categories : mapping of str to list, optional
        The values of each other column, the group's included. Other values of a feature are
        ignored.
    group : str or int
        The name or position of the group's column in `X`.
    random_state : int, optional
        The seed of the noise. Whoever knows it can remove the noise, so leave it None for a model
        that others will see.

    Attributes
    ----------
    weights_ : ndarray
        The private weights: of a constant, the numbers, then the categories.
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9] * 100, "sex": list("fm") * 300})
    >>> declared = {"bounds": {"years": [0, 10]}, "categories": {"sex": ["f", "m"]}}
    >>> model = Private(epsilon=1, group="sex", random_state=0, **declared)
    >>> model.fit(X, X["years"] > 5).predict(X[:6]).tolist()
    [False, False, False, True, True, True]
    """

    _learns_encoding = False
    _make_generator = staticmethod(np.random.default_rng)

    def __init__(
        self,
        *,
        epsilon: float = 1.0,
        C: float = 1.0,
        bounds: Mapping[str, Sequence[float]] | None = None,
        categories: Mapping[str, Sequence[Any]] | None = None,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        self.epsilon = epsilon
        self.C = C
        self.bounds = bounds
        self.categories = categories
        self.group = group
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        check_epsilon("epsilon", self.epsilon)
        positive("C", self.C)
        self.declared_ = Declared.of(rows.X, self.group_, self.bounds, self.categories)
        codes = declared_codes(self.groups_, self.declared_.categories[self.group_])
        if (codes < 0).any():
            absent = listed(self.groups_[codes < 0])
            raise InputError(f"The categories declared for {self.group_} lack: {absent}.")

    def _fit(self, rows: Rows) -> None:
        radius = self.declared_.radius
        x = self.declared_.encode(rows.X) / radius
        penalty, scale = calibrate(self.epsilon, x.shape[1], 1 / (self.C * radius**2))
        noise = draw_noise(x.shape[1], scale, np.random.default_rng(self.random_state))
        self.weights_ = minimiser(x, rows.y, noise, penalty) / radius

    def _check_cells(self, X: pd.DataFrame) -> None:
        """Any number can be clipped to its bounds, and any other value counts as missing."""
        for name, cells in X.items():
            as_column(f"Column {name}", cells)
            if name in self._numeric:
                as_numbers(name, cells)

    def _left_out(self, data: Dataset) -> list[str]:
        """What the declared encoding loses. This is not private, so only sweeps say it."""
        return Declared.of(data.X, data.group, self.bounds, self.categories).losses(data.X)

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return expit(self.declared_.encode(X) @ self.weights_)

    def _findings(self, split: Split) -> Outcome:
        return Outcome([], {"privacy_epsilon": float(self.epsilon)})


def check_epsilon(name: str, value: Any) -> float:
    """A positive ε, large enough for its noise to fit in a number."""
    return number(name, positive(name, value), 1e-9, 1e9)
