"""The best online rule whose picks fall in the shares p.

Give each group a bonus, such that the bonuses weighted by p sum to 0. Optimal stopping on value
plus bonus earns at least as much as any fair rule, and at the right bonuses exactly as much.
"""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
from scipy.optimize import linprog, minimize, minimize_scalar, nnls

from fairsel.prophet._plans import (
    backwards,
    exact_picks,
    fair_fractions,
    optimal_step,
    top_fractions,
)
from fairsel.prophet._rule import Plan, Problem

MAX_CANDIDATES = 100_000
MAX_GROUPS = 30
_TARGET = 1e-6  # the search stops once no fair rule can earn this part more
_STEPS = 4  # quasi-Newton steps for each group
_LEVELS = 200  # steps of the level method for each group, at most


def best_fair_plan(problem: Problem) -> Plan:
    """If picking nobody would be best, as when all values are costs, it always picks someone."""
    problem = replace(problem, _split=True, _plans={})
    if problem._individual:
        return top_fractions(problem, _even_fractions(problem))
    owed = [group for group, share in problem.p.items() if share > 0]
    kept = np.array([share > 0 for share in problem.p.values()])
    smaller = replace(
        problem,
        **{key: {g: getattr(problem, key)[g] for g in owed} for key in _BY_GROUP},  # type: ignore[arg-type]
        _groups=(np.cumsum(kept) - 1)[problem._groups[kept[problem._groups]]],
    )
    fractions = np.zeros(len(problem))
    fractions[kept[problem._groups]] = _Search(smaller).fractions()
    return top_fractions(problem, fractions)


_BY_GROUP = ("sizes", "p", "distributions")


def _even_fractions(problem: Problem) -> np.ndarray:
    """With the same chance for each position, only the chance of any pick is left to choose."""

    def fractions(rate: float) -> np.ndarray:
        return np.minimum(fair_fractions(problem, rate), 1)

    def loss(rate: float) -> float:
        return -exact_picks(problem, fractions(rate))[1]

    best = minimize_scalar(loss, bounds=(0, 1), options={"xatol": 1e-9})
    return fractions(best.x if best.fun < min(loss(1), 0) else 1)


class _StopSearchError(Exception):
    """Ends a quasi-Newton search, even within a line search."""


