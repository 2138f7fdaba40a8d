"""The optimal rule for many seats, by backward induction."""

import math

import numpy as np

from fairsel.core import UnfitError
from fairsel.prophet._rule import Problem
from fairsel.prophet.seats._plan import BLOCKED, SeatPlan, SeatRule
from fairsel.selection import Seats, may_take

MAX_STATES = 100_000
MAX_TABLE = 20_000_000  # states × candidates, at 8 bytes each


class DPSeats(SeatRule):
    """Seats a candidate whose value is at least what the seat is worth if kept for later.

    No rule earns more under the same bounds. Its table has a threshold for each candidate and each
    state of the seats, and may hold 100,000 states and 20 million thresholds.

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(DPSeats(), distributions="uniform", n=20, seats=3)
    >>> found.query("metric == 'value_ratio'").exact.round(2).item()
    0.96
    """

    def _check(self, problem: Problem, seats: Seats) -> None:
        states = math.prod(_shape(seats))
        if states > MAX_STATES or states * len(problem) > MAX_TABLE:
            shown = f"{states:,}" if states < 10**12 else "over a trillion"
            raise UnfitError(
                f"dp_seats needs {shown} states for each of {len(problem):,} candidates, but its "
                f"limits are {MAX_STATES:,} states and {MAX_TABLE:,} in all. "
                "Use fewer seats, bounds or candidates."
            )

    def _plan(self, problem: Problem, seats: Seats) -> SeatPlan:
        return _Table(problem, seats)


class _Table(SeatPlan):
    def __init__(self, problem: Problem, seats: Seats) -> None:
        moves, full = _states(seats)
        super().__init__(problem, seats, moves)
        self._thresholds = np.empty((len(problem), len(moves)))
        distributions = list(problem.distributions.values())
        scale = max(abs(d.mean()) + float(d._sums.max()) for d in distributions)
        rounding = 1e-14 * seats.count * scale  # so that a value equal to its threshold is taken

        # A last entry, which BLOCKED indexes, is a state from which the seats cannot be filled.
        worth = np.zeros(len(moves) + 1)
        viable = np.append(full | (not seats.fill), False)
        for position in reversed(range(len(problem))):
            group = problem._groups[position]
            distribution, after = distributions[group], moves[:, group]
            can_take, can_pass = viable[after], viable[:-1]
            cost = worth[:-1] - worth[after]
            thresholds = np.where(can_take, np.where(can_pass, cost - rounding, -np.inf), np.inf)
            fractions = distribution._tail(thresholds, "right")
            worth[:-1] += distribution._top_sum(fractions) - fractions * cost
            viable[:-1] |= can_take
            self._thresholds[position] = thresholds

    def cut(self, state: int, position: int) -> tuple[float, float]:
        return float(self._thresholds[position, state]), 1.0

    def fractions(self, state: int) -> np.ndarray:
        fractions = np.empty(len(self.problem))
        for distribution, positions in self.problem._parts():
            fractions[positions] = distribution._tail(self._thresholds[positions, state], "right")
        return fractions


def _capped(seats: Seats) -> list[bool]:
    """Whether each group's ceiling can bind."""
    bounds = zip(seats.sizes, seats.floors, seats.ceilings, strict=True)
    return [ceiling < min(size, floor + seats.free) for size, floor, ceiling in bounds]


def _shape(seats: Seats) -> list[int]:
    """A state counts each group's seats, and last the seats that share one count.

    Those are the seats above the floor of any group whose ceiling cannot bind.
    """
    capped = _capped(seats)
    tops = np.where(capped, seats.ceilings, seats.floors).tolist()
    shared = 0 if all(capped) else seats.free
    return [top + 1 for top in [*tops, shared]]


def _states(seats: Seats) -> tuple[np.ndarray, np.ndarray]:
    """The state that follows each state and group, and which states have every seat filled."""
    shape, floors = np.array(_shape(seats)), np.array(seats.floors)
    strides = np.cumprod(np.append(1, shape[:-1]))
    states = np.arange(shape.prod())[:, None]
    counts = states // strides % shape
    seated, shared = counts[:, :-1], counts[:, -1:]
    free = seats.count - shared - np.maximum(seated, floors).sum(axis=1, keepdims=True)
    capped = np.array(_capped(seats))
    allowed = may_take(seated, floors, np.where(capped, seats.ceilings, seats.count + 1), free)
    steps = np.where(capped | (seated < floors), strides[:-1], strides[-1])
    full = (free[:, 0] == 0) & (seated >= floors).all(axis=1)
    return np.where(allowed, states + steps, BLOCKED), full
