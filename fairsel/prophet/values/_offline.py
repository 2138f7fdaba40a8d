"""What a prophet earns who sees every value: E[max], and FairOpt if the picks must follow p."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog, minimize
from scipy.special import logit

from fairsel.prophet.values._distribution import Distribution
from fairsel.prophet.values._population import Population

_ATOMS = 2**17  # in all groups' maxima together, give or take; closer values are merged
_TARGET = 1e-8  # the relative gap between FairOpt's bounds at which the search stops
_WORK = 10**7  # cells of all linear programmes together: a few seconds
_ENOUGH = 1e-4  # a wider gap than this, when the work runs out, leaves FairOpt unknown


class OfflineValues(NamedTuple):
    prophet: float  # E[max]
    fair: float  # FairOpt


def offline_of(source: Population, p: Mapping[str, float]) -> OfflineValues:
    """Solved once for all the rules that meet this source."""
    key = (tuple(source.sizes.values()), tuple(p.values()))
    if key not in source.solved:
        source.solved[key] = offline(source.sizes, p, source.distributions)
    return source.solved[key]


def offline(
    sizes: Mapping[str, int], p: Mapping[str, float], distributions: Mapping[str, Distribution]
) -> OfflineValues:
    """E[max] and FairOpt. Groups alike in distribution and in fair chance are merged first."""
    everyone: Counter[Distribution] = Counter()
    alike: Counter[tuple[Distribution, float]] = Counter()
    for group, size in sizes.items():
        everyone[distributions[group]] += size
        if p[group] > 0:
            alike[distributions[group], float(f"{p[group] / size:.12e}")] += size
    prophet = _Maxima(list(everyone.items())).best(np.zeros(len(everyone)))[0]
    maxima = _Maxima([(distribution, size) for (distribution, _), size in alike.items()])
    shares = np.array([chance * size for (_, chance), size in alike.items()])
    return OfflineValues(prophet, min(_fair_opt(maxima, shares / shares.sum()), prophet))


class _Maxima:
    """The maximum of each group, as atoms in one array."""

    def __init__(self, groups: Sequence[tuple[Distribution, int]]) -> None:
        self._parts = parts = [_maximum(*group, _ATOMS // len(groups)) for group in groups]
        self.means = np.array([values @ chances for values, chances in parts])
        self.spread = max(np.abs(v - v @ chances) @ chances for v, chances in parts)
        self._groups = np.repeat(np.arange(len(parts)), [len(values) for values, _ in parts])
        self._values = np.concatenate([values for values, _ in parts])
        self._hazards = np.concatenate([c / np.cumsum(c[::-1])[::-1] for _, c in parts])

    def best(self, bonus: np.ndarray) -> tuple[float, np.ndarray]:
        """The mean value and pick shares of taking the highest maximum plus its group's bonus."""
        order = np.argsort(-self._values - bonus[self._groups], kind="stable")
        hazards = self._hazards[order]
        wins = reach(hazards) * hazards
        value = (wins * self._values[order]).sum()
        return float(value), np.bincount(self._groups[order], wins, len(bonus))

    def cuts(self, p: np.ndarray) -> np.ndarray:
        """The value at which each group's maximum has its top fraction p."""
        parts = zip(self._parts, p, strict=True)
        return np.array([v[np.cumsum(c[:-1]).searchsorted(share)] for (v, c), share in parts])


@np.errstate(divide="ignore")
def _maximum(distribution: Distribution, size: int, most: int) -> tuple[np.ndarray, np.ndarray]:
    """The values, falling, and the chances of the best of `size` draws."""
    tails = -np.expm1(size * np.log1p(-distribution._cells.tails))
    chances = np.diff(tails)
    possible = chances > 0
    values, chances = distribution._cells.means[possible], chances[possible]
    if len(values) <= most:
        return values, chances
    middles = logit(np.minimum(tails[:-1][possible] + chances / 2, 1)).clip(-40, 40)
    bins = ((np.tanh(middles / 6) + 1) * most / 2).astype(int)  # narrowest where it matters most
    sums, chances = np.bincount(bins, values * chances), np.bincount(bins, chances)
    return sums[chances > 0] / chances[chances > 0], chances[chances > 0]


def _fair_opt(maxima: _Maxima, p: np.ndarray) -> float:
    """The minimum over bonuses λ of E[max(M + λ)] − p·λ, by cutting planes.

    Every λ gives an upper bound and an offline rule. The best lottery over those rules that meets
    p is a lower bound, and its prices suggest the next λ. Quasi-Newton steps supply the first
    rules; they cannot finish, because atoms put kinks in the objective.
    """
    k, base, unit = len(p), float(p @ maxima.means), float(maxima.spread)
    if k == 1 or unit <= 1e-14 * abs(base):
        return base
    # Values are measured from each group's mean, in units of the spread, to suit the solvers.
    gains, shares = [0.0] * k, list(np.eye(k))
    level = (maxima.means - maxima.cuts(p)) / unit
    lower, upper, centre = 0.0, math.inf, level

    def objective(bonus: np.ndarray) -> tuple[float, np.ndarray]:
        nonlocal upper, centre
        value, picks = maxima.best(bonus * unit - maxima.means)
        gains.append((value - picks @ maxima.means) / unit)
        shares.append(picks)
        if (bound := float(gains[-1] + (picks - p) @ bonus)) < upper:
            upper, centre = bound, bonus.copy()
        return bound, picks - p

    def within(gap: float) -> bool:
        return upper - lower <= gap * (abs(base) / unit + upper)

    for priority in _tie_break_orders(p):
        objective(level + 1e-8 * priority)
    options = {"maxfun": 200, "ftol": 1e-13, "gtol": 1e-10}
    minimize(objective, centre, jac=True, method="L-BFGS-B", options=options)
    work = 0
    while work < _WORK and not within(_TARGET):
        lottery = linprog(np.negative(gains), A_eq=np.transpose(shares), b_eq=p)
        if not lottery.success:
            break
        lower, prices = -lottery.fun, lottery.eqlin.marginals
        work += k * len(gains) + 10_000
        for step in (1, 0.3, 0.1, 0.03, 0.01):
            objective(centre + step * (prices - prices.mean() + centre.mean() - centre))
    return base + unit * upper if within(_ENOUGH) else math.nan


def _tie_break_orders(p: np.ndarray) -> Iterator[np.ndarray]:
    """Ways to break ties that put each group first once, ahead of groups with a similar p.

    Among many groups the best values of several usually tie, and a lottery needs all of these.
    """
    by_share = np.argsort(p, kind="stable")
    place = np.argsort(np.append(by_share[::2], by_share[1::2][::-1]))
    return ((place + turn) % len(p) / len(p) for turn in range(len(p)))


@np.errstate(divide="ignore")
def reach(fractions: np.ndarray) -> np.ndarray:
    """The chance of getting as far as each position, given the chance of stopping at each."""
    return np.exp(np.append(0, np.cumsum(np.log1p(-np.minimum(fractions[:-1], 1)))))