class _Search:
    """Quasi-Newton steps find the bonuses where values are smooth.

    Atoms put kinks in the bound, which the level method can follow. The best rule is then a lottery
    over the rules that were tried, and a linear programme finds it.
    """

    def __init__(self, problem: Problem, must_pick: bool = False) -> None:
        self._problem, self._must_pick = problem, must_pick
        self._p = p = np.array(list(problem.p.values()))
        pairs = zip(problem.distributions.values(), problem.sizes.values(), p, strict=True)
        tops = [(d, share / size) for d, size, share in pairs]
        cuts = np.array([d.isf(top) for d, top in tops])
        spreads = [np.diff(d._cells.tails) @ np.abs(d._cells.means - d.mean()) for d, _ in tops]
        self._unit = float(p @ spreads + 1e-4 * p @ np.abs(cuts)) or 1.0
        self._centre = -cuts / self._unit  # the bonuses with the lowest bound so far
        # A bonus as large as the mean excess over its cut changes a group's picks by about its p.
        excess = np.array([d._top_sum(np.array(top)) / top for d, top in tops]) - cuts
        self._steps = np.diag(np.maximum(excess / self._unit, 1e-3) / p)
        self._upper, self._lower, self._best = math.inf, -math.inf, np.empty(0)
        self._bonuses: list[np.ndarray] = []  # of each rule that was tried, with its value
        self._values: list[float] = []
        self._misses: list[np.ndarray] = []  # and each group's picks less its due
        self._keep(np.append(problem._fair_chances(), 0))
        self._even_value = self._lower

    def fractions(self) -> np.ndarray:
        """The top fraction that is taken at each position."""
        highest = [d._cells.highs[0] for d in self._problem.distributions.values()]
        if self._must_pick or self._p @ highest > 0:
            self._descend()
            self._close_in()
            self._mix()
        if self._must_pick or self._lower > 1e-9:
            return self._best
        return _Search(self._problem, must_pick=True).fractions()

    def _chances(self, bonus: np.ndarray) -> tuple[np.ndarray, float]:
        """Under optimal stopping: the chance of each position and then of no pick; the value."""
        by_position = (self._unit * bonus)[self._problem._groups]
        plan = backwards(self._problem, optimal_step, by_position, self._must_pick)
        chances, value = exact_picks(self._problem, plan.fractions)
        return np.append(chances, np.prod(1 - plan.fractions)), value / self._unit

    def _try(self, bonus: np.ndarray, near: float = 0) -> tuple[float, np.ndarray]:
        """The bound on all fair rules at these bonuses, and its gradient.

        A rule whose picks are `near` their shares is made fair, and may be kept.
        """
        bonus = bonus - self._p @ bonus
        chances, value = self._chances(bonus)
        rates = np.bincount(self._problem._groups, chances[:-1])
        miss = rates - self._p * rates.sum()
        self._bonuses.append(bonus)
        self._values.append(value)
        self._misses.append(miss)
        if (bound := value + bonus @ miss) < self._upper:
            self._upper, self._centre = bound, bonus
        if np.abs(miss).max() < near:
            self._keep(chances)
        return bound, miss

    def _keep(self, chances: np.ndarray) -> None:
        """Scale each group's chances to exactly its share, and keep that rule if it is the best."""
        groups = self._problem._groups
        rates = np.bincount(groups, chances[:-1])
        if rates.min() <= 0:
            return
        picks = chances[:-1] * (self._p * rates.sum() / rates)[groups]
        reached = np.cumsum(picks[::-1])[::-1] + chances[-1]
        fractions = np.divide(picks, reached, out=np.zeros(len(picks)), where=reached > 0)
        value = exact_picks(self._problem, fractions)[1] / self._unit
        if value > self._lower:
            self._lower, self._best = value, fractions

    def _is_enough(self, value: float) -> bool:
        return self._upper - value <= _TARGET * min(max(abs(value), 0.01), 10)

    def _descend(self) -> None:
        def bound(bonus: np.ndarray) -> tuple[float, np.ndarray]:
            if self._is_enough(self._lower) or len(self._values) > _STEPS * len(self._p):
                raise _StopSearchError
            return self._try(bonus, near=1e-3)

        with suppress(_StopSearchError):
            options = {"gtol": 0, "hess_inv0": self._steps}
            minimize(bound, self._centre, jac=True, method="BFGS", options=options)

    def _close_in(self) -> None:
        """The level method: try the nearest bonuses at which all rules so far earn under a level.

        Each step is a least-distance problem (Lawson and Hanson). With no solution, a lottery over
        those rules earns the level.
        """
        lower, scale = self._lower, np.sqrt(self._steps.diagonal())
        last = np.eye(len(self._p) + 1)[-1]
        for _ in range(_LEVELS * len(self._p)):
            if self._is_enough(lower):
                return
            drop, misses = (self._upper - lower) / 2, np.array(self._misses)
            excess = (self._values + misses @ self._centre - self._upper) / drop + 1
            needs = np.vstack([-(misses * scale).T, excess])
            residual = needs @ nnls(needs, last, maxiter=100 * len(excess))[0] - last
            if residual[-1] > -1e-12:
                lower = self._upper - drop
            else:
                self._try(self._centre - drop * scale * residual[:-1] / residual[-1])

    def _mix(self) -> None:
        """The first entry of the lottery is the rule that picks as FairOpt does, which is fair."""
        if self._is_enough(self._lower):
            return
        k, values = len(self._p), np.array([self._even_value, *self._values])
        misses = np.array([np.zeros(k), *self._misses])
        needs = np.vstack([misses.T[:-1], np.ones(len(values))])
        weights = linprog(self._upper - values, A_eq=needs, b_eq=np.eye(k)[-1]).x
        chances = weights[0] * np.append(self._problem._fair_chances(), 0)
        for j in np.flatnonzero(weights[1:] > 0):
            chances += weights[j + 1] * self._chances(self._bonuses[j])[0]
        self._keep(chances)
