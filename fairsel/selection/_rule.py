"""What the rules of both selection families share: their problem, their base, and one trial."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

import numpy as np

from fairsel.core import InputError, OtherKindError, shown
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


class Offline:
    """Sees every candidate first, and seats the best set that the bounds allow.

    It serves both selection families: with known distributions it is the prophet. Where rules see
    scores in place of the values, so does it. It cannot run live.

    Examples
    --------
    >>> from fairsel.secretary import exact
    >>> found = exact(Offline(), [9, 8, 6, 5], ["a", "a", "a", "b"], seats=2, floors={"b": 1})
    >>> found.query("metric == 'total_value'").exact.item()
    14.0
    """

    def __repr__(self) -> str:
        return "Offline()"


class OnlineRule:
    """Remembers its constructor's arguments, so that every trial can meet a new object.

    A rule therefore cannot carry what it saw in one trial into the next.
    """

    _arguments: tuple[tuple[Any, ...], dict[str, Any]]
    _fills: ClassVar[Literal["one", "many", "any"]] = "any"  # how many seats it is made for

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        rule = super().__new__(cls)
        rule._arguments = (args, kwargs)
        return rule

    @classmethod
    def _checked(cls, rule: Any) -> Self:
        """`rule`, if it is an object of this family's `Rule`."""
        if isinstance(rule, Offline):
            raise InputError("Offline sees everyone first. It is only for simulate and exact.")
        if isinstance(rule, type) and issubclass(rule, (cls, Offline)):
            raise InputError(f"Give a rule, not its class: {rule.__name__}().")
        if not isinstance(rule, cls):
            family = cls.__module__.split(".")[1]
            raise InputError(f"{shown(rule)} is not a {family} rule (a fairsel.{family}.Rule).")
        return rule

    def _enforced(self, problem: SelectionProblem) -> Seats:
        """The bounds that the guard keeps for this rule."""
        return problem._bounds

    def _fresh(self) -> Self:
        args, kwargs = self._arguments
        return type(self)(*args, **kwargs)

    def __repr__(self) -> str:
        args, kwargs = self._arguments
        return call_text(type(self).__name__, args, kwargs)


def decides_as(rule: object, base: Any) -> bool:
    """Whether the rule is a `base` that overrides neither its `start` nor its `offer`."""
    own: Any = type(rule)
    return issubclass(own, base) and (own.start, own.offer) == (base.start, base.offer)


def check_fit(rule: OnlineRule | Offline, seats: Any) -> None:
    """Refuse a rule for one seat if `seats` is set, and a rule for many if it is not."""
    name, fills = type(rule).__name__, "many" if isinstance(rule, Offline) else rule._fills
    if fills == "many" and seats is None:
        raise OtherKindError(f"{name} needs a number of seats. Set seats, as in seats=10.")
    if fills == "one" and seats is not None:
        raise OtherKindError(
            f"{name} picks at most 1 candidate and keeps no bounds, but seats is {seats}. "
            "Leave seats unset, or choose a rule for many seats."
        )


def call_text(name: str, args: Iterable[Any], kwargs: dict[str, Any]) -> str:
    """A call as it would be typed, such as `Fair(thresholds=0.5)`."""
    arguments = [repr(value) for value in args]
    arguments += [f"{key}={value!r}" for key, value in kwargs.items()]
    return f"{name}({', '.join(arguments)})"


class Trial:
    """One trial of a new object of the rule, under the guard. Simulation and live use run this."""

    def __init__(
        self, rule: OnlineRule, problem: SelectionProblem, rng: np.random.Generator
    ) -> None:
        self.guard = Guard(rule._enforced(problem))
        self._index = {group: j for j, group in enumerate(problem.p)}
        self._trial_state = problem._trial_state
        self._trial_state.guard, self._trial_state.candidate = self.guard, None
        fresh: Any = rule._fresh()
        fresh.start(problem, rng)
        self._rule = fresh

    @property
    def is_full(self) -> bool:
        return self.guard.total == self.guard.seats.count

    def offer(self, value: float, group: str, when: float, candidate: int | None = None) -> bool:
        """Whether the candidate is seated. `candidate` is their place among the predictions."""
        self._trial_state.candidate = candidate
        answer = self._rule.offer(value, group, when)
        wanted = answer is not False and self._wants(answer)
        if not (wanted or self.guard.seats.fill):  # the guard has no say
            return False
        return self.guard.decide(self._index[group], wanted)

    def run(self, offers: Iterable[tuple[Any, ...]]) -> list[int]:
        """Make the offers until the seats are full, and return the places of those seated."""
        seated = []
        for place, offer in enumerate(offers):
            if self.offer(*offer):
                seated.append(place)
                if self.is_full:
                    break
        return seated

    def _wants(self, answer: Any) -> bool:
        return bool(answer)
