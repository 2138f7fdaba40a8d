"""A plan's exact law, and three ways to state one: top fractions, one threshold, or induction."""

import math
import struct
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.optimize import brentq

from fairsel.prophet._rule import Plan, Problem
from fairsel.prophet.values._offline import reach


def exact_picks(problem: Problem, fractions: np.ndarray) -> tuple[np.ndarray, float]:
    """The chance of picking each position, and the mean value, if these top fractions are taken."""
    reached = reach(fractions)
    value = sum(
        (reached[positions] * distribution._top_sum(fractions[positions])).sum()
        for distribution, positions in problem._parts()
    )
    return reached * fractions, float(value)


def top_fractions(problem: Problem, fractions: np.ndarray) -> Plan:
    """Take each candidate whose value is in the given top fraction of their distribution."""
    thresholds, ties = np.empty(len(problem)), np.ones(len(problem))
    for distribution, positions in problem._parts():
        wanted = fractions[positions]
        thresholds[positions] = cuts = distribution.isf(wanted)
        above, atom = distribution.sf(cuts), distribution.pmf(cuts)
        if problem._split:
            share = np.divide(wanted - above, atom, out=np.ones(len(atom)), where=atom > 0)
            ties[positions] = share.clip(0, 1)
        else:
            fractions[positions] = np.where(atom > 0, above + atom, wanted)
    thresholds[fractions >= 1] = -math.inf
    thresholds[fractions <= 0] = math.inf
    return Plan(thresholds, ties, fractions)


def fair_fractions(problem: Problem, scale: float) -> np.ndarray:
    """The top fractions that pick each candidate `scale` times as often as FairOpt does."""
    wanted = scale * problem._fair_chances()
    return wanted / (1 - (np.cumsum(wanted) - wanted))


def one_threshold(problem: Problem, surplus: Callable[[np.ndarray, np.ndarray], float]) -> Plan:
    """The threshold and tie chance at which `surplus(fractions, counts)` is 0.

    It gets an entry for each distinct distribution, and must rise with the fractions.
    """
    kinds, counts = list(problem._counts), np.array(list(problem._counts.values()))

    def above(value: float) -> np.ndarray:
        return np.array([kind.sf(value) for kind in kinds])

    threshold = _lowest_float(
        lambda value: surplus(above(value), counts) <= 0,
        min(kind._cells.lows[-1] for kind in kinds),
        max(kind._cells.highs[0] for kind in kinds),
    )
    sure, atoms = above(threshold), np.array([kind.pmf(threshold) for kind in kinds])
    tie = 1.0
    if problem._split and surplus(sure + atoms, counts) > 0:
        tie = brentq(lambda share: surplus(sure + share * atoms, counts), 0, 1, xtol=1e-18)
    n = len(problem)
    return Plan(np.full(n, threshold), np.full(n, tie), (sure + tie * atoms)[problem._kinds])


def _lowest_float(holds: Callable[[float], bool], low: float, high: float) -> float:
    """The lowest float that `holds`. Bisecting over bit patterns lands exactly on an atom."""

    def rank(x: float) -> int:
        return struct.unpack("q", struct.pack("d", abs(x)))[0] * (-1 if x < 0 else 1)

    def value(step: int) -> float:
        return math.copysign(struct.unpack("d", struct.pack("q", abs(step)))[0], step)

    if low < 0 < high:  # a range longer than 2^63 has no length in Python
        low, high = (low, 0) if holds(0) else (0, high)
    steps = range(rank(low), rank(high) + 1)
    return value(steps[bisect_left(steps, True, key=lambda step: holds(value(step)))])


def optimal_step(later: float, chance: float, gain: float) -> float:
    return gain + (1 - chance) * later


def backwards(
    problem: Problem,
    step: Callable[[float, float, float], float],
    bonus: np.ndarray | None = None,
    takes_last: bool = True,
) -> Plan:
    """Take v ≥ W[i + 1], where W[i] = step(W[i + 1], chance, gain) and no pick is worth 0.

    A `bonus` is added to the value at each position.

    `chance` is P(v ≥ W[i + 1]) and `gain` is E[v; v ≥ W[i + 1]]. Each step needs the one before,
    so the loop reads the tables through memoryviews, which is far quicker than calling NumPy.
    """
    tables = [
        [_memoryview(array) for array in (kind._rising, kind._sums, *kind._cells)]
        for kind in problem._counts
    ]
    rounding = 1e-14 * max(abs(kind.mean()) + float(kind._sums.max()) for kind in problem._counts)
    n, kinds = len(problem), _memoryview(problem._kinds)
    plan = Plan(np.full(n, -math.inf), np.ones(n), np.ones(n))
    thresholds, fractions = _memoryview(plan.thresholds), _memoryview(plan.fractions)
    bonuses = _memoryview(np.zeros(n) if bonus is None else bonus)
    worth = list(problem._counts)[kinds[-1]].mean() + bonuses[-1] if takes_last else 0.0
    for i in range(n - 1 - takes_last, -1, -1):
        worth -= bonuses[i]
        rising, sums, tails, means, highs, lows = tables[kinds[i]]
        cell = bisect_right(rising, -worth)
        chance, gain = tails[cell], sums[cell]
        if cell < len(highs):
            high, low = highs[cell], lows[cell]
            if high > worth:  # W cuts this cell
                part = (high - worth) / (high - low)
                mass = part * (tails[cell + 1] - chance)
                chance += mass
                gain += mass * (high - part * (high - means[cell]))
            elif high == low and worth - high <= rounding:  # W is this atom
                worth, chance, gain = high, tails[cell + 1], sums[cell + 1]
        thresholds[i], fractions[i] = worth, chance
        worth = step(worth, chance, gain) + bonuses[i]
    return plan


def _memoryview(array: np.ndarray) -> Any:
    return array.data
