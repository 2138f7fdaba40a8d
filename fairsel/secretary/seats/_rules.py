"""The rules for many seats. Each is a few bars, and a test that a candidate must pass."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeGuard

import numpy as np

from fairsel.core import number, whole
from fairsel.secretary._rule import CLASSIC, Problem, Rule
from fairsel.secretary.seats._law import best_reference
from fairsel.secretary.seats._plan import Arrival, Bar, Plan, PlanFollower
from fairsel.selection import MAX_SEATS, Seats, SelectionProblem, decides_as


class SeatRule(Rule):
    """A built-in rule for many seats. The engines, the exact law and live use read `_plan`."""

    _fills = "many"

    @abstractmethod
    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan: ...

    def _plan_for(self, problem: SelectionProblem) -> Plan:
        return self._plan(problem._bounds, list(problem.p.values()))

    def _enforced(self, problem: SelectionProblem) -> Seats:
        return self._plan_for(problem).seats

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        self._follower = PlanFollower(self._plan_for(problem))
        self._trial_state = problem._trial_state
        self._index = {group: j for j, group in enumerate(problem.p)}

    def offer(self, value: float, group: str, time: float) -> bool:
        assert self._trial_state.guard
        return self._follower.wants(value, self._index[group], time, self._trial_state.guard)


def has_plan(rule: object) -> TypeGuard[SeatRule]:
    """Whether the rule follows its plan, which it may not if `start` or `offer` is overridden."""
    return decides_as(rule, SeatRule)


def plan_of(rule: object, problem: Problem) -> Plan | None:
    return rule._plan_for(problem) if has_plan(rule) else None


class _Waiting(SeatRule):
    def __init__(self, *, wait: float | None = None) -> None:
        self.wait = CLASSIC if wait is None else number("wait", wait, 0, 1)


class _Referring(SeatRule):
    def __init__(self, *, rank: int | None = None, wait: float | None = None) -> None:
        self.rank = None if rank is None else whole("rank", rank, 1, MAX_SEATS)
        self.wait = None if wait is None else number("wait", wait, 0, 1)

    def _bar(self, seats: int, group: int | None = None) -> Bar:
        rank, wait = best_reference(seats)
        return Bar(self.rank or rank, wait if self.wait is None else self.wait, group=group)


class Optimistic(_Waiting):
    """With s seats left, wants a candidate who beats the s-th best of those who came early.

    From Babaioff, Immorlica, Kempe and Kleinberg (2007).

    Parameters
    ----------
    wait : float, optional
        The time up to which it only watches. The default is 1/e.

    Examples
    --------
    >>> round(Optimistic().wait, 4)
    0.3679
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        def wants(arrival: Arrival) -> Any:
            return arrival.ahead < seats.count - arrival.seated

        return Plan(seats, (Bar(seats.count, self.wait),), wants)


class Virtual(_Waiting):
    """With K seats, wants a candidate who beats the K-th best so far, if that one came early.

    From Babaioff, Immorlica, Kempe and Kleinberg (2007).

    Parameters
    ----------
    wait : float, optional
        The time up to which it only watches. The default is 1/e.

    Examples
    --------
    >>> Virtual(wait=0.25).wait
    0.25
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        def wants(arrival: Arrival) -> Any:
            return arrival.displaces

        return Plan(seats, (Bar(seats.count, self.wait),), wants, reads_displaces=True)


class SingleRef(_Referring):
    """Wants every candidate who beats one reference among those who came early.

    From Albers and Ladewig (2019). The defaults seat the most of the best K, in a large pool.

    Parameters
    ----------
    rank : int, optional
        The reference's place among those who came early.
    wait : float, optional
        The time up to which it only watches.

    Examples
    --------
    >>> SingleRef(rank=3, wait=0.2).rank
    3
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        bar = self._bar(seats.count)

        def wants(arrival: Arrival) -> Any:
            return arrival.ahead < bar.depth

        return Plan(seats, (bar,), wants, wants_all_who_beat_a_bar=True)


class Quota(_Referring):
    """Divides the seats among the groups by `p`, then runs `SingleRef` within each group.

    Parameters
    ----------
    rank : int, optional
        The reference's place in its group. By default it suits each group's quota.
    wait : float, optional
        The time up to which it only watches. By default it suits each group's quota.

    Examples
    --------
    >>> Quota(rank=1).rank
    1
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        quotas = seats.quotas(p)
        bars = {j: self._bar(quota, j) for j, quota in enumerate(quotas.floors) if quota}
        ranks = np.array([bars[j].depth if j in bars else 0 for j in range(len(p))])

        def wants(arrival: Arrival) -> Any:
            return arrival.ahead_in_group < ranks[arrival.group]

        return Plan(quotas, tuple(bars.values()), wants, wants_all_who_beat_a_bar=True)


class Diverse(_Waiting):
    """Fills each floor against the group's own early arrivals, and other seats against everyone's.

    From Stoyanovich, Yang and Jagadish (2018). The guard replaces their last step.

    Parameters
    ----------
    wait : float, optional
        The time up to which it only watches. The default is 1/e.

    Examples
    --------
    >>> Diverse(wait=0.25).wait
    0.25
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        floors = np.array(seats.floors)
        bars = [Bar(floor, self.wait, group=j) for j, floor in enumerate(seats.floors) if floor]
        if seats.free:
            bars.append(Bar(seats.free, self.wait))

        def wants(arrival: Arrival) -> Any:
            owed = floors[arrival.group] - arrival.seated_in_group
            return (arrival.ahead_in_group < owed) | (arrival.ahead < arrival.free)

        return Plan(seats, tuple(bars), wants)


class Kleinberg(SeatRule):
    """Fills half the seats in the first half of the time, by this same rule, then the rest.

    With K seats, the second half must beat the (K/2)-th best of the first. From Kleinberg (2005).

    Examples
    --------
    >>> from fairsel.secretary import thresholds
    >>> thresholds(Kleinberg(), [100], seats=4)["rank"].tolist()
    [1, 1, 2]
    """

    def _plan(self, seats: Seats, p: Sequence[float]) -> Plan:
        bars, allowances = [], []
        allowance, until = seats.count, 1.0
        while allowance > 1:
            bars.append(Bar(allowance // 2, until / 2, until))
            allowances.append(allowance)
            allowance, until = allowance // 2, until / 2
        bars.append(Bar(1, until * CLASSIC, until))
        allowances.append(1)

        bars.reverse()
        ends = np.array([bar.until for bar in bars])
        depths, allowed = np.array([bar.depth for bar in bars]), np.array(allowances[::-1])

        def wants(arrival: Arrival) -> Any:
            stage = ends.searchsorted(arrival.time)
            return (arrival.ahead < depths[stage]) & (arrival.seated < allowed[stage])

        return Plan(seats, tuple(bars), wants)
