"""What the runs with many seats share: where there are bounds, the rule also runs without them."""

from abc import abstractmethod
from contextlib import suppress
from functools import cached_property
from typing import Self

import numpy as np

from fairsel.selection._simulation import Simulation
from fairsel.selection.seats._bounds import Seats
from fairsel.selection.seats._measures import Law, Tally, repeated

_UNBOUNDED_TRIALS = 500  # in a shard: enough for one mean, and a small part of a long run


class SeatSimulation(Simulation):
    _seats: Seats

    @abstractmethod
    def _tally(self, trials: int, rng: np.random.Generator) -> Tally: ...

    @abstractmethod
    def _law(self) -> Law: ...

    @abstractmethod
    def _with_seats(self, seats: Seats) -> Self:
        """The same rule on the same instance."""

    def tally(self, trials: int, rng: np.random.Generator) -> Tally:
        tally = self._tally(trials, rng)
        if self._seats.bounded:
            with suppress(Exception):  # a user's rule may need its bounds: the figure stays empty
                free = self._unbounded._tally(min(trials, _UNBOUNDED_TRIALS), rng)
                return tally._replace(
                    unbounded=np.array([free.trials, free.sums[0], free.squares[0]])
                )
        return tally

    @property
    def exact(self) -> Tally:
        return repeated(self.law, 1)

    @cached_property
    def law(self) -> Law:
        if not self._seats.bounded:
            return self._law()
        return self._law()._replace(unbounded=self._unbounded.law.figures.shortfall)

    @cached_property
    def _unbounded(self) -> Self:
        return self._with_seats(self._seats.unbounded())
