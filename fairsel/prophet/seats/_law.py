"""The exact law of a plan, and its simulation. Both go through the states in rising order."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dtbtrs

from fairsel.prophet.seats._plan import BLOCKED, SeatPlan

EMPTY = -1  # a seat that nobody got
_CELLS = 2**20  # seats in one batch of trials
_SURE = 50.0  # a hazard that no exponential draw exceeds


class Exact(NamedTuple):
    total_value: float
    seats: np.ndarray  # the mean seats of each group
    chances: np.ndarray  # that each position is seated


class Seated(NamedTuple):
    """A batch of trials, as trials × seats."""

    positions: np.ndarray  # rising, then EMPTY
    values: np.ndarray  # 0 for an empty seat


def linear_recurrence(kept: np.ndarray, added: np.ndarray) -> np.ndarray:
    """x, where x[0] = added[0] and x[i + 1] = kept[i]·x[i] + added[i + 1]."""
    bands = np.ones((2, len(added)), order="F")
    bands[1] = -kept
    return dtbtrs(bands, added, uplo="L", diag="U")[0]


def exact(plan: SeatPlan) -> Exact:
    problem = plan.problem
    groups, n = problem._groups, len(problem)
    value, chances = 0.0, np.zeros(n)
    entering = {0: np.append(1.0, np.zeros(n - 1))}  # by state: the chance of starting a stay here
    for state, moves in enumerate(plan.moves):
        if (entries := entering.pop(state, None)) is None or (moves == BLOCKED).all():
            continue
        fractions, offers = plan.fractions(state), plan.offers(state)
        offered = offers * linear_recurrence(1 - offers * fractions, entries)
        for distribution, positions in problem._parts():
            value += offered[positions] @ distribution._top_sum(fractions[positions])
        seated = offered * fractions
        chances += seated
        targets = moves[groups[:-1]]
        for after in set(moves.tolist()) - {BLOCKED}:
            entering.setdefault(after, np.zeros(n))[1:] += seated[:-1] * (targets == after)
    return Exact(float(value), np.bincount(groups, chances, len(problem.sizes)), chances)


def simulate(plan: SeatPlan, trials: int, rng: np.random.Generator) -> Iterator[Seated]:
    """Batches of trials. Each trial jumps from one seat to the next, past those in between."""
    size = _CELLS // plan.seats.count
    for done in range(0, trials, size):
        yield _batch(plan, min(size, trials - done), rng)


def _batch(plan: SeatPlan, trials: int, rng: np.random.Generator) -> Seated:
    problem = plan.problem
    positions = np.full((trials, plan.seats.count), EMPTY)
    depths = np.zeros(positions.shape)  # the chance of a value above the one seated
    starts, filled = np.zeros((2, trials), int)
    waiting, states = {0: [np.arange(trials)]}, [0]
    while states:
        state = heapq.heappop(states)
        here = np.concatenate(waiting.pop(state))
        fractions = plan.fractions(state)
        with np.errstate(divide="ignore"):
            hazards = -np.log1p(-np.minimum(plan.offers(state) * fractions, 1))
        passed = np.append(0, np.minimum(hazards, _SURE).cumsum())
        endured = passed[starts[here]] + rng.standard_exponential(len(here))
        stops = passed.searchsorted(endured, "right") - 1
        here, stops = here[stops < len(problem)], stops[stops < len(problem)]

        positions[here, filled[here]] = stops
        depths[here, filled[here]] = fractions[stops] * rng.random(len(here))
        starts[here] = stops + 1
        filled[here] += 1
        targets = plan.moves[state, problem._groups[stops]]
        for after in np.unique(targets).tolist():
            if after not in waiting:
                heapq.heappush(states, after)
            waiting.setdefault(after, []).append(here[targets == after])

    values = np.zeros(positions.shape)
    kinds = np.where(positions == EMPTY, EMPTY, problem._kinds[positions])
    for kind, distribution in enumerate(problem._counts):
        its = kinds == kind
        values[its] = distribution._cells.means[distribution._cell(depths[its])]
    return Seated(positions, values)
