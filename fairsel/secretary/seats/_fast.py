"""The fast engine: a plan and the guard, stepped through the short lists of many trials at once."""

from collections.abc import Iterator

import numpy as np

from fairsel.secretary.engines._guarded import EMPTY, Seated
from fairsel.secretary.seats._plan import Arrival, Plan
from fairsel.secretary.seats._short_list import ShortList, ShortListSampler
from fairsel.selection import may_take, must_take

_CELLS = 2**21  # times drawn for one batch
_MOST_TRIALS = 4000  # in one batch; a power of two would make its rows collide in the cache


class FastEngine:
    """Runs trials of a plan. `groups` is each candidate's group, ranked by what the rule sees."""

    def __init__(self, plan: Plan, groups: np.ndarray) -> None:
        self._plan, self._sampler = plan, ShortListSampler(plan, groups)
        self._batch = max(1, min(_CELLS // self._sampler.width, _MOST_TRIALS))

    def trials(self, trials: int, rng: np.random.Generator) -> Iterator[Seated]:
        """Batches of trials. Use a batch whole, as its trials are not in random order."""
        for done in range(0, trials, self._batch):
            short = self._sampler.draw(min(self._batch, trials - done), rng)
            batch = _seat(self._plan, short)
            self._sampler.name_the_tail(batch.ranks, short.heads, rng)
            yield batch


def _seat(plan: Plan, short: ShortList) -> Seated:
    """What `Guard` does for one trial, with the candidates to come counted in the short list."""
    seats = plan.seats
    trials, group_count = short.sizes.shape
    floors, ceilings = np.array(seats.floors, np.int32), np.array(seats.ceilings, np.int32)
    first_slots = np.arange(trials) * group_count
    by_group = np.zeros(trials * group_count, np.int32)
    reaches = short.sizes.astype(np.int32).ravel()
    spare = (np.minimum(short.sizes, ceilings).sum(axis=1) - seats.count).astype(np.int32)
    free = np.full(trials, seats.free, np.int32)
    total, forced = np.zeros((2, trials), np.int32)
    leaders = _Leaders(plan.bars[0].depth, trials) if plan.reads_displaces else None
    ranks = np.full((trials, seats.count), EMPTY)

    for step in short.steps:
        now = slice(len(step.group))
        slots = first_slots[now] + step.group
        floor, ceiling = floors.take(step.group), ceilings.take(step.group)
        seated = by_group.take(slots)
        arrival = Arrival(
            group=step.group,
            time=step.time,
            ahead=step.ahead,
            ahead_in_group=step.ahead_in_group,
            displaces=leaders.meet(step.ahead) if leaders else False,
            seated=total[now],
            seated_in_group=seated,
            free=free[now],
        )
        take = plan.wants(arrival) & may_take(seated, floor, ceiling, free[now])
        if seats.fill:
            reach = reaches.take(slots)
            must = must_take(reach, floor, ceiling, spare[now])
            forced[now] += must & ~take
            take |= must
            passed = ~take
            spare[now] -= passed & (reach <= ceiling)
            reaches[slots] = reach - passed
        takers = take.nonzero()[0]
        ranks.put(takers * seats.count + total.take(takers), step.rank.take(takers))
        by_group[slots.take(takers)] += 1
        free[now] -= take & (seated >= floor)
        total[now] += take
    return Seated(ranks, forced)


class _Leaders:
    """Follows which members of a bar are still among the best `depth` so far, in many trials.

    They leave from the lowest up. The lowest of `left` members goes when more than `depth` − `left`
    later arrivals have beaten it. A member who never came is beaten by all.
    """

    def __init__(self, depth: int, trials: int) -> None:
        self._depth = depth
        self._first_slots = np.arange(trials) * (depth + 1)
        self._by_place = np.zeros(trials * (depth + 1), np.int32)  # arrivals, by members ahead
        self._left = np.full(trials, depth, np.int32)
        self._beaten_by = np.zeros(trials, np.int32)

    def meet(self, ahead: np.ndarray) -> np.ndarray:
        """Whether each of these arrivals, in the first trials, pushes a member out."""
        now = slice(len(ahead))
        first_slots, left, beaten_by = self._first_slots[now], self._left[now], self._beaten_by[now]
        self._by_place[first_slots + np.minimum(ahead, self._depth)] += 1
        beaten_by += ahead < left
        goes = beaten_by > self._depth - left
        left -= goes
        beaten_by -= goes * self._by_place.take(first_slots + left)
        return goes
