"""Seats and their bounds by group, the guard that keeps the bounds, and the offline best."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

import numpy as np

from fairsel.core import InputError, flag, is_number, listed, shown, whole
from fairsel.selection._groups import given_by_group

MAX_SEATS = 10_000
_SHARE = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*%\s*")


@dataclass(frozen=True)
class Seats:
    """`count` seats, with bounds that some set of candidates meets. Tuples are in group order."""

    count: int
    sizes: tuple[int, ...]
    floors: tuple[int, ...]
    ceilings: tuple[int, ...]  # never above the group's size or `count`
    fill: bool = True  # whether the guard forces seats, so that all are filled

    @classmethod
    def parse(
        cls,
        sizes: Mapping[str, int],
        seats: Any,
        floors: Any = None,
        ceilings: Any = None,
        fill: Any = True,
    ) -> Self | None:
        """Read and check what a user gave. None if no seats were asked for.

        Bounds are a list in group order, a mapping that names some groups, or one bound for every
        group. Each is a count or a share of the seats. Floors round up, and ceilings down.

        >>> Seats.parse({"women": 400, "men": 600}, 50, floors={"women": "45%"}).floors
        (23, 0)
        """
        if seats is None:
            if floors is not None or ceilings is not None or fill is not True:
                raise InputError("floors, ceilings and fill need a number of seats. Set seats too.")
            return None
        count = whole("seats", seats, 1, MAX_SEATS)
        if count > (candidates := sum(sizes.values())):
            raise InputError(f"There are {count:,} seats, but only {candidates:,} candidates.")
        least = _bounds("floor", floors, list(sizes), count)
        most = _bounds("ceiling", ceilings, list(sizes), count)
        lows = {group: math.ceil(least.get(group, 0)) for group in sizes}
        highs = {group: math.floor(most.get(group, count)) for group in sizes}
        if (needed := sum(lows.values())) > count:
            rounded = " Shares round up." if sum(least.values()) <= count else ""
            raise InputError(
                f"The floors need {needed:,} seats ({_shown(lows)}), "
                f"but there are only {count:,}.{rounded}"
            )
        for group, size in sizes.items():
            floor = f"The floor of {group} is {lows[group]:,}"
            if lows[group] > size:
                raise InputError(f"{floor}, but the group's size is {size:,}.")
            if lows[group] > highs[group]:
                raise InputError(f"{floor}, above its ceiling of {highs[group]:,}.")
            highs[group] = min(highs[group], size, count)
        if (allowed := sum(highs.values())) < count:
            raise InputError(
                f"The ceilings and group sizes allow only {allowed:,} of the {count:,} seats "
                f"to be filled ({_shown(highs)})."
            )
        return cls(
            count,
            sizes=tuple(sizes.values()),
            floors=tuple(lows.values()),
            ceilings=tuple(highs.values()),
            fill=flag("fill", fill),
        )

    @property
    def free(self) -> int:
        """The seats that no floor claims."""
        return self.count - sum(self.floors)

    @property
    def most(self) -> tuple[int, ...]:
        """The most seats that each group can get, given the floors of the others."""
        free = self.free
        return tuple(min(c, f + free) for f, c in zip(self.floors, self.ceilings, strict=True))

    @property
    def bounded(self) -> bool:
        """Whether any floor or ceiling was set that can bind."""
        return self != self.unbounded()

    def unbounded(self) -> Self:
        """The same seats with no floors or ceilings."""
        loose = tuple(min(size, self.count) for size in self.sizes)
        return replace(self, floors=(0,) * len(loose), ceilings=loose)

    def quotas(self, p: Sequence[float]) -> Self:
        """Every seat given to a group, as near to the shares `p` as the bounds allow."""
        quotas, due = np.array(self.floors), self.count * np.array(p)
        ceilings = np.array(self.ceilings)
        for _ in range(self.free):
            owed = np.where(quotas < ceilings, (due - quotas).round(9), -np.inf)
            quotas[owed.argmax()] += 1
        fixed = tuple(quotas.tolist())
        return replace(self, floors=fixed, ceilings=fixed)


def _bounds(kind: str, given: Any, groups: list[str], count: int) -> dict[str, Fraction]:
    """The bounds that were set, in seats, before rounding."""
    named = given_by_group(f"{kind}s", given, groups)
    return {g: _in_seats(f"The {kind} of {g}", bound, count) for g, bound in named.items()}


def _in_seats(what: str, bound: Any, count: int) -> Fraction:
    if isinstance(bound, str) and (share := _SHARE.fullmatch(bound)):
        percent = Fraction(share[1].replace(",", "."))
        if percent > 100:
            raise InputError(f"{what} is {bound.strip()}, but a share cannot be over 100%.")
        return percent * count / 100
    if isinstance(bound, str) and bound.strip().isdecimal():
        return Fraction(int(bound))
    if is_number(bound) and bound >= 0 and bound == int(bound):
        return Fraction(int(bound))
    raise InputError(
        f"{what} must be a whole number of seats or a share such as 45%, not {shown(bound)}."
    )


def _shown(bounds: Mapping[str, int]) -> str:
    return listed(f"{group} {bound:,}" for group, bound in bounds.items() if bound) or "none"


def may_take(seated: Any, floor: Any, ceiling: Any, free: Any) -> Any:
    """Whether a group with `seated` seats can have another. For numbers or arrays."""
    return (seated < floor) | ((seated < ceiling) & (free > 0))


def must_take(reach: Any, floor: Any, ceiling: Any, spare: Any) -> Any:
    """Whether passing a candidate over would leave a floor or a seat unfilled.

    `reach` is their group's seats plus its candidates still to come, this one too. `spare` is the
    sum of all groups' reaches, each cut at its ceiling, less the seats. For numbers or arrays.
    """
    return (reach <= floor) | ((reach <= ceiling) & (spare == 0))


class Guard:
    """Stands over a rule for one trial. Groups are indices, and each arrival gets one `decide`."""

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.seated = [0] * len(seats.sizes)
        self.total = 0
        self.forced = 0  # seats given to candidates whom the rule did not want
        self.free = seats.free  # seats that are neither taken nor held for a floor
        self._reach = list(seats.sizes)
        self._spare = sum(seats.ceilings) - seats.count

    def may_take(self, group: int) -> bool:
        floor, ceiling = self.seats.floors[group], self.seats.ceilings[group]
        return may_take(self.seated[group], floor, ceiling, self.free)

    def must_take(self, group: int) -> bool:
        floor, ceiling = self.seats.floors[group], self.seats.ceilings[group]
        return self.seats.fill and must_take(self._reach[group], floor, ceiling, self._spare)

    def decide(self, group: int, wanted: bool) -> bool:
        """Whether the candidate who has just arrived is seated."""
        if self.may_take(group) and (wanted or self.must_take(group)):
            if not wanted:
                self.forced += 1
            if self.seated[group] >= self.seats.floors[group]:
                self.free -= 1
            self.seated[group] += 1
            self.total += 1
            return True
        if self._reach[group] <= self.seats.ceilings[group]:
            self._spare -= 1
        self._reach[group] -= 1
        return False


def offline(seats: Seats, groups: np.ndarray) -> np.ndarray:
    """The ranks of the best allowed set, rising. `groups` is each candidate's group, best first."""
    sizes = np.bincount(groups, minlength=len(seats.sizes))
    members = np.split(np.argsort(groups.astype(np.int16), kind="stable"), sizes.cumsum()[:-1])
    owed, rivals = [], []
    for ranks, floor, ceiling in zip(members, seats.floors, seats.ceilings, strict=True):
        owed.append(ranks[:floor])
        rivals.append(ranks[floor:ceiling])
    winners = np.sort(np.concatenate(rivals))[: seats.free]
    return np.sort(np.concatenate([*owed, winners]))
