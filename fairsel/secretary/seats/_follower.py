"""A plan followed one value at a time, for live use and for the literal engine."""

import heapq
from bisect import bisect_left, insort

from fairsel.secretary.seats._plan import BEHIND, Arrival, Bar, Plan
from fairsel.selection.seats._bounds import Guard


class PlanFollower:
    """Remembers what a plan needs of one trial. A value that ties does not beat."""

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
