"""People and the decisions that were made about them, as an audit's loader returns them."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from fairsel.classify._data import Dataset


@dataclass(frozen=True, eq=False, kw_only=True)
class Decisions(Dataset):
    """With no true labels, `y` holds the decisions again."""

    is_for_training: ClassVar[bool] = False
    decisions: np.ndarray  # 0 or 1
    scores: np.ndarray | None = None  # on any scale
    threshold: float | None = None  # at which the scores were cut, if they made the decisions
    has_labels: bool = True
