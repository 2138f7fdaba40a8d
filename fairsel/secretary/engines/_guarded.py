"""The `stream` engine for many seats or for predictions: everyone is put to rule and guard."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fairsel.secretary._instance import Instance
from fairsel.secretary._rule import Rule
from fairsel.selection import Trial

EMPTY = -1  # a seat that nobody got
_BATCH = 256


class Seated(NamedTuple):
    """A batch of trials."""

    ranks: np.ndarray  # trials × seats: who was seated, as places in the ranking, rising; or EMPTY
    forced: np.ndarray  # in each trial, the seats given to candidates whom the rule did not want


def guarded_trials(
    instance: Instance, rule: Rule, trials: int, rng: np.random.Generator
) -> Iterator[Seated]:
    arrival_rng, rule_rng = rng.spawn(2)  # a rule must not be able to replay the arrivals
    values, groups, places = instance.as_offered
    for done in range(0, trials, _BATCH):
        size = min(_BATCH, trials - done)
        batch = Seated(np.full((size, instance.problem.seats), EMPTY), np.zeros(size, int))
        for row in range(size):
            trial = Trial(rule, instance.problem, rule_rng)
            times = arrival_rng.random(len(instance))
            order = times.argsort()
            arrivals = zip(order.tolist(), times[order].tolist(), strict=True)
            seated = trial.run((values[i], groups[i], time, places[i]) for i, time in arrivals)
            batch.ranks[row, : len(seated)] = order[seated]
            batch.forced[row] = trial.guard.forced
        batch.ranks.sort(axis=1)
        yield batch


def guarded_picks(
    instance: Instance, rule: Rule, trials: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The ranks overall that were seated, and in how many trials each was."""
    ranks = np.concatenate([batch.ranks for batch in guarded_trials(instance, rule, trials, rng)])
    return np.unique(ranks[ranks != EMPTY], return_counts=True)
