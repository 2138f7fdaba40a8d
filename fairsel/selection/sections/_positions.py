"""The picks by position of arrival, which the prophet's sections and the paper's both show."""

import numpy as np

from fairsel.report import Case

EVEN = 0.01  # a share_gap below this counts as fair


def position_counts(case: Case, kind: str) -> np.ndarray:
    """The `picks`, `exact` chances or `fair` chances in each run of positions, for each record."""
    return np.array([record.details["positions"][kind] for record in case.records], dtype=float)
