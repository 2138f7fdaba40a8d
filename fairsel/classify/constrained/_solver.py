"""Logistic loss under a bound on how far the groups' error rates differ.

An error rate is a step function of the coefficients. The solver gets it with each step smoothed
into a sigmoid, and a result counts only if its true rates meet the bound. With small groups
that solver can run away. A slower search then takes over, which sets each group's cut-off exactly.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, logit

from fairsel.classify.constrained._cutoffs import ROUNDING, best_shifts
from fairsel.core import stream

_WIDTHS = (0.3, 0.1, 0.03, 0.01)  # of the sigmoid, in log-odds
_CORRECTIONS = 4  # at each width
_RADII = np.repeat([0.01, 0.03, 0.1, 0.2], 5)  # of a random search near the best fit
_STEPS = 200  # at each radius
_REACH = 0.25  # of one step of the slower search, in the units of `_basis`
_SCALES = (1.0, 0.5, 0.2)  # by which it flattens a score before it sets the cut-offs
_WORTHWHILE = 0.01  # the fall in loss for which it replaces a fit that meets the bound
_DIRECTIONS = 100  # random scores that it tries if no other can be cut to meet the bound


class Fit(NamedTuple):
    coefficients: np.ndarray
    loss: float
    gap: float
    converged: bool  # False unless the smooth solver ended with success, here or at a like loss


class Problem:
    """Logistic regression on encoded rows, with the error rates that are to be bounded.

    `X` ends in a column for each group, then one of ones. `members` has a mask of rows for each
    rate that is bounded.
    """

    def __init__(
        self, X: np.ndarray, y: np.ndarray, groups: np.ndarray, members: list[np.ndarray], C: float
    ) -> None:
        self.X, self.y, self.members, self.C = X, y, members, C
        self.group_rows = [np.flatnonzero(groups == j) for j in range(groups.max() + 1)]
        n, d = X.shape
        self.shape = len(members), groups.max() + 1
        self.signed = sparse.csr_array(X).multiply((2.0 * y - 1)[:, None]).tocsr()
        self.ridge = np.r_[np.full(d - 1, 1 / (C * n)), 0]
        masks = [sparse.csr_array((m * 1.0, (groups, np.arange(n)))) for m in members]
        cells = sparse.vstack(masks, format="csr")
        self.average = cells.multiply(1 / cells.sum(axis=1)[:, None]).tocsr()

    def solve(self, start: np.ndarray, epsilon: float) -> Fit:
        """The fit of least loss that meets the bound or, if none is found, that of least gap.

        It is never worse than the best constant score, if that meets the bound.
        """
        if (plain := self._evaluate(start, converged=True)).gap <= epsilon:
            return plain
        basis = self._basis(start)
        fit = _best_smooth(list(self._smooth_fits(start, basis, epsilon)), epsilon)
        rng = stream("mistreatment")
        for radius in _RADII:
            if fit.gap > epsilon:
                fit = _best([fit, *self._nearby(fit, radius * basis, epsilon, rng)], epsilon)
        constant = self._evaluate(np.r_[np.zeros(len(start) - 1), logit(self.y.mean())])
        usable = fit.gap <= epsilon and fit.loss <= constant.loss
        if usable and fit.converged:
            return fit
        found = self._search([start, fit.coefficients], basis, epsilon)
        best = _best([constant, self._rescaled(fit), *found], epsilon + ROUNDING)
        if usable and fit.loss - best.loss < _WORTHWHILE:
            return fit
        return best._replace(converged=False)

    def _search(self, starts: list[np.ndarray], basis: np.ndarray, epsilon: float) -> list[Fit]:
        """Set group cut-offs on the given fits, then on nearby ones, then on random ones."""
        found = [fit for start in starts for fit in self._with_group_cutoffs(start, epsilon)]
        steps = list(self._smooth_fits(starts[0], basis, epsilon, _REACH))
        found += map(self._rescaled, steps)
        for step in steps[1::3]:
            found += self._with_group_cutoffs(step.coefficients, epsilon)
        rng = stream("mistreatment", "directions")
        for _ in range(_DIRECTIONS):
            if any(fit.gap <= epsilon + ROUNDING for fit in found):
                break
            found += self._with_group_cutoffs(rng.standard_normal(len(basis)), epsilon)
        return found

    def _with_group_cutoffs(self, theta: np.ndarray, epsilon: float) -> Iterator[Fit]:
        """Fits that meet the bound and rank each group's rows as `theta` does."""
        features = len(theta) - len(self.group_rows) - 1
        columns = [features + self.X[rows[0], features:-1].argmax() for rows in self.group_rows]
        weights = theta[:features] / max(1, (self.X[:, :features] @ theta[:features]).std() / 3)
        for scale in _SCALES:
            cut = np.zeros(len(theta))
            cut[:features] = scale * weights
            cut[-1] = logit(self.y.mean()) - (self.X @ cut).mean()
            scores = self.X @ cut
            shifts = best_shifts(scores, self.y, self.group_rows, self.members, epsilon, self.C)
            if shifts is None:
                return
            cut[columns] = shifts
            yield self._rescaled(self._evaluate(cut))

    def _rescaled(self, fit: Fit) -> Fit:
        """The multiple of least loss. All positive multiples decide alike."""
        unit = fit.coefficients / (np.abs(self.signed @ fit.coefficients).max() or 1)
        power = minimize_scalar(lambda x: self._loss(10**x * unit)[0], bounds=(-3, 2)).x
        return self._evaluate(10**power * unit)

    def _smooth_fits(
        self, theta: np.ndarray, basis: np.ndarray, epsilon: float, reach: float | None = None
    ) -> Iterator[Fit]:
        """Sharpen the sigmoid in turn. At each width, correct it by how far it was wrong."""
        for width in _WIDTHS:
            offset, bound = np.zeros(self.average.shape[0]), epsilon
            for _ in range(_CORRECTIONS):
                theta, converged = self._smooth_optimum(theta, basis, width, offset, bound, reach)
                fit = self._evaluate(theta, converged)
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
        """The fairest of some random steps, for when identical rows make the rates jump."""
        steps = rng.standard_normal((_STEPS, len(basis))) / np.sqrt(len(basis))
        thetas = fit.coefficients + steps @ basis.T
        gaps = np.array([self._gap(theta) for theta in thetas])
        return map(self._evaluate, thetas[gaps <= max(gaps.min(), epsilon)])

    def _smooth_optimum(
        self,
        start: np.ndarray,
        basis: np.ndarray,
        width: float,
        offset: np.ndarray,
        bound: float,
        reach: float | None,
    ) -> tuple[np.ndarray, bool]:
        """Minimise the loss with the smoothed rates bounded, and say whether that converged.

        Each rate gets a free centre, and every group must be within half the bound of it.
        """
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
        box = None if reach is None else [(-reach, reach)] * len(start) + [(0, 1)] * rates
        found = minimize(
            loss, x, jac=True, method="SLSQP", bounds=box, constraints=constraint, options=options
        )
        if not np.isfinite(found.x).all():
            return start, False
        return start + basis @ found.x[:-rates], bool(found.success)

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
        margins = self.signed @ theta
        wrong = (margins < 0) | ((margins == 0) & (self.y == 1))  # a score of one half decides 0
        return (self.average @ wrong).reshape(self.shape)

    def _gap(self, theta: np.ndarray) -> float:
        return float(np.ptp(self._rates(theta), axis=1).max())

    def _evaluate(self, theta: np.ndarray, converged: bool = False) -> Fit:
        return Fit(theta, self._loss(theta)[0], self._gap(theta), converged)


def _best_smooth(fits: list[Fit], epsilon: float) -> Fit:
    """A fit whose solver ran out of steps counts as converged if it only refines one that did."""
    best = _best(fits, epsilon)
    for fit in fits:
        if fit.converged and fit.gap <= epsilon and fit.loss - best.loss < _WORTHWHILE:
            return best._replace(converged=True)
    return best


def _best(fits: Iterable[Fit], epsilon: float) -> Fit:
    return min(fits, key=lambda fit: (max(fit.gap, epsilon), fit.loss))
