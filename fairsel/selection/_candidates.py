"""Candidates, each with a group and a value, and samples of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from fairsel.core import InputError, flag, whole

if TYPE_CHECKING:  # a worker is spared the import
    import pandas as pd


@dataclass(frozen=True, eq=False)
class Candidates:
    """One row for each candidate. As a source, it draws the same rows for every seed."""

    names: tuple[str, ...]
    groups: np.ndarray  # indices into `names`
    values: np.ndarray
    favourable: np.ndarray | None = None  # each one's true outcome, where it is known
    lower_is_better: bool = False
    warnings: tuple[str, ...] = ()  # of the model that gave the values
    scores: np.ndarray | None = None  # what a rule sees, if not the values
    predictions: np.ndarray | None = None  # of the values, known from the start

    fixed: ClassVar[bool] = True

    @classmethod
    def of(
        cls,
        value: "pd.Series",
        groups: "pd.Series",
        lower_is_better: bool,
        score: "pd.Series | None" = None,
        prediction: "pd.Series | None" = None,
    ) -> Self:
        """From a table's numbers and its categorical groups."""
        return cls(
            names=tuple(groups.cat.categories),
            groups=groups.cat.codes.to_numpy(np.int32),
            values=value.to_numpy(),
            lower_is_better=flag("lower_is_better", lower_is_better),
            scores=None if score is None else score.to_numpy(),
            predictions=None if prediction is None else prediction.to_numpy(),
        )

    @cached_property
    def sizes(self) -> dict[str, int]:
        counts = np.bincount(self.groups, minlength=len(self.names))
        return dict(zip(self.names, counts.tolist(), strict=True))

    @cached_property
    def by_group(self) -> np.ndarray:
        """The rows of the first group in order, then those of the second, and so on."""
        return np.argsort(self.groups.astype(np.int16), kind="stable")

    @cached_property
    def members(self) -> dict[str, np.ndarray]:
        """The rows of each group, in order."""
        ends = np.cumsum(list(self.sizes.values()))
        return dict(zip(self.names, np.split(self.by_group, ends[:-1]), strict=True))

    @property
    def sign(self) -> int:
        return -1 if self.lower_is_better else 1

    @property
    def seen(self) -> np.ndarray:
        """What a rule sees of each, signed so that higher is better."""
        return self.merits if self.scores is None else self.sign * self.scores

    @property
    def merits(self) -> np.ndarray:
        """The values, signed so that higher is better."""
        return -self.values if self.lower_is_better else self.values

    def draw(self, data_seed: int, p: Mapping[str, float]) -> Self:
        return self

    def take(self, rows: np.ndarray | slice) -> Self:
        def part(column: np.ndarray | None) -> np.ndarray | None:
            return None if column is None else column[rows]

        return replace(
            self,
            groups=self.groups[rows],
            values=self.values[rows],
            favourable=part(self.favourable),
            scores=part(self.scores),
            predictions=part(self.predictions),
        )

    def sampled(self, sizes: Mapping[str, int], rng: np.random.Generator) -> Self:
        kept = [
            rng.choice(rows, sizes[group], replace=False, shuffle=False)
            for group, rows in self.members.items()
        ]
        return self.take(np.sort(np.concatenate(kept)))

    def shuffled(self, rng: np.random.Generator) -> Self:
        """The same values, dealt to the groups at random."""
        return replace(self, groups=rng.permutation(self.groups))

    @cached_property
    def ranked(self) -> Self:
        """Best first. Of two that tie, the later row wins."""
        return self.take(np.argsort(self.merits, kind="stable")[::-1])

    def ties_shuffled(self, rng: np.random.Generator) -> Self:
        """Put those who tie in random order. The candidates must be ranked already."""
        lots = rng.random(len(self.values)) / 2  # so that no sum rounds up to the next level
        lots[1:] += np.cumsum(self.values[1:] != self.values[:-1])
        return self.take(np.argsort(lots, kind="stable"))


def subsample_sizes(sizes: Mapping[str, int], fraction: float) -> dict[str, int]:
    return {group: max(1, round(fraction * size)) for group, size in sizes.items()}


def pool_sizes(sizes: Mapping[str, int], pool: Any) -> dict[str, int]:
    """`pool` rows in all, as near to the groups' proportions as one or more of each allows."""
    rows, total = np.array(list(sizes.values())), sum(sizes.values())
    count = whole("pool", pool, 1, 10**12)
    if not len(rows) <= count <= total:
        raise InputError(
            f"pool is {count:,}, but it must be from {len(rows):,}, one for each group, "
            f"to the {total:,} candidates that there are."
        )
    due = rows * count / total
    drawn = np.maximum(due.astype(int), 1)
    while drawn.sum() < count:
        drawn[(due - drawn).argmax()] += 1
    while drawn.sum() > count:
        drawn[np.where(drawn > 1, drawn - due, -np.inf).argmax()] -= 1
    return dict(zip(sizes, drawn.tolist(), strict=True))
