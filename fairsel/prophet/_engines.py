"""The two engines that run a rule for one seat.

With `fast`, a trial of a threshold rule is two look-ups, however many candidates come. `stream`
draws every value, and asks the rule about one at a time.
"""

from collections.abc import Iterator
from itertools import chain, compress, count

import numpy as np

from fairsel.prophet._rule import Plan, Problem, Rule
from fairsel.prophet.values._offline import reach

_CHUNK = 2**13  # trials at a time, few enough to stay in the processor's cache
_SLOTS = 2**16
_CELLS = 2**18  # values in one batch


class _Lookup:
    """`searchsorted` for keys in [0, 1). A guide table answers most keys without a search."""

    def __init__(self, bounds: np.ndarray) -> None:
        self._bounds = bounds * _SLOTS
        slots = np.arange(_SLOTS + 1.0)
        first = self._bounds.searchsorted(slots[:-1], "right")
        self._guide = np.where(first == self._bounds.searchsorted(slots[1:]), first, -1)

    def __call__(self, keys: np.ndarray) -> np.ndarray:
        """Overwrites `keys`."""
        keys *= _SLOTS
        found = self._guide.take(keys.astype(np.intp), mode="clip")
        unsure = np.flatnonzero(found < 0)
        found[unsure] = self._bounds.searchsorted(keys.take(unsure), "right")
        return found


class Sampler:
    """Draws where a trial stops, then a value from the top fraction that is taken there.

    The tops of all distributions lie side by side in one table, each in a lane of its own. A last
    lane holds the value 0, for the position after the last, where a trial ends with no pick.
    """

    def __init__(self, problem: Problem, plan: Plan) -> None:
        self._stop = _Lookup(np.cumsum(reach(plan.fractions) * plan.fractions))
        lanes = len(problem._counts) + 1
        self._starts = np.append(problem._kinds, lanes - 1) / lanes
        self._widths = np.zeros(len(problem) + 1)
        bounds, values = [], []
        for lane, (distribution, positions) in enumerate(problem._parts()):
            fractions = plan.fractions[positions]
            widest = max(fractions.max(), 1e-300) * (1 + 1e-11)  # no key rounds into the next lane
            self._widths[positions] = fractions / widest / lanes
            used = distribution._cell(fractions.max()) + 1
            bounds.append((lane + distribution._cells.tails[:used] / widest) / lanes)
            values.append(distribution._cells.means[:used])
        self._cell = _Lookup(np.concatenate([*bounds, self._starts[-1:]])[1:])
        self._values = np.concatenate([*values, [0.0]])

    def picks(self, trials: int, rng: np.random.Generator) -> tuple[np.ndarray, float, float]:
        """The picks at each position, and the sums of their values and of the squares."""
        counts = np.zeros(len(self._widths), int)
        total = squares = 0.0
        buffer = np.empty(2 * _CHUNK)
        for done in range(0, trials, _CHUNK):
            size = min(_CHUNK, trials - done)
            where, depth = rng.random(out=buffer[: 2 * size]).reshape(2, size)
            stops = self._stop(where)
            np.add.at(counts, stops, 1)
            depth *= self._widths.take(stops, mode="clip")
            depth += self._starts.take(stops, mode="clip")
            values = self._values.take(self._cell(depth), mode="clip")
            total += values.sum()
            squares += np.square(values, out=values).sum()
        return counts[:-1], total, squares


def batches(
    problem: Problem, trials: int, rng: np.random.Generator, cells: int = _CELLS
) -> Iterator[np.ndarray]:
    """Values as trials × positions."""
    batch = max(cells // len(problem), 1)
    for done in range(0, trials, batch):
        values = np.empty((min(batch, trials - done), len(problem)))
        for distribution, positions in problem._parts():
            values[:, positions] = distribution._draw((len(values), len(positions)), rng)
        yield values


def draws(problem: Problem, trials: int, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """The values of each trial, by position."""
    return chain.from_iterable(batches(problem, trials, rng))


def walk_picks(
    problem: Problem, rule: Rule, trials: int, rng: np.random.Generator
) -> tuple[np.ndarray, float, float]:
    """The picks at each position, and the sums of their values and of the squares."""
    value_rng, rule_rng = rng.spawn(2)  # a rule must not be able to replay the values
    counts = np.zeros(len(problem), int)
    total = squares = 0.0
    for values in draws(problem, trials, value_rng):
        trial = rule._fresh()
        trial.start(problem, rule_rng)
        answers = map(trial.offer, values.data, problem.order, count())
        taken = next(compress(count(), answers), None)  # the first yes, with no loop in Python
        if taken is not None:
            counts[taken] += 1
            total += values[taken]
            squares += values[taken] ** 2
    return counts, total, squares
