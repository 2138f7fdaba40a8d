"""Confusion counts by group, released with ε-differential privacy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify._extras import require
from fairsel.classify.fitting._inputs import aligned, as_column
from fairsel.classify.measuring._confusion import CELLS, confusion
from fairsel.classify.privacy._budget import spend
from fairsel.classify.privacy._declared import declared_codes, distinct
from fairsel.classify.privacy._private import check_epsilon
from fairsel.core import MAX_GROUPS, InputError, listed, whole


@dataclass(frozen=True, eq=False)
class Release:
    """What `release_audit` gives. All of it may be published.

    Attributes
    ----------
    counts : DataFrame
        tp, fp, fn and tn by group. They are unbiased, and so may be negative.
    epsilon : float
        The privacy loss of this release.
    spent : float
        The loss of all releases from its budget so far, this one included.
    limit : float
        The most that the budget allows.

    Examples
    --------
    >>> release = Release(pd.DataFrame(), epsilon=0.5, spent=1.0, limit=2.0)
    >>> release.limit - release.spent
    1.0
    """

    counts: pd.DataFrame
    epsilon: float
    spent: float
    limit: float

    @property
    def margin(self) -> int:
        """How far a count may be from the truth.

        Returns
        -------
        int
            Each count is within this of the truth, with a chance of at least 95%.

        Examples
        --------
        >>> release = Release(pd.DataFrame(), epsilon=0.5, spent=1.0, limit=2.0)
        >>> release.margin
        6
        """
        return math.ceil(-math.log(0.025 * (1 + math.exp(-self.epsilon))) / self.epsilon) - 1

    def epsilon_for(self, people: int) -> float:
        """The guarantee for several people together, such as a household.

        Parameters
        ----------
        people : int
            How many rows are theirs.

        Returns
        -------
        float
            Their joint privacy loss, over all that the budget has spent.

        Examples
        --------
        >>> release = Release(pd.DataFrame(), epsilon=0.5, spent=1.0, limit=2.0)
        >>> release.epsilon_for(4)
        4.0
        """
        return whole("people", people, 1, 10**12) * self.spent


def release_audit(
    y_true: Any,
    y_pred: Any,
    groups: Any,
    *,
    names: Sequence[Any],
    epsilon: float,
    budget: str | Path,
    limit: float | None = None,
) -> Release:
    """Each group's confusion counts, with OpenDP's discrete Laplace noise (Ghosh et al. 2012).

    Adding or removing one row changes the chance of any result by a factor of at most e^ε. There is
    no seed. Needs the `privacy` extra.

    Parameters
    ----------
    y_true, y_pred : array-like
        Each row's true label and decision, as 0 or 1.
    groups : array-like
        Each row's group.
    names : sequence
        All the groups. This list is public, so do not take it from the rows.
    epsilon : float
        The privacy loss ε of this release.
    budget : str or Path
        A JSON file that adds up ε over releases, and keeps their noisy counts.
    limit : float, optional
        The most ε that the budget allows. Its first release must give it, and it cannot change.

    Returns
    -------
    Release
        The noisy `counts`, their `margin`, and what has been `spent`.

    Raises
    ------
    InputError
        If the input cannot be used, or the release would pass the limit.

    Examples
    --------
    >>> release = release_audit(
    ...     [1, 0, 1], [1, 1, 0], ["f", "m", "m"], names=["f", "m"],
    ...     epsilon=0.5, budget="budget.json", limit=1,
    ... )  # doctest: +SKIP
    >>> release.spent, release.margin, release.epsilon_for(4)  # doctest: +SKIP
    (0.5, 6, 2.0)
    """
    require("privacy", "release_audit")
    if not isinstance(budget, str | PathLike):
        raise InputError(f"budget must be the path of a file, not {budget!r}.")
    epsilon = check_epsilon("epsilon", epsilon)
    limit = None if limit is None else check_epsilon("limit", limit)
    names = distinct("names", names)
    whole("The number of groups", len(names), 1, MAX_GROUPS)
    y_true, y_pred, groups = aligned({"y_true": y_true, "y_pred": y_pred, "groups": groups})
    y_true, y_pred = _codes("y_true", y_true, [0, 1]), _codes("y_pred", y_pred, [0, 1])
    groups = _codes("groups", groups, names)
    lengths = [len(y_true), len(y_pred), len(groups)]
    if len(set(lengths)) > 1:
        raise InputError(f"y_true, y_pred and groups differ in length: {lengths}.")
    noisy = mechanism(epsilon)(confusion(y_true, y_pred, groups, len(names)).ravel().tolist())
    counts = pd.DataFrame(np.reshape(noisy, (-1, 4)), pd.Index(names, name="group"), CELLS)
    stored = counts.rename(index=str).to_dict("index")
    return Release(counts, epsilon, *spend(Path(budget), epsilon, limit, stored))


def mechanism(epsilon: float) -> Any:
    """A row is in one cell, so the counts have sensitivity 1 and need noise of scale 1/ε."""
    import opendp.prelude as dp

    dp.enable_features("contrib")
    space = dp.vector_domain(dp.atom_domain(T="i64")), dp.l1_distance(T="i64")
    scale = 1 / epsilon
    while (laplace := dp.m.make_laplace(*space, scale=scale)).map(1) > epsilon:
        scale = math.nextafter(scale, math.inf)  # 1/ε was rounded down
    return laplace


def _codes(what: str, values: Any, levels: list[Any]) -> np.ndarray:
    codes = declared_codes(as_column(what, values), levels)
    if (stray := np.flatnonzero(codes < 0)).size:
        raise InputError(
            f"Each of {what} must be one of {listed(levels)}, but the one at position "
            f"{stray[0]} is not. Nothing was spent."
        )
    return codes
