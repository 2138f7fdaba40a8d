"""How a rule for many seats is stated, so that its law, simulation and live use can follow it."""

from abc import ABC, abstractmethod
from typing import Any, TypeGuard

import numpy as np

from fairsel.prophet._rule import Problem, Rule
from fairsel.selection import Seats, decides_as

BLOCKED = -1  # in place of a next state: the group can have no more seats


class SeatPlan(ABC):
    """A trial starts in state 0, and each seat moves it to a higher state.

    A candidate who gets an offer is seated if their value is in a top fraction.
    """

    def __init__(self, problem: Problem, seats: Seats, moves: np.ndarray) -> None:
        self.problem, self.seats = problem, seats
        self.moves = moves  # states × groups: the state after seating one of the group

    @abstractmethod
    def cut(self, state: int, position: int) -> tuple[float, float]:
        """The threshold, and the chance of taking a value that equals it."""

    @abstractmethod
    def fractions(self, state: int) -> np.ndarray:
        """At each position, the chance that a value passes its cut."""

    def offers(self, state: int, positions: int | slice = slice(None)) -> Any:
        """The chance of an offer."""
        return 1.0

    def decide(
        self, state: int, position: int, value: float, rng: np.random.Generator
    ) -> tuple[bool, int]:
        """Whether to seat this candidate, and the state after that."""
        after = int(self.moves[state, self.problem._groups[position]])
        if after == BLOCKED or rng.random() >= self.offers(state, position):
            return False, state
        threshold, tie = self.cut(state, position)
        if value > threshold or (value == threshold and rng.random() < tie):
            return True, after
        return False, state


class SeatRule(Rule):
    """A built-in rule for many seats. The exact law, simulation and live use read `_plan`."""

    _fills = "many"

    @abstractmethod
    def _check(self, problem: Problem, seats: Seats) -> None:
        """Refuse, quickly, a problem that the rule cannot take."""

    @abstractmethod
    def _plan(self, problem: Problem, seats: Seats) -> SeatPlan: ...

    def _plan_for(self, problem: Problem) -> SeatPlan:
        if repr(self) not in problem._plans:
            self._check(problem, problem._bounds)
            problem._plans[repr(self)] = self._plan(problem, problem._bounds)
        return problem._plans[repr(self)]

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        self._decide, self._state, self._rng = self._plan_for(problem).decide, 0, rng

    def offer(self, value: float, group: str, position: int) -> bool:
        is_seated, self._state = self._decide(self._state, position, value, self._rng)
        return is_seated


def has_plan(rule: object) -> TypeGuard[SeatRule]:
    """Whether the rule follows its plan, which it may not if `start` or `offer` is overridden."""
    return decides_as(rule, SeatRule)


def plan_of(rule: object, problem: Problem) -> SeatPlan | None:
    return rule._plan_for(problem) if has_plan(rule) else None
