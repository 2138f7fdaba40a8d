"""The contract of a secretary rule, checked on random arrivals."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import prior, stream
from fairsel.secretary._instance import Instance, Observation
from fairsel.secretary._rule import Problem, Rule
from fairsel.selection import (
    Candidates,
    ContractError,
    Offer,
    Seats,
    candidates_of,
    check_fit,
    check_repeats,
    checked_seed,
    made_up_groups,
    seated,
)

_OFFERS = 300_000  # on each instance
_REPLAYS = 60  # of a trial on which the two views disagree
_DOUBTS = 3  # such trials on each instance


class FalseDeclarationError(ContractError):
    """A rule sets `records_only`, but the `records` engine would give it wrong results."""


def check_rule(
    rule: Rule,
    value: Any = None,
    group: Any = None,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    seed: int = 0,
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
    prediction_error: float | None = None,
) -> None:
    """Check that a rule keeps the contract of `Rule`.

    It must answer True or False, and repeat its decision given the same candidates and `rng`.
    If it declares `records_only`, that must be true.
    It is tried on made-up problems, unless you give your own as for `simulate`.

    Parameters
    ----------
    rule : Rule
        The rule to check.
    value, group, data, edges, lower_is_better, p, seats, floors, ceilings, fill, prediction_error
        As for `simulate`.
    seed : int, default 0
        Draws the trials.

    Raises
    ------
    InputError
        If the rule breaks the contract. The message says how.

    Examples
    --------
    >>> class Third(Rule):
    ...     records_only = True
    ...     seen = 0
    ...     def offer(self, value, group, time):
    ...         self.seen += 1
    ...         return self.seen == 3
    >>> from fairsel import InputError
    >>> try:
    ...     check_rule(Third())
    ... except InputError as error:
    ...     print(str(error).partition(",")[0])
    Third declares records_only
    """
    check_fit(Rule._checked(rule), seats)
    rng = stream("contract", checked_seed("seed", seed))
    if value is None and group is None and data is None:
        pools = _made_up_problems(rng, p, seats, floors, ceilings)
    else:
        pools = iter([candidates_of(value, group, data, edges, lower_is_better)])
    for candidates in pools:
        bounds = Seats.parse(candidates.sizes, seats, floors, ceilings, fill)
        problem = Problem._of(candidates.sizes, prior(p, candidates.sizes), bounds)
        seen = Observation(candidates, prediction_error=prediction_error)
        instance = seen.instance(candidates, problem, "row", seed)
        check_on(rule, instance, min(max(_OFFERS // len(instance), 20), 200), rng)


def _made_up_problems(
    rng: np.random.Generator, p: Any, seats: Any, floors: Any, ceilings: Any
) -> Iterator[Candidates]:
    """Tiny and large groups, with values of either sign and many scales. `p` fixes the groups."""
    for sizes, low, high in [
        ([12, 30], 0, 100),
        ([1, 2, 5], -1, 1),
        ([40], -1000, 0),
        ([300, 300, 20], 0, 10_000),
        ([10, 100, 1000, 10_000], 0, 1),
    ]:
        named = made_up_groups(sizes, p, seats, floors, ceilings)
        groups = np.repeat(np.arange(len(named)), list(named.values()))
        yield Candidates(tuple(named), groups, rng.uniform(low, high, len(groups)))


def check_on(
    rule: Rule, instance: Instance, trials: int, rng: np.random.Generator, *, strict: bool = True
) -> None:
    """Unless `strict`, an answer such as None counts as no, as it does in a run."""
    name, problem, doubts = type(rule).__name__, instance.problem, 0
    by_records = rule.records_only and not (problem._seats or problem.predictions)
    for _ in range(trials):
        everyone, records = _arrivals(instance, rng)
        seed = int(rng.integers(2**62))
        pick = seated(rule, problem, everyone, seed, strict)
        if by_records and pick and pick[0] not in records:
            raise FalseDeclarationError(
                f"{name} declares records_only, but it took {_who(pick)}, who was not the best so "
                "far of that group. Remove the declaration."
            )
        check_repeats(rule, problem, everyone, seed, pick)
        if by_records and doubts < _DOUBTS:
            hidden = seated(rule, problem, records, seed)
            if hidden == pick:
                continue
            doubts += 1
            if _views_differ(rule, problem, everyone, records, seed):
                raise FalseDeclarationError(
                    f"{name} declares records_only, but it took {_who(pick)} when shown everyone, "
                    f"and {_who(hidden)} when shown only each group's records. It may use times, "
                    "but not counts or others' values. Remove the declaration."
                )


def _arrivals(instance: Instance, rng: np.random.Generator) -> tuple[list[Offer], list[Offer]]:
    """One trial's candidates in order, and those of them who are their group's best so far."""
    ranks, times = rng.permutation(len(instance)), np.sort(rng.random(len(instance)))
    groups = instance.candidates.groups[ranks]
    values, names, places = instance.as_offered
    arrivals = zip(ranks.tolist(), times.tolist(), strict=True)
    everyone: list[Offer] = [(values[i], names[i], time, places[i]) for i, time in arrivals]
    best_so_far = pd.Series(ranks).groupby(groups).cummin().to_numpy()
    return everyone, [everyone[i] for i in np.flatnonzero(ranks == best_so_far)]


def _views_differ(
    rule: Rule, problem: Problem, everyone: list[Offer], records: list[Offer], seed: int
) -> bool:
    """A rule that draws for every candidate may differ on one trial, but not in distribution."""
    from scipy.stats import chi2_contingency

    views = [
        Counter(seated(rule, problem, offers, seed + 1 + i) for i in range(_REPLAYS))
        for offers in (everyone, records)
    ]
    counts = [[view[pick] for pick in views[0] + views[1]] for view in views]
    return chi2_contingency(counts).pvalue < 1e-6


def _who(pick: tuple[Offer, ...]) -> str:
    return "{:.6g} of group {} at time {:.3f}".format(*pick[0]) if pick else "nobody"
