"""The thresholds of a built-in rule, as a table."""

from typing import Any

import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._sizes import named_sizes
from fairsel.secretary._rule import Problem, Rule, has_policies
from fairsel.secretary.seats._rules import plan_of
from fairsel.selection._rule import check_fit
from fairsel.selection.seats._bounds import Seats


def thresholds(
    rule: Rule,
    sizes: Any,
    *,
    p: Any = "equal",
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
) -> pd.DataFrame:
    """Show how long a rule waits, and whom a candidate must then beat.

    Parameters
    ----------
    rule : Rule
        A built-in rule that uses no predictions.
    sizes : list or mapping of int
        The number of candidates in each group.
    p, seats, floors, ceilings : optional
        As for `simulate`.

    Returns
    -------
    DataFrame
        The columns `group, wait, until, rank`. From time `wait` to `until`, a candidate must at
        least beat the one with this `rank` among those of the group who came by `wait`. An empty
        `group` is everyone.

    Examples
    --------
    >>> from fairsel.secretary import FairShares
    >>> thresholds(FairShares(rate=0.75), {"a": 3, "b": 2}).round(4)
      group    wait  until  rank
    0     a  0.5031    1.0     1
    1     b  0.4969    1.0     1
    """
    check_fit(Rule._checked(rule), seats)
    named = named_sizes(sizes)
    bounds = Seats.optional(named, seats, floors, ceilings)
    rows = threshold_rows(rule, Problem._of(named, checks.prior(p, named), bounds))
    if not rows:
        raise checks.InputError(f"{type(rule).__name__} has no thresholds that fairsel can read.")
    return pd.DataFrame(rows)


def threshold_rows(rule: object, problem: Problem) -> list[dict[str, Any]]:
    """The rows of `thresholds`, or none if the rule has no thresholds to read."""
    if has_policies(rule):
        return [
            {"group": pool or "", "wait": wait, "until": 1.0, "rank": 1}
            for policy in rule._policies(problem)
            for pool, wait in policy.thresholds.items()
        ]
    if not (plan := plan_of(rule, problem)):
        return []
    names = list(problem.p)
    return [
        {
            "group": "" if bar.group is None else names[bar.group],
            "wait": bar.wait,
            "until": bar.until,
            "rank": bar.depth,
        }
        for bar in plan.bars
    ]
