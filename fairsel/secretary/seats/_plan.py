"""How a rule for many seats is stated, so that every engine and live use can follow it."""

import heapq
from bisect import bisect_left, insort
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from fairsel.selection import Guard, Seats

BEHIND = 2**15 - 1  # stands for any place below a bar's depth, and is above the limit on seats


class Bar(NamedTuple):
    """The best `depth` of a pool who arrive by `wait`. It is in force after that, up to `until`."""

    depth: int
    wait: float
    until: float = 1.0
    group: int | None = None  # the pool: one group, or everyone


class Arrival(NamedTuple):
    """What a rule is told: numbers in one trial, or arrays with an entry for each of many.

    A candidate beats the d-th best of a bar if fewer than d of its members are ahead of them.
    """

    group: Any
    time: Any
    ahead: Any  # members of the bar in force for everyone who are better, or BEHIND
    ahead_in_group: Any  # the same for the bar of the candidate's own group
    displaces: Any  # whether they push a member of the first bar out of the best `depth` so far
    seated: Any
    seated_in_group: Any
    free: Any  # seats that are neither taken nor held for a floor


@dataclass(frozen=True)
class Plan:
    """A rule, fitted to a problem.

    `wants` must refuse a candidate who beats no bar in force, as the engines may not ask about
    one. At any time, at most one bar is in force for each pool.
    """

    seats: Seats  # what the guard enforces
    bars: tuple[Bar, ...]
    wants: Callable[[Arrival], Any]
    reads_displaces: bool = False  # that fact is costly, so it is worked out only on request
    wants_all_who_beat_a_bar: bool = False  # such a plan can have an exact law


class PlanFollower:
    """Follows a plan one value at a time, live and in `stream`. A value that ties does not beat."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._pools: dict[int | None, list[tuple[Bar, list[float]]]] = {}
        for bar in plan.bars:
            self._pools.setdefault(bar.group, []).append((bar, []))
        self._leaders: list[tuple[float, bool]] = []  # a heap of (value, came early)

    def wants(self, value: float, group: int, time: float, guard: Guard) -> bool:
        """Call it once for each arrival, in order, before the guard decides."""
        ahead, ahead_in_group = self._meet(None, value, time), self._meet(group, value, time)
        displaces = self._plan.reads_displaces and self._displaces(value, time)
        if ahead == ahead_in_group == BEHIND:
            return False
        arrival = Arrival(
            group=group,
            time=time,
            ahead=ahead,
            ahead_in_group=ahead_in_group,
            displaces=displaces,
            seated=guard.total,
            seated_in_group=guard.seated[group],
            free=guard.free,
        )
        return bool(self._plan.wants(arrival))

    def _meet(self, pool: int | None, value: float, time: float) -> int:
        """Enter the value in the bars still open, and place it against the one in force."""
        ahead = BEHIND
        for bar, members in self._pools.get(pool, ()):
            if len(members) == bar.depth and value <= members[0]:
                continue
            if time <= bar.wait:
                insort(members, value)
                del members[: -bar.depth]
            elif time <= bar.until:
                ahead = len(members) - bisect_left(members, value)
        return ahead

    def _displaces(self, value: float, time: float) -> bool:
        bar = self._plan.bars[0]
        entry = (value, time <= bar.wait)
        if len(self._leaders) < bar.depth:
            heapq.heappush(self._leaders, entry)
            return True
        if value <= self._leaders[0][0]:
            return False
        _, came_early = heapq.heapreplace(self._leaders, entry)
        return came_early
