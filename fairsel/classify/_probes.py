"""Questions put to the fitted model of a run."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fairsel._family import Outcome
from fairsel.classify._data import Dataset, Split

Probe = Callable[[Any, Split, np.random.Generator], Outcome]


def probes_for(data: Dataset) -> list[Probe]:
    """The probes that the dataset's keys ask for."""
    return []
