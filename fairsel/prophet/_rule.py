"""The interface of a prophet rule, and the threshold rules that have an exact law."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from fairsel.core import UnfitError
from fairsel.prophet.values._distribution import Distribution
from fairsel.prophet.values._population import Population
from fairsel.selection import OnlineRule, Seats, SelectionProblem, decides_as


@dataclass(frozen=True, eq=False)
class Problem(SelectionProblem):
    """What a rule knows before the first candidate comes. `Rule.start` is handed one.

    Attributes
    ----------
    sizes : mapping of str to int
        The number of candidates in each group, in group order.
    p : mapping of str to float
        The share of the picks that is fair to each group.
    distributions : mapping of str to Distribution
        Where each group's values come from.
    order : tuple of str
        The group of the candidate at each position.
    seats : int
        How many candidates can be taken.
    floors, ceilings : mapping of str to int
        The least and the most seats of each group. The guard keeps them, whatever a rule answers.
    seated : mapping of str to int
        The seats that each group has so far. Keep the problem, and read this in `offer`.

    Examples
    --------
    >>> from fairsel.prophet import Live
    >>> class Curious(Rule):
    ...     def start(self, problem, rng):
    ...         print(problem.sizes["b"], problem.p["b"])
    ...
    ...     def offer(self, value, group, position):
    ...         return False
    >>> live = Live(Curious(), [1, 2], sizes={"a": 2, "b": 3}, order="grouped")
    3 0.5
    """

    distributions: Mapping[str, Distribution]
    _groups: np.ndarray = field(repr=False)  # `order`, as indices
    _split: bool = field(repr=False)  # atoms=split
    _individual: bool = field(repr=False)  # whether each position is owed the same chance
    _plans: dict[Any, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def _of(
        cls,
        source: Population,
        p: Mapping[str, float],
        groups: np.ndarray,
        split: bool = True,
        seats: Seats | None = None,
    ) -> Self:
        """Read-only, so that a rule cannot leave notes for its next trial."""
        view = MappingProxyType
        known = view(source.sizes), view(p), view(source.distributions)
        return cls(*known, groups, split, source.individual, _seats=seats)

    @cached_property
    def order(self) -> tuple[str, ...]:
        """The group of the candidate at each position."""
        return tuple(np.array(list(self.sizes), dtype=object)[self._groups])

    def __len__(self) -> int:
        return len(self._groups)

    @cached_property
    def _counts(self) -> Counter[Distribution]:
        """How many candidates each distinct distribution has."""
        counts: Counter[Distribution] = Counter()
        for group, size in self.sizes.items():
            counts[self.distributions[group]] += size
        return counts

    @cached_property
    def _kinds(self) -> np.ndarray:
        """The distribution at each position, as an index into `_counts`."""
        index = {distribution: j for j, distribution in enumerate(self._counts)}
        return np.array([index[d] for d in self.distributions.values()], np.int16)[self._groups]

    def _parts(self) -> Iterator[tuple[Distribution, np.ndarray]]:
        """Each distinct distribution, with its positions."""
        return zip(self._counts, self._positions, strict=True)

    @cached_property
    def _positions(self) -> list[np.ndarray]:
        ends = np.cumsum(list(self._counts.values()))
        return np.split(np.argsort(self._kinds, kind="stable"), ends[:-1])

    def _fair_chances(self) -> np.ndarray:
        """q: the chance that the best fair offline rule picks each position."""
        return np.array([self.p[group] / size for group, size in self.sizes.items()])[self._groups]


class Rule(OnlineRule, ABC):
    """The base of a prophet rule, which decides on one candidate at a time.

    Define `offer`, and `start` if you need it. Every trial gets a newly constructed object.

    Examples
    --------
    >>> class AboveTheMean(Rule):
    ...     def start(self, problem, rng):
    ...         self.means = {group: d.mean() for group, d in problem.distributions.items()}
    ...
    ...     def offer(self, value, group, position):
    ...         return value > self.means[group]
    """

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
    def offer(self, value: float, group: str, position: int) -> bool:
        """Decide on one candidate. See `Rule` for an example.

        Parameters
        ----------
        value : float
            Higher is better. Values can tie.
        group : str
            The candidate's group.
        position : int
            How many candidates came before.

        Returns
        -------
        bool
            True to take the candidate, which ends the trial unless seats are left.
        """


class Plan(NamedTuple):
    """By position: take a value above the threshold, and one equal to it with chance `ties`."""

    thresholds: np.ndarray
    ties: np.ndarray
    fractions: np.ndarray  # the chance of taking a candidate who is reached


class ThresholdRule(Rule):
    """Fixes its thresholds in advance. Both engines, the exact law and live use read `_plan`."""

    _fills = "one"
    _identical_only: ClassVar[bool] = False
    _plans_ahead: ClassVar[bool] = False  # whether a threshold depends on the order still to come

    @abstractmethod
    def _make_plan(self, problem: Problem) -> Plan: ...

    def _check(self, source: Population | Problem) -> None:
        """Refuse, quickly, a problem that the rule cannot take."""
        if self._identical_only and len(set(source.distributions.values())) > 1:
            raise UnfitError(f"{type(self).__name__} needs the same distribution for every group.")

    def _plan(self, problem: Problem) -> Plan:
        if type(self) not in problem._plans:
            self._check(problem)
            problem._plans[type(self)] = self._make_plan(problem)
        return problem._plans[type(self)]

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        plan = self._plan(problem)
        self._thresholds, self._ties, self._rng = plan.thresholds.item, plan.ties, rng

    def offer(self, value: float, group: str, position: int) -> bool:
        threshold = self._thresholds(position)
        if value == threshold:
            return bool(self._rng.random() < self._ties[position])
        return value > threshold


def built_in(rule: Any) -> ThresholdRule | None:
    """The rule if its exact law is known, or None if it overrides `start` or `offer`."""
    return rule if decides_as(rule, ThresholdRule) else None
