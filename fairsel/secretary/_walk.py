"""The engines that ask a rule about one candidate at a time: `stream` and `records`."""

from collections.abc import Callable, Iterator
from itertools import compress

import numpy as np

from fairsel.secretary._instance import Instance
from fairsel.secretary._rule import Rule

# A batch of trials, one row each: the ranks overall of those who are shown, and when they come.
# A time of infinity pads a row.
Arrivals = tuple[np.ndarray, np.ndarray]
Draw = Callable[[Instance, int, np.random.Generator], Iterator[Arrivals]]

_CELLS = 2**14  # arrivals in one batch


def everyone(instance: Instance, trials: int, rng: np.random.Generator) -> Iterator[Arrivals]:
    """The literal trial: every candidate arrives at a uniform time."""
    n = len(instance)
    for size in _batches(trials, n):
        yield np.broadcast_to(np.arange(n), (size, n)), rng.random((size, n))


def records(instance: Instance, trials: int, rng: np.random.Generator) -> Iterator[Arrivals]:
    """Only those who are their group's best so far, drawn backwards from the group's best.

    The record before one at time x lies Geometric(x) ranks lower, and comes at U(0, x).
    """
    members = instance.candidates.members.values()
    for size in _batches(trials, 2 * len(members)):
        ranks, times = [], []
        for rows in members:
            place, time = np.zeros(size), 1 - rng.random(size)
            while (shown := place < len(rows)).any():
                ranks.append(rows[np.where(shown, place, 0).astype(int)])
                times.append(np.where(shown, time, np.inf))
                with np.errstate(divide="ignore"):
                    place += 1 + np.floor(rng.standard_exponential(size) / -np.log1p(-time))
                time = time * (1 - rng.random(size))
        yield np.column_stack(ranks), np.column_stack(times)


def _batches(trials: int, width: int) -> list[int]:
    size = max(_CELLS // width, 1)
    return [min(size, trials - done) for done in range(0, trials, size)]


def walk_picks(
    instance: Instance, rule: Rule, draw: Draw, trials: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The ranks overall that were picked, and in how many trials each was."""
    arrival_rng, rule_rng = rng.spawn(2)  # a rule must not be able to replay the arrivals
    names = np.array(instance.candidates.names, dtype=object)
    picks: list[int] = []
    for ranks, times in draw(instance, trials, arrival_rng):
        order = np.argsort(times, axis=1)
        times = np.take_along_axis(times, order, axis=1)
        shown = times < np.inf
        ranks = np.take_along_axis(ranks, order, axis=1)[shown]
        values = instance.keys[ranks].tolist()
        groups = names[instance.candidates.groups[ranks]].tolist()
        clock = times[shown].tolist()
        first = 0
        for end in np.cumsum(shown.sum(axis=1)).tolist():
            trial = rule._fresh()
            trial.start(instance.problem, rule_rng)
            answers = map(trial.offer, values[first:end], groups[first:end], clock[first:end])
            if (taken := next(compress(range(first, end), answers), None)) is not None:
                picks.append(ranks[taken])
            first = end
    return np.unique(np.array(picks, dtype=int), return_counts=True)
