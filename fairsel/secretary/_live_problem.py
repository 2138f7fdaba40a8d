"""The problem of a live selection, from the arguments of `Live`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fairsel.core import _checks as checks
from fairsel.core._checks import InputError
from fairsel.core._sizes import named_sizes
from fairsel.secretary._rule import Problem
from fairsel.selection.seats._bounds import Seats
from fairsel.tables._cells import clean, fold


class UnknownSizes(dict[str, int]):
    """Has the groups' names, and says what is missing to a rule that asks for a size."""

    def _refuse(self, *_: Any) -> Any:
        raise InputError("This needs the groups' sizes. Give groups as {name: expected size}.")

    __getitem__ = get = values = items = _refuse


def _problem(groups: Any, p: Any) -> Problem:
    if isinstance(groups, str) or not isinstance(groups, Iterable):
        raise InputError(f"groups must list the groups' names, not {checks.shown(groups)}.")
    groups = dict(groups) if hasattr(groups, "keys") else list(groups)
    names = [clean(name) for name in groups]
    if len(set(map(fold, names)) - {""}) < len(names):
        raise InputError(f"groups must be different names, not {checks.listed(map(repr, names))}.")
    given = groups.values() if isinstance(groups, dict) else [1] * len(names)
    sizes = named_sizes(dict(zip(names, given, strict=True)))
    problem = Problem._of(sizes, checks.prior(p, sizes))
    if isinstance(groups, dict):
        return problem
    if isinstance(p, str) and p == "proportional":
        raise InputError("p=proportional needs sizes. Give groups as {name: expected size}.")
    return Problem(UnknownSizes(sizes), problem.p)


def live_problem(groups: Any, p: Any, seats: Any, floors: Any, ceilings: Any, fill: Any) -> Problem:
    """The sizes limit the seats only if the guard fills them. Otherwise they may be guesses."""
    problem = _problem(groups, p)
    sizes = problem.sizes
    if seats is None or not checks.flag("fill", fill):
        sizes = dict.fromkeys(problem.p, checks.MAX_CANDIDATES)
    elif isinstance(sizes, UnknownSizes):
        raise InputError(
            "To fill every seat, the guard must know who is still to come. "
            "Give groups as {name: size}, or set fill=False."
        )
    return replace(problem, _seats=Seats.optional(sizes, seats, floors, ceilings, fill))


def live_predictions(given: Any) -> dict[str, float]:
    """By the candidate's name, which in a list is their index."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"predictions must be a list or a mapping, not {checks.shown(given)}.")
    pairs = list(given.items() if hasattr(given, "items") else enumerate(given))
    named = {str(name): checks.number(f"The prediction for {name}", x) for name, x in pairs}
    if not named or len(named) < len(pairs):
        raise InputError("predictions must list each candidate once.")
    return named
