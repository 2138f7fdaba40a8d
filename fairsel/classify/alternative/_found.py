"""The trial of the chosen run, and all that a search comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fairsel.classify.alternative._choose import Choice
from fairsel.classify.alternative._confirm import Change, accuracy_change, gain, paired
from fairsel.classify.alternative._figures import Fairness
from fairsel.classify.alternative._halves import Halves
from fairsel.classify.measuring._assess import Decided
from fairsel.core import Record, stream


class Trial(NamedTuple):
    """The chosen run against the incumbent, on the fresh rows."""

    gain: Change
    accuracy: Change
    is_fairer: bool  # surely
    is_as_accurate: bool

    @property
    def is_confirmed(self) -> bool:
        return self.is_fairer and self.is_as_accurate


def put_to_trial(
    fairness: Fairness, searched: np.ndarray, both: Sequence[Decided], tolerance: float, seed: int
) -> Trial:
    """`searched` and `both` are of the incumbent and then of the chosen run."""
    rows, rng = paired(*both), stream("alternative", seed)
    gained, change = gain(fairness, rows, searched, rng), accuracy_change(rows, rng)
    return Trial(gained, change, gained.low > 0, change.low >= -tolerance)


@dataclass(frozen=True, eq=False)
class Found:
    """What a search came to. Runs go by their places in `records`."""

    records: list[Record]
    halves: Halves
    fairness: Fairness
    tolerance: float
    incumbent: int
    choice: Choice
    trial: Trial | None  # None if no run was chosen
