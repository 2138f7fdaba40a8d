"""The contract of a prophet rule, checked on random values."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import UnfitError, prior, stream
from fairsel.prophet._engines import draws
from fairsel.prophet._notebook import source_of
from fairsel.prophet._rule import Problem, Rule
from fairsel.prophet.values._population import Population, stated
from fairsel.selection import Seats, check_fit, check_repeats, checked_seed, made_up_groups, seated

_OFFERS = 100_000  # on each problem


def check_rule(
    rule: Rule,
    value: Any = None,
    group: Any = None,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    distributions: Any = None,
    n: int | None = None,
    sizes: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    seed: int = 0,
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
) -> None:
    """Check that a rule keeps the contract of `Rule`.

    It must answer True or False, and repeat its decision given the same candidates and `rng`.
    It is tried on made-up problems, unless you give your own as for `simulate`.

    Parameters
    ----------
    rule : Rule
        The rule to check.
    value, group, data, edges, distributions, n, sizes, lower_is_better, p
        As for `simulate`.
    seed : int, default 0
        Draws the trials.
    seats, floors, ceilings, fill : optional
        As for `simulate`.

    Raises
    ------
    InputError
        If the rule breaks the contract. The message says how.

    Examples
    --------
    >>> class Forgetful(Rule):
    ...     def offer(self, value, group, position):
    ...         if value > 0.9:
    ...             return True
    >>> from fairsel import InputError
    >>> try:
    ...     check_rule(Forgetful())
    ... except InputError as error:
    ...     print(error)
    Forgetful.offer returned None, not True or False.
    """
    check_fit(Rule._checked(rule), seats)
    rng = stream("contract", checked_seed("seed", seed))
    given = (value, group, data, edges, distributions, n, sizes)
    made_up = all(x is None for x in given)
    own = [] if made_up else [source_of(*given, lower_is_better)]
    for source in own or _made_up_problems(p, seats, floors, ceilings):
        bounds = Seats.parse(source.sizes, seats, floors, ceilings, fill)
        groups = source.arrivals("random", rng)
        problem = Problem._of(source, prior(p, source.sizes), groups, seats=bounds)
        try:
            _check_on(rule, problem, rng)
        except UnfitError:
            if not made_up:
                raise


def _made_up_problems(p: Any, seats: Any, floors: Any, ceilings: Any) -> Iterator[Population]:
    """Tiny and large groups, with values that tie, never vary or are negative. `p` names them."""
    problems: list[tuple[list[int], list[Any]]] = [
        ([12, 30], ["uniform"]),
        ([1], [{"name": "expon", "scale": 100}]),
        ([1, 2, 5], [[0, 1, 1, 3]]),
        ([4, 4], [[7]]),
        ([300, 300, 20], [{"name": "norm", "loc": -1}, "expon", {"name": "poisson", "mu": 2}]),
    ]
    for sizes, kinds in problems:
        named = made_up_groups(sizes, p, seats, floors, ceilings)
        yield stated([kinds[j % len(kinds)] for j in range(len(named))], named)


def _check_on(rule: Rule, problem: Problem, rng: np.random.Generator) -> None:
    for values in draws(problem, min(max(_OFFERS // len(problem), 5), 200), rng):
        offers = list(zip(values.tolist(), problem.order, range(len(problem)), strict=True))
        seed = int(rng.integers(2**62))
        check_repeats(rule, problem, offers, seed, seated(rule, problem, offers, seed, strict=True))
