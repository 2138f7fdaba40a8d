"""Logistic loss under a bound on how far the groups' error rates differ.

An error rate is a step function of the coefficients. The solver gets it with each step smoothed
into a sigmoid, and a result counts only if its true rates meet the bound.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse
from scipy.optimize import minimize
from scipy.special import expit

from fairsel._family import stream

_WIDTHS = (0.3, 0.1, 0.03, 0.01)  # of the sigmoid, in log-odds
_CORRECTIONS = 4  # at each width
_RADII = np.repeat([0.01, 0.03, 0.1, 0.2], 5)  # of the last resort, a random search
_STEPS = 200  # at each radius


class Fit(NamedTuple):
    coefficients: np.ndarray
    loss: float
    gap: float


class Problem:
    """`X` ends in a column of ones. `members` has a mask of rows for each rate that is bounded."""

    def __init__(
        self, X: np.ndarray, y: np.ndarray, groups: np.ndarray, members: list[np.ndarray], C: float
    ) -> None:
        n, d = X.shape
        self.shape = len(members), groups.max() + 1
        self.signed = sparse.csr_array(X).multiply((2.0 * y - 1)[:, None]).tocsr()
        self.ridge = np.r_[np.full(d - 1, 1 / (C * n)), 0]
        masks = [sparse.csr_array((m * 1.0, (groups, np.arange(n)))) for m in members]
        cells = sparse.vstack(masks, format="csr")
        self.average = cells.multiply(1 / cells.sum(axis=1)[:, None]).tocsr()

    def solve(self, start: np.ndarray, epsilon: float) -> Fit:
        """The fit of least loss that meets the bound or, if none is found, that of least gap."""
        if (plain := self._judged(start)).gap <= epsilon:
            return plain
        basis = self._basis(start)
        fit = _best(self._attempts(start, basis, epsilon), epsilon)
        rng = stream("mistreatment")
        for radius in _RADII:
            if fit.gap > epsilon:
                fit = _best([fit, *self._nearby(fit, radius * basis, epsilon, rng)], epsilon)
        return fit

    def _attempts(self, theta: np.ndarray, basis: np.ndarray, epsilon: float) -> Iterator[Fit]:
        """Sharpen the sigmoid in turn. At each width, correct it by how far it was wrong."""
        for width in _WIDTHS:
            offset, bound = np.zeros(self.average.shape[0]), epsilon
            for _ in range(_CORRECTIONS):
                theta = self._smooth_optimum(theta, basis, width, offset, bound)
                fit = self._judged(theta)
                yield fit
                if 0.9 * epsilon <= fit.gap <= epsilon:
                    break
                margins = self.signed @ theta
                offset = self.average @ ((margins <= 0) - expit(-margins / width))
                if fit.gap > epsilon:
                    bound *= 0.9

    def _nearby(
        self, fit: Fit, basis: np.ndarray, epsilon: float, rng: np.random.Generator
    ) -> Iterator[Fit]:
        """The fairest of some random steps. Identical rows make jumps that no sigmoid follows."""
        steps = rng.standard_normal((_STEPS, len(basis))) / np.sqrt(len(basis))
        thetas = fit.coefficients + steps @ basis.T
        gaps = np.array([self._gap(theta) for theta in thetas])
        return map(self._judged, thetas[gaps <= max(gaps.min(), epsilon)])

    def _smooth_optimum(
        self, start: np.ndarray, basis: np.ndarray, width: float, offset: np.ndarray, bound: float
    ) -> np.ndarray:
        """Each rate gets a free centre, and every group must be within half the bound of it."""
        rates, k = self.shape
        centres = np.repeat(np.eye(rates), k, axis=0)

        def errors(x: np.ndarray) -> np.ndarray:
            return expit(-(self.signed @ (start + basis @ x[:-rates])) / width)

        def loss(x: np.ndarray) -> tuple[float, np.ndarray]:
            value, gradient = self._loss(start + basis @ x[:-rates])
            return value, np.r_[gradient @ basis, np.zeros(rates)]

        def slack(x: np.ndarray) -> np.ndarray:
            away = self.average @ errors(x) + offset - centres @ x[-rates:]
            return bound / 2 + np.r_[away, -away]

        def slack_slopes(x: np.ndarray) -> np.ndarray:
            wrong = errors(x)
            by_row = self.average.multiply(wrong * (wrong - 1) / width)
            slopes = np.hstack([(by_row @ self.signed) @ basis, -centres])
            return np.vstack([slopes, -slopes])

        x = np.r_[np.zeros(len(start)), self._rates(start).mean(axis=1)]
        constraint = {"type": "ineq", "fun": slack, "jac": slack_slopes}
        options = {"maxiter": 30, "ftol": 1e-5}
        x = minimize(loss, x, jac=True, method="SLSQP", constraints=constraint, options=options).x
        return start + basis @ x[:-rates] if np.isfinite(x).all() else start

    def _basis(self, theta: np.ndarray) -> np.ndarray:
        """Directions in which the loss curves alike, so that the solver needs few steps."""
        p = expit(self.signed @ theta)
        weighted = self.signed.multiply((p * (1 - p) / len(p))[:, None])
        hessian = (self.signed.T @ weighted).toarray() + np.diag(self.ridge + 1e-8)
        return linalg.inv(linalg.cholesky(hessian))

    def _loss(self, theta: np.ndarray) -> tuple[float, np.ndarray]:
        margins = self.signed @ theta
        value = np.logaddexp(0, -margins).mean() + self.ridge @ theta**2 / 2
        return value, self.ridge * theta - expit(-margins) @ self.signed / len(margins)

    def _rates(self, theta: np.ndarray) -> np.ndarray:
        return (self.average @ (self.signed @ theta <= 0)).reshape(self.shape)

    def _gap(self, theta: np.ndarray) -> float:
        return float(np.ptp(self._rates(theta), axis=1).max())

    def _judged(self, theta: np.ndarray) -> Fit:
        return Fit(theta, self._loss(theta)[0], self._gap(theta))


def _best(fits: Iterable[Fit], epsilon: float) -> Fit:
    return min(fits, key=lambda fit: (max(fit.gap, epsilon), fit.loss))
