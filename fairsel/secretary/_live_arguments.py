"""The arguments of `Live`: its clock, its problem and its predictions."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from fairsel import core
from fairsel.core import InputError, named_sizes
from fairsel.secretary._rule import Problem
from fairsel.selection import Seats
from fairsel.tables import clean, fold


class Clock:
    """Gives each candidate a time between 0 and 1. A datetime with no zone is local time."""

    def __init__(self, n: Any, deadline: Any, start: Any) -> None:
        if (n is None) == (deadline is None) or (n is not None and start is not None):
            raise InputError("Give either n= candidates, or a deadline= and perhaps a start=.")
        self.n = None if n is None else core.whole("n", n, 1, core.MAX_TRIALS)
        self.dated = isinstance(deadline, datetime)
        if self.n is None:
            self.deadline = self._moment("deadline", deadline)
            usual = datetime.now(UTC) if self.dated else 0
            self.start = self._moment("start", usual if start is None else start)
            if self.start >= self.deadline:
                raise InputError(f"The deadline, {deadline}, must come after the start.")

    def read(self, number: int, time: Any, last: float) -> float:
        """The time of candidate `number`, when the one before came at time `last`."""
        if self.n is not None:
            if time is not None:
                raise InputError("With n=, candidates have no times. Give a deadline instead.")
            if number > self.n:
                raise InputError(f"All {self.n:,} candidates have been offered.")
            return number / self.n
        when = datetime.now(UTC) if time is None and self.dated else time
        now = (self._moment("time", when) - self.start) / (self.deadline - self.start)
        if not 0 <= now <= 1:
            raise InputError(f"{when} is {'before the start' if now < 0 else 'past the deadline'}.")
        if now < last and time is not None:
            raise InputError(f"{when} is before the last candidate's time.")
        return max(now, last)  # the system's clock may be set back

    def _moment(self, name: str, moment: Any) -> float:
        if self.dated and isinstance(moment, datetime):
            return moment.timestamp()
        if not self.dated and core.is_number(moment):
            return float(moment)
        kind = "a datetime" if self.dated else "a number"
        kind = "a datetime or a number" if name == "deadline" else f"{kind}, as the deadline is"
        raise InputError(f"{name} must be {kind}, not {core.shown(moment)}.")

    def state(self) -> dict[str, Any]:
        if self.n is not None:
            return {"n": self.n}
        return {
            name: datetime.fromtimestamp(moment, UTC).isoformat() if self.dated else moment
            for name, moment in (("start", self.start), ("deadline", self.deadline))
        }

    @staticmethod
    def arguments(state: dict[str, Any]) -> dict[str, Any]:
        """The inverse of `state`."""
        return {
            name: datetime.fromisoformat(value) if isinstance(value, str) else value
            for name, value in state.items()
        }


class UnknownSizes(dict[str, int]):
    """Has the groups' names, and says what is missing to a rule that asks for a size."""

    def _refuse(self, *_: Any) -> Any:
        raise InputError("This needs the groups' sizes. Give groups as {name: expected size}.")

    __getitem__ = get = values = items = _refuse


def _problem(groups: Any, p: Any) -> Problem:
    if isinstance(groups, str) or not isinstance(groups, Iterable):
        raise InputError(f"groups must list the groups' names, not {core.shown(groups)}.")
    groups = dict(groups) if hasattr(groups, "keys") else list(groups)
    names = [clean(name) for name in groups]
    if len(set(map(fold, names)) - {""}) < len(names):
        raise InputError(f"groups must be different names, not {core.listed(map(repr, names))}.")
    given = groups.values() if isinstance(groups, dict) else [1] * len(names)
    sizes = named_sizes(dict(zip(names, given, strict=True)))
    problem = Problem._of(sizes, core.prior(p, sizes))
    if isinstance(groups, dict):
        return problem
    if isinstance(p, str) and p == "proportional":
        raise InputError("p=proportional needs sizes. Give groups as {name: expected size}.")
    return Problem(UnknownSizes(sizes), problem.p)


def live_problem(groups: Any, p: Any, seats: Any, floors: Any, ceilings: Any, fill: Any) -> Problem:
    """The sizes limit the seats only if the guard fills them. Otherwise they may be guesses."""
    problem = _problem(groups, p)
    sizes = problem.sizes
    if seats is None or not core.flag("fill", fill):
        sizes = dict.fromkeys(problem.p, core.MAX_CANDIDATES)
    elif isinstance(sizes, UnknownSizes):
        raise InputError(
            "To fill every seat, the guard must know who is still to come. "
            "Give groups as {name: size}, or set fill=False."
        )
    return replace(problem, _seats=Seats.parse(sizes, seats, floors, ceilings, fill))


def live_predictions(given: Any) -> dict[str, float]:
    """The predictions by candidate's name. In a list, the name is the index."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"predictions must be a list or a mapping, not {core.shown(given)}.")
    pairs = list(given.items() if hasattr(given, "items") else enumerate(given))
    named = {str(name): core.number(f"The prediction for {name}", x) for name, x in pairs}
    if not named or len(named) < len(pairs):
        raise InputError("predictions must list each candidate once.")
    return named
