"""Where a secretary run's candidates come from, and the ranked instance that it meets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

import numpy as np

from fairsel.secretary._rule import EVERYONE, Problem
from fairsel.selection._candidates import Candidates


class CandidateSource(Protocol):
    """What a secretary dataset's loader returns."""

    fixed: ClassVar[bool]  # whether `draw` always gives the same candidates

    @property
    def sizes(self) -> Mapping[str, int]:
        """The size of each group, in group order, known without drawing."""

    def draw(self, data_seed: int, p: Mapping[str, float]) -> Candidates: ...


@dataclass(frozen=True, eq=False)
class Instance:
    """Candidates ranked best first by what a rule sees, so that a row's number is its rank."""

    candidates: Candidates
    problem: Problem
    standing: np.ndarray | None = None  # each one's rank by value, if they are ranked by score
    places: np.ndarray | None = None  # each one's place among the predictions

    def __len__(self) -> int:
        return len(self.candidates.values)

    def size(self, pool: str | None) -> int:
        return len(self) if pool is EVERYONE else self.candidates.sizes[pool]

    def leaders(self, pool: str | None, count: int) -> np.ndarray:
        """The ranks overall of a pool's best `count` candidates."""
        return np.arange(count) if pool is EVERYONE else self.candidates.members[pool][:count]

    @cached_property
    def keys(self) -> np.ndarray:
        """What a rule is shown: each score, raised by the fewest float steps that break ties."""
        rising = self.candidates.seen[::-1].astype(float)
        steps = np.abs(rising).view(np.int64) * np.sign(rising).astype(np.int64)
        order = np.arange(len(steps))
        steps = np.maximum.accumulate(steps - order) + order
        return (np.abs(steps).view(float) * np.sign(steps))[::-1]

    @cached_property
    def by_value(self) -> np.ndarray:
        """The ranks, from that of the truly best down."""
        return np.arange(len(self)) if self.standing is None else self.standing.argsort()

    @cached_property
    def members_by_value(self) -> dict[str, np.ndarray]:
        """The ranks of each group, from that of its truly best down."""
        members, standing = self.candidates.members, self.standing
        if standing is None:
            return members
        return {group: ranks[standing[ranks].argsort()] for group, ranks in members.items()}

    @cached_property
    def as_offered(self) -> tuple[list[float], list[str], Sequence[int | None]]:
        """By rank: what a rule is shown, the group's name, and the place among the predictions."""
        names = np.array(self.candidates.names, dtype=object)[self.candidates.groups]
        places = [None] * len(self) if self.places is None else self.places.tolist()
        return self.keys.tolist(), names.tolist(), places
