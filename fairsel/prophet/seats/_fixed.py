"""The rules whose thresholds ignore the seats so far. They take no bounds and force no seat."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import stats
from scipy.optimize import brentq

from fairsel.core import UnfitError, flag
from fairsel.prophet._plans import one_threshold, top_fractions
from fairsel.prophet._rule import Plan, Problem
from fairsel.prophet.seats._law import linear_recurrence
from fairsel.prophet.seats._plan import BLOCKED, SeatPlan, SeatRule
from fairsel.selection import Seats, SelectionProblem


class _Unguarded(SeatRule):
    def _enforced(self, problem: SelectionProblem) -> Seats:
        return replace(problem._bounds, fill=False)


class Static(_Unguarded):
    """Seats the first candidates above one threshold. From Chawla, Devanur and Lykouris (2020).

    At that threshold, the mean part of the seats that fill equals the chance that one stays empty.

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(Static(), distributions="uniform", n=20, seats=3)
    >>> found.query("metric == 'value_ratio'").exact.round(2).item()
    0.67
    """

    def _check(self, problem: Problem, seats: Seats) -> None:
        _refuse_bounds("static", seats)

    def _plan(self, problem: Problem, seats: Seats) -> SeatPlan:
        numbers = np.arange(seats.count)

        def surplus(fractions: np.ndarray, counts: np.ndarray) -> float:
            chances = np.ones(1)  # of each number above the threshold that leaves a seat empty
            for fraction, count in zip(fractions.clip(0, 1), counts, strict=True):
                its = np.exp(stats.binom.logpmf(numbers, count, fraction))
                chances = np.convolve(chances, its)[: seats.count]
            return 1 - chances @ (1 - numbers / seats.count) - chances.sum()

        return _Counting(problem, seats, one_threshold(problem, surplus))


class FairSeats(_Unguarded):
    """Makes every candidate an offer with the same chance, wherever they stand in the order.

    An offer seats a value in the candidate's top fraction. From Alaei (2011), and Jiang, Ma and
    Zhang (2022).

    Parameters
    ----------
    common : bool, default False
        If true, one threshold serves all, so that equal values have equal chances. Otherwise the
        groups get the shares `p` of the seats that fill, on average.

    Examples
    --------
    >>> FairSeats(common=True).common
    True
    """

    def __init__(self, *, common: bool = False) -> None:
        self.common = flag("common", common)

    def _check(self, problem: Problem, seats: Seats) -> None:
        _refuse_bounds("fair_seats", seats)
        for group, size in problem.sizes.items():
            due = seats.count * problem.p[group]
            if not self.common and due > size * (1 + 1e-12):
                raise UnfitError(
                    f"fair_seats owes {group} {due:g} of the {seats.count:,} seats, "
                    f"but the group's size is {size:,}."
                )

    def _plan(self, problem: Problem, seats: Seats) -> "EvenOffers":
        if self.common:
            cuts = one_threshold(problem, lambda tops, counts: tops @ counts - seats.count)
        else:
            cuts = top_fractions(problem, np.minimum(seats.count * problem._fair_chances(), 1))
        return EvenOffers(problem, seats, cuts)


def _refuse_bounds(name: str, seats: Seats) -> None:
    if seats.bounded:
        raise UnfitError(f"{name} takes no floors or ceilings. dp_seats does.")


class _Counting(SeatPlan):
    """The state is the number of seats filled."""

    def __init__(self, problem: Problem, seats: Seats, cuts: Plan) -> None:
        after = np.append(np.arange(1, seats.count + 1), BLOCKED)
        moves = np.broadcast_to(after[:, None], (len(after), len(seats.sizes)))
        super().__init__(problem, seats, moves)
        self.cuts = cuts

    def cut(self, state: int, position: int) -> tuple[float, float]:
        return float(self.cuts.thresholds[position]), float(self.cuts.ties[position])

    def fractions(self, state: int) -> np.ndarray:
        return self.cuts.fractions * (state < self.seats.count)


class EvenOffers(_Counting):
    """Offers go to the trials with the fewest seats filled, until their chance is `gamma`."""

    def __init__(self, problem: Problem, seats: Seats, cuts: Plan) -> None:
        super().__init__(problem, seats, cuts)
        self.gamma = 1.0 if self._slack(1.0) >= 0 else brentq(self._slack, 0, 1, xtol=1e-14)
        self._levels = np.zeros(len(problem))  # states below it get an offer; its own, a part
        fewer = np.zeros(len(problem))
        for at_most in self._at_most(self.gamma):
            exactly = np.maximum(at_most - fewer, 1e-300)
            self._levels += np.clip((self.gamma - fewer) / exactly, 0, 1)
            fewer = at_most

    def offers(self, state: int, positions: int | slice = slice(None)) -> Any:
        return np.clip(self._levels[positions] - state, 0, 1)

    def _slack(self, gamma: float) -> float:
        """By how much the chance of a seat left for the last candidate is above `gamma`."""
        last = [at_most[-1] for at_most in self._at_most(gamma)]
        return last[-1] - gamma

    def _at_most(self, gamma: float) -> Iterator[np.ndarray]:
        """For w = 0, 1, …, the chance that at most w seats are filled before each position.

        It falls by the top fraction of the offers made at w. While it is above `gamma`, those are
        what the lower states leave of `gamma`. After that, they are all of state w's chance.
        """
        tops = self.cuts.fractions
        offered = np.zeros(len(tops))  # by the lower states
        for _ in range(self.seats.count):
            at_most = 1 - np.append(0, np.cumsum(tops * (gamma - offered))[:-1])
            turn = np.count_nonzero(at_most > gamma)
            if turn < len(tops):
                added = np.append(at_most[turn], (tops * offered)[turn:-1])
                at_most[turn:] = linear_recurrence(1 - tops[turn:], added)
            yield at_most
            offered = np.minimum(at_most, gamma)
