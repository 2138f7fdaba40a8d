"""An encoding that learns nothing from the rows: all its bounds and categories are declared."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from fairsel.classify.fitting._encode import numeric_columns
from fairsel.core import InputError, is_number, listed, rising, whole

MAX_COLUMNS = 2_000


@dataclass(frozen=True)
class Declared:
    """Maps each row by itself to a point of length at most `radius`."""

    bounds: dict[Any, tuple[float, float]]
    categories: dict[str, list[Any]]

    @classmethod
    def of(cls, X: pd.DataFrame, group: str, bounds: Any, categories: Any) -> Self:
        """Reads only the names and types of the columns. Numbers may be declared as categories."""
        bounds, categories = _mapping("bounds", bounds), _mapping("categories", categories)
        numeric = [name for name in numeric_columns(X, group) if name in bounds]
        other = [name for name in X if name not in numeric]
        if missing := [name for name in other if name not in categories]:
            raise InputError(
                f"No bounds or categories are declared for: {listed(missing)}. Reading them "
                "from the rows would break privacy. Give bounds for numbers, as in {age:[18,90]}, "
                "and categories for the group and for text, as in {sex:[f,m]} (in a sweep: "
                "dataset.bounds and dataset.categories)."
            )
        declared = cls(
            {name: _interval(name, bounds[name]) for name in numeric},
            {name: distinct(f"The categories of {name}", categories[name]) for name in other},
        )
        width = len(declared.bounds) + sum(map(len, declared.categories.values()))
        whole("The number of declared bounds and categories", width, 1, MAX_COLUMNS)
        return declared

    @property
    def radius(self) -> float:
        """Each feature, and the constant, adds at most 1 to a point's squared length."""
        return math.sqrt(len(self.bounds) + len(self.categories) + 1)

    def encode(self, X: pd.DataFrame) -> np.ndarray:
        """A constant, the numbers clipped and scaled to [−1, 1], then the categories one-hot.

        A missing number is 0, and a category that is missing or undeclared is all 0.
        """
        parts = [np.ones(len(X))]
        for name, (low, high) in self.bounds.items():
            scaled = (X[name].to_numpy(float, na_value=np.nan) - low) / (high - low) * 2 - 1
            parts.append(np.nan_to_num(scaled.clip(-1, 1)))
        for name, levels in self.categories.items():
            parts.append(declared_codes(X[name], levels)[:, None] == np.arange(len(levels)))
        return np.column_stack(parts)

    def losses(self, X: pd.DataFrame) -> list[str]:
        """A sentence for each way in which `encode` changes or ignores values of these rows."""
        clipped = {
            name: (X[name].notna() & ~X[name].between(*ends)).sum()
            for name, ends in self.bounds.items()
        }
        ignored = {name: X[name].isna().sum() for name in self.bounds} | {
            name: (declared_codes(X[name], levels) < 0).sum()
            for name, levels in self.categories.items()
        }
        ways = {
            "clips numbers to the declared bounds": clipped,
            "ignores missing or undeclared values": ignored,
        }
        sentences = []
        for way, counts in ways.items():
            if found := [f"{name} ({n:,} of {len(X):,} rows)" for name, n in counts.items() if n]:
                sentences.append(f"The private model {way} in: {listed(found)}.")
        return sentences


def declared_codes(values: Any, levels: list[Any]) -> np.ndarray:
    """Each value's position in `levels`, or −1. A number matches its text."""
    known = {_spelling(level): j for j, level in enumerate(levels)}
    codes, found = pd.factorize(pd.Series(values))
    positions = [known.get(_spelling(value), -1) for value in found]
    return np.array([*positions, -1])[codes]  # a missing value has the code −1, so takes the last


def _spelling(value: Any) -> str:
    """The same for 1, 1.0, True and their texts.

    One missing value turns a column of whole numbers into floats. If that changed how the others
    match, one row could move all the rest, and the proofs allow it to move only itself.
    """
    if isinstance(value, np.timedelta64):  # which NumPy counts among the integers
        value = pd.Timedelta(value)
    text = str(int(value) if is_number(value) and value == int(value) else value)
    return {"True": "1", "False": "0"}.get(text, text.removesuffix(".0"))


def _mapping(what: str, given: Any) -> dict[str, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise InputError(f"{what} must map column names to lists, not {given!r}.")
    return {str(name): value for name, value in (given or {}).items()}


def _interval(name: Any, ends: Any) -> tuple[float, float]:
    values = rising(f"The bounds of {name}", ends)
    if len(values) != 2:
        raise InputError(f"The bounds of {name} must be [low, high], not {ends!r}.")
    return values[0], values[1]


def distinct(what: str, levels: Any) -> list[Any]:
    """`levels` as a list, with no value twice."""
    found = list(levels) if pd.api.types.is_list_like(levels, allow_sets=False) else []
    if not (all(map(np.isscalar, found)) and 0 < len(found) == len(set(map(_spelling, found)))):
        raise InputError(f"{what} must be a list of distinct values, not {levels!r}.")
    return found
