"""Numeric features moved so that they no longer tell the groups apart."""

from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify.fitting._baseline import Blind
from fairsel.classify.fitting._encode import numeric_columns
from fairsel.classify.fitting._mitigation import Rows
from fairsel.core import UnfitError, listed, number

_LEVELS = np.linspace(0, 1, 1001)  # the common distribution is kept at these quantiles

Shift = tuple[np.ndarray, np.ndarray]  # a group's distinct values, and how far a full repair moves


class Repair(Blind):
    """Moves each numeric feature `amount` of the way to the median of the groups' distributions.

    From Feldman, Friedler, Moeller, Scheidegger and Venkatasubramanian, "Certifying and Removing
    Disparate Impact" (2015). Ranks within a group are kept. The base model then sees no group, from
    which it could undo the repair, so `amount=0` is `Blind`.

    Parameters
    ----------
    model, group, random_state
        As for `Baseline`.
    amount : float, default 1.0
        How far the features are moved, from 0 (not at all) to 1 (all the way).

    Attributes
    ----------
    classes_, groups_, pipeline_
        As for `Baseline`.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
    >>> model = Repair(group="sex").fit(X, [0, 0, 1, 0, 1, 1])
    >>> model.repaired(X)["years"].round(1).tolist()
    [4.0, 5.0, 6.0, 4.0, 5.0, 6.0]
    """

    _takes_weights = False

    def __init__(
        self,
        model: Any = None,
        *,
        amount: float = 1.0,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        super().__init__(model, group=group, random_state=random_state)
        self.amount = amount

    def repaired(self, X: Any) -> pd.DataFrame:
        """The rows as the base model gets them.

        Parameters
        ----------
        X : DataFrame or array-like
            Raw rows, with the columns that `fit` was given.

        Returns
        -------
        DataFrame
            A copy of `X`, with its numeric features moved.

        Examples
        --------
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Repair(amount=0.5, group="sex").fit(X, [0, 0, 1, 0, 1, 1])
        >>> model.repaired(X)["years"].round(1).tolist()
        [2.5, 3.5, 4.5, 5.5, 6.5, 7.5]
        """
        return self._moved(self._checked_table(X))

    def _check(self, rows: Rows) -> None:
        super()._check(rows)
        number("amount", self.amount, 0, 1)
        if not numeric_columns(rows.X, self.group_):
            features = rows.X.columns.drop(self.group_)
            raise UnfitError(
                f"it needs a numeric feature to repair, and has none among {len(features):,}: "
                f"{listed(features)}"
            )

    def _fit(self, rows: Rows) -> None:
        self.shifts_ = {
            name: _shifts(rows.X[name].astype(float), rows.groups)
            for name in numeric_columns(rows.X, self.group_)
        }
        super()._fit(rows._replace(X=self._moved(rows.X)))

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return super()._score(self._moved(X))

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        return super()._decide(self._moved(X))

    def _moved(self, X: pd.DataFrame) -> pd.DataFrame:
        members = X.groupby(self._groups(X)).indices
        X = X.copy()
        for name, shifts in self.shifts_.items():
            values = X[name].to_numpy(float, copy=True, na_value=np.nan)
            for j in members.keys() & shifts.keys():
                values[members[j]] += self.amount * np.interp(values[members[j]], *shifts[j])
            X[name] = values
        return X


def _shifts(column: pd.Series, groups: np.ndarray) -> dict[int, Shift]:
    """How far a full repair moves each value of each group. Ties share their middle rank."""
    known = column.notna().to_numpy()
    samples = {j: part.to_numpy() for j, part in column[known].groupby(groups[known])}
    if not samples:
        return {}
    quantiles = [np.quantile(sample, _LEVELS, method="hazen") for sample in samples.values()]
    common, shifts = np.median(quantiles, axis=0), {}
    for j, sample in samples.items():
        values, counts = np.unique(sample, return_counts=True)
        ranks = (counts.cumsum() - counts / 2) / len(sample)
        shifts[j] = values, np.interp(ranks, _LEVELS, common) - values
    return shifts
