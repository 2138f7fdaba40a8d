"""The interface of a secretary rule, and the threshold rules that have an exact law."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self, TypeGuard

import numpy as np

from fairsel.core import by_group, is_number, number
from fairsel.selection import OnlineRule, Seats, SelectionProblem, decides_as

Thresholds = float | Sequence[float] | Mapping[str, float] | None

CLASSIC = 1 / math.e
EVERYONE = None  # the pool of a rule that ignores groups


@dataclass(frozen=True)
class Problem(SelectionProblem):
    """What a rule knows before the first candidate comes. `Rule.start` is handed one.

    Attributes
    ----------
    sizes : mapping of str to int
        The number of candidates in each group, in group order.
    p : mapping of str to float
        The prior chance that the best candidate of all is in each group.
    seats : int
        How many candidates can be taken.
    floors, ceilings : mapping of str to int
        The least and the most seats of each group. The guard keeps them, whatever a rule answers.
    seated : mapping of str to int
        The seats that each group has so far. Keep the problem, and read this in `offer`.
    predictions : tuple of float, or None
        Every candidate's predicted value, best first, if there are predictions.
    candidate : int or None
        During `offer`, the place in `predictions` of the candidate who is offered.

    Examples
    --------
    >>> from fairsel.secretary import Live
    >>> class Curious(Rule):
    ...     def start(self, problem, rng):
    ...         print(problem.sizes["b"], problem.p["b"])
    ...
    ...     def offer(self, value, group, time):
    ...         return False
    >>> live = Live(Curious(), {"a": 2, "b": 3}, n=5)
    3 0.5
    """

    predictions: tuple[float, ...] | None = field(default=None, repr=False)

    @property
    def candidate(self) -> int | None:
        """The place in `predictions` of the candidate who is being offered."""
        return self._trial_state.candidate

    @classmethod
    def _of(
        cls, sizes: Mapping[str, int], p: Mapping[str, float], seats: Seats | None = None
    ) -> Self:
        """Read-only, so that no trial can leave anything in it for the next."""
        return cls(MappingProxyType(sizes), MappingProxyType(p), _seats=seats)

    def _with_predictions(self, by_row: np.ndarray) -> tuple[Self, np.ndarray]:
        """A copy with these predictions, and each row's place in them. Later rows win ties."""
        order = np.argsort(by_row, kind="stable")[::-1]
        return replace(self, predictions=tuple(by_row[order].tolist())), order.argsort()


class Rule(OnlineRule, ABC):
    """The base of a secretary rule, which decides on one candidate at a time.

    Define `offer`, and `start` if you need it. Every trial gets a newly constructed object.

    Attributes
    ----------
    records_only : bool, default False
        Set it if the rule takes only a candidate who is the best so far of their group, and
        decides the same when all others are hidden. It then runs on the `records` engine.

    Examples
    --------
    >>> class AfterHalfTime(Rule):
    ...     def start(self, problem, rng):
    ...         self.best = float("-inf")
    ...
    ...     def offer(self, value, group, time):
    ...         self.best = max(self.best, value)
    ...         return time > 0.5 and value == self.best
    >>> from fairsel.secretary import check_rule
    >>> check_rule(AfterHalfTime(), [3, 1, 4], ["a", "a", "b"])
    """

    records_only: ClassVar[bool] = False

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        """Get ready for a trial. By default this does nothing. See `Rule` for an example.

        Parameters
        ----------
        problem : Problem
            What is known before the first candidate comes.
        rng : numpy.random.Generator
            The source of all the rule's randomness.
        """

    @abstractmethod
    def offer(self, value: float, group: str, time: float) -> bool:
        """Decide on one candidate. See `Rule` for an example.

        Parameters
        ----------
        value : float
            Higher is better. No two values tie.
        group : str
            The candidate's group.
        time : float
            When they come, from 0 to 1.

        Returns
        -------
        bool
            True to take the candidate, which ends the trial unless seats are left.
        """


class Policy(NamedTuple):
    """Take the first candidate who comes after their pool's threshold and is its best so far."""

    chance: float  # that the rule follows this policy in a trial
    thresholds: dict[str | None, float]  # by pool: a group, or EVERYONE


class ThresholdRule(Rule):
    """Follows one of its policies, drawn at the start of a trial.

    Every engine, the exact law and live use read `_policies`.
    """

    records_only = True
    _fills = "one"

    def __init__(self, *, thresholds: Thresholds = None) -> None:
        self.thresholds = thresholds

    @abstractmethod
    def _policies(self, problem: Problem) -> list[Policy]: ...

    def _given_thresholds(self, problem: Problem) -> dict[str, float]:
        """The user's thresholds, by group."""
        groups = list(problem.p)
        given = [self.thresholds] * len(groups) if is_number(self.thresholds) else self.thresholds
        named = by_group("thresholds", given, groups)
        return {group: number("A threshold", t, 0, 1) for group, t in named.items()}

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        policies = self._policies(problem)
        drawn = rng.multinomial(1, [policy.chance for policy in policies]).argmax()
        self._waits = policies[drawn].thresholds
        self._pooled = EVERYONE in self._waits
        self._best = dict.fromkeys(self._waits, -math.inf)

    def offer(self, value: float, group: str, time: float) -> bool:
        pool = EVERYONE if self._pooled else group
        if value <= self._best.get(pool, math.inf):
            return False
        self._best[pool] = value
        return time > self._waits[pool]


def has_policies(rule: object) -> TypeGuard[ThresholdRule]:
    """Whether the rule follows its policies, so that its exact law is known."""
    return decides_as(rule, ThresholdRule)
