"""People and the decisions that were made about them, as an audit's loader returns them."""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from fairsel.classify import Cut, Dataset


@dataclass(frozen=True, eq=False, kw_only=True)
class Decisions(Dataset):
    """With no true labels, `y` holds the decisions again."""

    is_for_training: ClassVar[bool] = False
    decisions: np.ndarray  # 0 or 1
    scores: np.ndarray | None = None  # on any scale
    cut: Cut | None = None  # of the scores, if they made the decisions
    has_labels: bool = True
    are_counts: bool = False  # whether a weight is the number of people that its row stands for
    within: str = ""  # the name of the column of strata
    strata_names: tuple[str, ...] = ()
    strata: np.ndarray | None = None  # positions in `strata_names`
    stages: tuple[str, ...] = ()
    passed: np.ndarray | None = None  # how many of the stages
    other_names: tuple[str, ...] = ()  # of the table's other columns of few values
    others: np.ndarray | None = None  # their codes, side by side
    excluded: dict[str, int] = field(default_factory=dict)  # rows of the file, by reason
    repeated: int = 0  # rows that repeat an earlier one whole
    source: str = ""  # the user's file, with its sheet

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.groups, self.weights if self.are_counts else None).astype(int)
