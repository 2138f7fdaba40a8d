"""What the problems of both families tell a rule about the seats."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fairsel.selection.seats._bounds import Guard, Seats


@dataclass
class TrialState:
    """How far the present trial has come. `Trial` keeps it up to date."""

    guard: Guard | None = None
    candidate: int | None = None


@dataclass(frozen=True, eq=False)
class SelectionProblem:
    """The base of each family's `Problem`, which documents these attributes."""

    sizes: Mapping[str, int]
    p: Mapping[str, float]
    _seats: Seats | None = field(default=None, kw_only=True, repr=False, compare=False)
    _trial_state: TrialState = field(
        default_factory=TrialState, init=False, repr=False, compare=False
    )

    @property
    def seats(self) -> int:
        """How many candidates can be taken."""
        return self._bounds.count

    @property
    def floors(self) -> dict[str, int]:
        """The least seats of each group."""
        return dict(zip(self.p, self._bounds.floors, strict=True))

    @property
    def ceilings(self) -> dict[str, int]:
        """The most seats of each group."""
        return dict(zip(self.p, self._bounds.ceilings, strict=True))

    @property
    def seated(self) -> dict[str, int]:
        """The seats that each group has so far in this trial, with those that the guard forced."""
        guard = self._trial_state.guard
        return dict(zip(self.p, guard.seated, strict=True)) if guard else dict.fromkeys(self.p, 0)

    @property
    def _bounds(self) -> Seats:
        """Without `seats` there is one place, which may stay empty."""
        ones, zeros = (1,) * len(self.p), (0,) * len(self.p)
        return self._seats or Seats(1, sizes=ones, floors=zeros, ceilings=ones, fill=False)
