"""The checks that every online rule must pass, whatever its family."""

from collections.abc import Sequence, Sized
from typing import Any

import numpy as np

from fairsel.core import InputError, shown, whole
from fairsel.selection._rule import OnlineRule, Trial
from fairsel.selection.seats._bounds import MAX_SEATS

Offer = tuple[Any, ...]  # the arguments of `Trial.offer`


class ContractError(InputError):
    """A rule breaks its contract."""


class _StrictTrial(Trial):
    def _wants(self, answer: Any) -> bool:
        if not isinstance(answer, bool | np.bool_):
            name = type(self._rule).__name__
            raise ContractError(f"{name}.offer returned {shown(answer)}, not True or False.")
        return bool(answer)


def seated(
    rule: OnlineRule, problem: Any, offers: Sequence[Offer], seed: int, strict: bool = False
) -> tuple[Offer, ...]:
    """The offers that are taken in one trial. If `strict`, the rule must answer True or False."""
    trial = (_StrictTrial if strict else Trial)(rule, problem, np.random.default_rng(seed))
    return tuple(offers[place] for place in trial.run(offers))


def check_repeats(
    rule: OnlineRule, problem: Any, offers: Sequence[Offer], seed: int, taken: tuple[Offer, ...]
) -> None:
    """Raise `ContractError` unless the same trial takes the same offers again."""
    if seated(rule, problem, offers, seed) != taken:
        raise ContractError(
            f"{type(rule).__name__} decided differently on the same candidates. Draw all "
            "randomness from the `rng` of `start`, and keep state on `self`, not in the class or "
            "in an argument."
        )


def made_up_groups(
    sizes: list[int], p: Any, seats: Any = None, floors: Any = None, ceilings: Any = None
) -> dict[str, int]:
    """Named groups of these sizes, each large enough to fill the seats.

    If `p` or a bound lists groups, the sizes are cut or repeated to fit.
    """
    least = 1 if seats is None else whole("seats", seats, 1, MAX_SEATS)
    given: list[Any] = [
        x for x in (p, floors, ceilings) if isinstance(x, Sized) and not isinstance(x, str)
    ]
    mappings = [dict(x) for x in given if hasattr(x, "keys")]
    names = list(dict.fromkeys(str(name) for mapping in mappings for name in mapping))
    lengths = [len(x) for x in given if x is p or not hasattr(x, "keys")]
    count = lengths[0] if lengths else max(len(sizes), len(names) + 1)
    names += [f"g{j + 1}" for j in range(count) if f"g{j + 1}" not in names]
    return {name: max(sizes[j % len(sizes)], least) for j, name in enumerate(names[:count])}
