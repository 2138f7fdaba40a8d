"""How many of each group, in each stratum, met one decision and how many it favoured."""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any, Self

import numpy as np

from fairsel.audit._strata import StratifiedRates
from fairsel.classify import Comparison, Decided, Rates, can_be_reference

_ARRAYS = ("people", "selected", "parts", "totals")


@dataclass(frozen=True, eq=False)
class Tally:
    """Each array has a row for each stratum and a column for each group.

    `parts` of `totals` are `selected` of `people` again or, with weights, their effective sizes.
    """

    names: list[str]
    is_compared: np.ndarray
    people: np.ndarray
    selected: np.ndarray
    parts: np.ndarray
    totals: np.ndarray
    named_reference: str | None = None
    tables: int = 1  # that share the chance of a false finding

    @classmethod
    def of(
        cls,
        rows: Decided,
        chosen: np.ndarray,
        reached: np.ndarray | bool = True,
        strata: np.ndarray | None = None,
        tables: int = 1,
    ) -> Self:
        k = len(rows.names)
        cells = rows.groups if strata is None else strata.astype(np.intp) * k + rows.groups
        size = k * (cells.max() // k + 1)

        def summed(values: np.ndarray) -> np.ndarray:
            return np.bincount(cells, values * reached, size).reshape(-1, k)

        counts = rows.row_weights if rows.are_counts else np.ones(len(cells))
        parts, totals = selected, people = summed(counts * chosen), summed(counts)
        if rows.weights is not None and not rows.are_counts:
            mass, squares = summed(rows.weights), summed(rows.weights**2)
            scale = mass / np.where(squares > 0, squares, 1)
            parts, totals = summed(rows.weights * chosen) * scale, mass * scale
        whole = people.astype(int), selected.astype(int)
        return cls(rows.names, rows.compared, *whole, parts, totals, rows.named_reference, tables)

    def stored(self) -> dict[str, Any]:
        is_weighted = not np.array_equal(self.totals, self.people) or not np.array_equal(
            self.parts, self.selected
        )
        return {name: getattr(self, name).tolist() for name in _ARRAYS[: 4 if is_weighted else 2]}

    @classmethod
    def restored(cls, stored: dict[str, Any], like: "Tally") -> Self:
        """One with the groups and the options of `like`."""
        stored = {"parts": stored["selected"], "totals": stored["people"]} | stored
        people, selected, parts, totals = (np.array(stored[name]) for name in _ARRAYS)
        arrays = people, selected, parts.astype(float), totals.astype(float)
        return cls(like.names, like.is_compared, *arrays, like.named_reference, like.tables)

    @cached_property
    def kept(self) -> np.ndarray:
        """The compared groups that met this decision."""
        return self.is_compared & (self.totals.sum(axis=0) > 0)

    @cached_property
    def rates(self) -> Rates:
        names = list(compress(self.names, self.kept))
        parts, totals = self.parts[:, self.kept], self.totals[:, self.kept]
        if len(totals) > 1:
            return StratifiedRates(names, parts, totals, self.tables)
        return Rates(names, np.minimum(parts[0] / totals[0], 1), totals[0], self.tables)

    @cached_property
    def comparison(self) -> Comparison:
        """Within strata, the overall reference is kept if no choice of one could matter."""
        rates, large = self.rates, can_be_reference(self.people.sum(axis=0))[self.kept]
        best = rates.best_off(large)
        if best and self.named_reference in rates.names:
            return rates.compare(str(self.named_reference))
        found, overall = rates.compare(best), Rates.best_off(rates, large)
        if overall != best and not found.sure and all(x.is_harmless for x in found.impacts):
            return rates.compare(overall)
        return found

    def counts(self, group: str, stratum: int | slice = slice(None)) -> tuple[int, int]:
        """How many of the group were selected, and of how many."""
        j = self.names.index(group)
        return int(self.selected[stratum, j].sum()), int(self.people[stratum, j].sum())

    def rate(self, group: str, stratum: int | slice = slice(None)) -> float:
        j = self.names.index(group)
        total = self.totals[stratum, j].sum()
        return float(self.parts[stratum, j].sum() / total) if total else np.nan
