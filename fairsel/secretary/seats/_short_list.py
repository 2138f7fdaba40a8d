"""The few candidates who can matter in a trial, however many there are.

The *head* is the best of each pool, down to where every trial has filled the pool's bars. Nobody
below it is wanted or sets a bar. The *tail* is the last of the others to arrive in each group.
Nobody before it is forced. Of these two, a trial lists those who beat a bar or may be forced.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fairsel.secretary.seats._plan import BEHIND, Bar, Plan

_RISK = 2e-5  # that a trial needs a longer head than the first one drawn


class Step(NamedTuple):
    """The next arrival in each trial whose list has not ended. Those trials are the first ones."""

    rank: np.ndarray  # one of the tail has the rank of the best of their group below the head
    group: np.ndarray
    time: np.ndarray
    ahead: np.ndarray
    ahead_in_group: np.ndarray


class ShortList(NamedTuple):
    steps: Iterator[Step]
    sizes: np.ndarray  # trials × groups: how many are listed
    heads: np.ndarray  # for each group, how many are in the head


class ShortListSampler:
    """Draws short lists for a plan. `groups` is each candidate's group, best first."""

    def __init__(self, plan: Plan, groups: np.ndarray) -> None:
        self._plan, self._groups = plan, groups
        self._sizes = np.array(plan.seats.sizes)
        self._starts = self._sizes.cumsum() - self._sizes
        self._by_group = np.argsort(groups.astype(np.int16), kind="stable")
        self._most = np.array(plan.seats.most)
        self._lengths = [self._first_length(bar) for bar in plan.bars]
        self.width = len(self._head(self._lengths)) + int(self._most.sum()) + len(self._sizes)

    def draw(self, trials: int, rng: np.random.Generator) -> ShortList:
        ranks, times, early = self._draw_head(trials, rng)
        heads = np.bincount(self._groups[ranks], minlength=len(self._sizes))
        tails = self._draw_tails(heads, trials, rng)
        tail_groups = np.repeat(np.arange(len(tails)), [len(tail) for tail in tails])
        head_ranks = ranks
        ranks = np.append(ranks, self._by_group[(self._starts + heads)[tail_groups]])
        groups, times = self._groups[ranks].astype(np.intp), np.vstack([times, *tails])

        listed = times >= self._forced_from(tails).take(groups, axis=0)
        ahead, ahead_in_group = np.full((2, *times.shape), BEHIND, np.int16)
        for bar, counts in zip(self._plan.bars, early, strict=True):
            rows = self._rows(bar, head_ranks, len(counts))
            clock = times[rows]
            beats = (counts < bar.depth) & (clock > bar.wait) & (clock <= bar.until)
            places = ahead if bar.group is None else ahead_in_group
            # Arithmetic is much quicker than a masked assignment.
            places[rows] += beats * (counts - BEHIND).astype(np.int16)
            listed[rows] |= beats

        sizes = np.zeros((len(heads), trials), np.int32)
        for group, row in zip(groups.tolist(), listed, strict=True):
            sizes[group] += row
        lengths = sizes.sum(axis=0)
        longest_first = np.argsort(-lengths, kind="stable")

        def steps() -> Iterator[Step]:
            for rows, clock in _in_order(times, listed, lengths, longest_first):
                cells = rows * trials + longest_first[: len(rows)]
                yield Step(
                    rank=ranks.take(rows),
                    group=groups.take(rows),
                    time=clock,
                    ahead=ahead.take(cells),
                    ahead_in_group=ahead_in_group.take(cells),
                )

        return ShortList(steps(), sizes.T[longest_first], heads)

    def name_the_tail(self, ranks: np.ndarray, heads: np.ndarray, rng: np.random.Generator) -> None:
        """Give the seated of the tail distinct ranks from below the head, and sort each trial."""
        below = self._sizes - heads
        firsts = self._starts + heads
        stand_ins = np.where(below > 0, self._by_group.take(firsts, mode="clip"), len(self._groups))
        unnamed = ranks == stand_ins.take(self._groups.take(ranks))
        trials, part = np.arange(len(ranks)), ranks
        while len(trials):
            cells = np.flatnonzero(unnamed)
            groups = self._groups.take(part.take(cells))
            places = (rng.random(len(cells)) * below.take(groups)).astype(np.intp)
            part.put(cells, self._by_group.take(firsts.take(groups) + places))
            part.sort(axis=1)
            ranks[trials] = part
            unnamed = np.zeros(part.shape, bool)
            unnamed[:, 1:] = (part[:, 1:] == part[:, :-1]) & (part[:, 1:] >= 0)
            again = unnamed.any(axis=1)
            trials, part, unnamed = trials[again], part[again], unnamed[again]

    def _pool_size(self, bar: Bar) -> int:
        return len(self._groups) if bar.group is None else int(self._sizes[bar.group])

    def _first_length(self, bar: Bar) -> int:
        from scipy import stats  # slow to import, and of no use to a sweep with one seat

        size = self._pool_size(bar)
        if bar.wait * size <= bar.depth:
            return size
        return min(size, bar.depth + int(stats.nbinom.isf(_RISK, bar.depth, bar.wait)))

    def _head(self, lengths: list[int]) -> np.ndarray:
        """The ranks that the bars reach, rising. A group with few others left is taken whole."""
        heads, overall = np.zeros(len(self._sizes), int), 0
        for bar, length in zip(self._plan.bars, lengths, strict=True):
            if bar.group is None:
                overall = max(overall, length)
            else:
                heads[bar.group] = max(heads[bar.group], length)
        heads = np.maximum(heads, np.bincount(self._groups[:overall], minlength=len(heads)))
        heads = np.where(self._sizes - heads < 2 * self._most, self._sizes, heads)
        spans = zip(self._starts, self._starts + heads, strict=True)
        return np.sort(np.concatenate([self._by_group[start:end] for start, end in spans]))

    def _rows(self, bar: Bar, head: np.ndarray, length: int) -> slice | np.ndarray:
        """Where in the head the best `length` of a bar's pool are."""
        if bar.group is None:
            return slice(length)
        return np.flatnonzero(self._groups[head] == bar.group)[:length]

    def _draw_head(
        self, trials: int, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, list[np.ndarray]]:
        """Its ranks and times, and for each bar a running count of early arrivals in its pool."""
        lengths = self._lengths
        head, times = np.empty(0, int), np.empty((0, trials))
        while True:
            old_head, old_times = head, times
            head = self._head(lengths)
            times = rng.random((len(head), trials))
            times[head.searchsorted(old_head)] = old_times
            early, needed = [], []
            for bar, length in zip(self._plan.bars, lengths, strict=True):
                came_early = times[self._rows(bar, head, length)] <= bar.wait
                early.append(_running_sum(came_early.astype(np.int32)))
                filled = early[-1][-1].min() >= bar.depth
                needed.append(length if filled else min(length * 3 // 2 + 1, self._pool_size(bar)))
            if needed == lengths:
                return head, times, early
            lengths = needed

    def _draw_tails(
        self, heads: np.ndarray, trials: int, rng: np.random.Generator
    ) -> list[np.ndarray]:
        """For each group, the times of the last to arrive from below the head, latest first."""
        tails = []
        for below, most in zip(self._sizes - heads, self._most, strict=True):
            length = min(below, most) if self._plan.seats.fill else 0
            gaps = rng.standard_exponential((length, trials))
            gaps *= -1 / (below - np.arange(length)[:, None])
            tails.append(np.exp(_running_sum(gaps), out=gaps))
        return tails

    def _forced_from(self, tails: list[np.ndarray]) -> np.ndarray:
        """For each group and trial, a time before which the guard forces none of the group.

        Until then, the tails alone can fill the group's floor and all the free seats.
        """
        seats = self._plan.seats
        since = np.full((len(tails), tails[0].shape[1]), np.inf)
        if not seats.fill:
            return since
        for group, (tail, floor) in enumerate(zip(tails, seats.floors, strict=True)):
            if floor:
                since[group] = tail[floor - 1] if floor <= len(tail) else 0
        if not seats.free:
            return since
        surplus = np.vstack([tail[f:] for tail, f in zip(tails, seats.floors, strict=True)])
        if len(surplus) < seats.free:
            return np.zeros_like(since)
        by_trial = surplus.T.copy()
        by_trial.sort(axis=1)
        return np.minimum(since, by_trial[:, -seats.free])


def _running_sum(rows: np.ndarray) -> np.ndarray:
    """`cumsum` down the rows, in place. Adding whole rows is several times quicker."""
    for above, row in pairwise(rows):
        row += above
    return rows


def _in_order(
    times: np.ndarray, listed: np.ndarray, lengths: np.ndarray, longest_first: np.ndarray
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The rows and times of each trial's first listed arrival, then of its second, and so on.

    A row's number rides in the last bits of its time, as `sort` is much quicker than `argsort`.
    """
    width, trials = listed.shape
    found = np.flatnonzero(listed.T.copy())
    trial = found // width
    rows = found - trial * width
    last_bits = 2 ** width.bit_length() - 1
    keys = times.take(rows * trials + trial).view(np.int64)
    keys &= ~last_bits
    keys |= rows

    by_trial = np.full((trials, lengths.max()), 2.0).view(np.int64)  # padding sorts last
    by_trial[np.arange(lengths.max()) < lengths[:, None]] = keys
    by_trial.sort(axis=1)
    ended = np.bincount(lengths).cumsum()
    for step in range(lengths.max()):
        keys = by_trial[:, step][longest_first[: trials - ended[step]]]
        yield keys & last_bits, keys.view(float)
