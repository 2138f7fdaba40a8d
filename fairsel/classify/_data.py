"""Labelled rows, their split into training and test rows, and decisions packed for storing."""

import base64
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
import pandas as pd

from fairsel.core import InputError, listed, positive, stream

MIN_TRAINING_ROWS = 4  # of each group
MOST_ROWS = 6000  # of stored decisions, shared equally among the groups, which is 1,000 characters


@dataclass(frozen=True, eq=False)
class Dataset:
    """People and their true labels."""

    is_for_training: ClassVar[bool] = True

    X: pd.DataFrame  # raw columns, numbers or text, the group's among them
    y: np.ndarray  # 0 or 1
    group: str  # the column of `X` that holds the group, as text
    favourable: int  # the label that a person would want
    deprived: str | None  # None: the group with the fewest favourable labels in training
    labels: tuple[str, str] = ("0", "1")  # what 0 and 1 stand for
    weights: np.ndarray | None = None
    attributes: tuple[str, ...] = ()  # the user's columns that the group is made of
    ungrouped: int = 0  # rows that were left out for having no group
    set_aside: dict[str, str] = field(default_factory=dict)  # groups not compared, and why
    _: KW_ONLY
    classes: tuple[Any, Any] = (0, 1)  # as the user's table writes 0 and 1
    positions: np.ndarray | None = None  # of the rows in that table
    group_columns: pd.DataFrame | None = None  # those that the group was cut or crossed from
    columns: tuple[str, ...] = ()  # the table's features and group columns, used or not, in order
    reader: Any = None  # from more rows of that table to their `X` and `group_columns`

    def __post_init__(self) -> None:
        if self.positions is None:
            object.__setattr__(self, "positions", np.arange(len(self)))

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def names(self) -> list[str]:
        return sorted(self.X[self.group].unique())

    @cached_property
    def groups(self) -> np.ndarray:
        """Each row's position in `names`."""
        return pd.Index(self.names).get_indexer(self.X[self.group])

    @property
    def sizes(self) -> np.ndarray:
        """How many people each of `names` has."""
        return np.bincount(self.groups)

    @cached_property
    def compared(self) -> np.ndarray:
        """For each of `names`, whether it sets gaps and ratios."""
        return np.array([name not in self.set_aside for name in self.names])

    def compared_rows(self) -> Self:
        return self.take(np.flatnonzero(self.compared[self.groups])) if self.set_aside else self

    def inputs_for(self, train: "Dataset") -> pd.DataFrame:
        """`X` for a model of those rows. Groups that it never met pass as the largest it did."""
        if not self.set_aside:
            return self.X
        largest = train.names[train.sizes.argmax()]
        groups = self.X[self.group].where(self.compared[self.groups], largest)
        return self.X.assign(**{self.group: groups})

    def take(self, rows: np.ndarray) -> Self:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        columns: dict[str, Any] = {
            name: x[rows] for name, x in values.items() if isinstance(x, np.ndarray)
        }
        for name, x in values.items():
            if isinstance(x, pd.DataFrame):
                columns[name] = x.iloc[rows].reset_index(drop=True)
        return replace(self, **columns)


class Split(NamedTuple):
    """Training and test rows. Both are in random order. Only compared groups are trained on."""

    train: Dataset
    test: Dataset
    data_seed: int


def held_out(data: Dataset, test_size: float) -> np.ndarray:
    """How many rows of each group are test rows."""
    sizes = data.sizes
    held = np.rint(sizes * positive("dataset.test_size", test_size, 0.95)).astype(int)
    small = np.flatnonzero(((held < 1) | (sizes - held < MIN_TRAINING_ROWS)) & data.compared)
    if len(small):
        found = listed(f"{data.names[j]} has {sizes[j]}" for j in small)
        raise InputError(
            f"A group is too small to split with test_size={test_size:g}: {found}. Each needs 1 "
            f"test row and {MIN_TRAINING_ROWS} training rows. Set it aside with dataset.min_group, "
            "or name those to keep in dataset.groups."
        )
    return np.maximum(held, 1)


def rank_within(kinds: np.ndarray) -> np.ndarray:
    """For each row, how many earlier rows are of its kind."""
    return pd.Series(kinds).groupby(kinds).cumcount().to_numpy()


def split(data: Dataset, data_seed: int, test_size: float = 0.3) -> Split:
    """Hold out the same part of each group as test rows, whatever their labels."""
    order = stream("split", data_seed).permutation(len(data))
    groups = data.groups[order]
    tested = rank_within(groups) < held_out(data, test_size)[groups]
    shuffle = stream("order", data_seed).permutation
    trained = ~tested & data.compared[groups]
    return Split(data.take(shuffle(order[trained])), data.take(shuffle(order[tested])), data_seed)


def pack(decisions: np.ndarray, groups: np.ndarray) -> dict[str, Any]:
    """One bit for each row, group by group. Of a large group, its first rows.

    Test rows are in random order, so those are a random sample, the same for one data seed.
    """
    sizes = np.bincount(groups)
    most = max(MOST_ROWS // len(sizes), 1)
    kept = np.flatnonzero(rank_within(groups) < most)
    kept = kept[np.argsort(groups[kept], kind="stable")]
    bits = base64.b64encode(np.packbits(decisions[kept].astype(bool)).tobytes()).decode()
    return {"sizes": sizes.tolist(), "most": most, "bits": bits}


def unpack(stored: dict[str, Any]) -> list[np.ndarray]:
    """The stored decisions of each group."""
    ends = np.cumsum(np.minimum(stored["sizes"], stored["most"]))
    bits = np.unpackbits(np.frombuffer(base64.b64decode(stored["bits"]), np.uint8))
    return np.split(bits, ends)[:-1]
