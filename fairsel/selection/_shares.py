"""Each group's share of the picks, and how far the shares are from their targets."""

from collections.abc import Mapping

import numpy as np

from fairsel.core import Metric, rate, ratio


def shares(groups: list[str], picks: np.ndarray, exact: np.ndarray) -> list[Metric]:
    """Each group's part of the picks made."""
    made, expected = picks.sum(), exact.sum()
    parts = zip(groups, picks, exact, strict=True)
    return [rate("pick_share", group, n, made, ratio(law, expected)) for group, n, law in parts]


def share_gap(p: Mapping[str, float] | np.ndarray, picks: np.ndarray, exact: np.ndarray) -> Metric:
    """Total variation distance between the pick shares and p, with a delta-method error."""
    target = np.array(list(p.values())) if isinstance(p, Mapping) else p

    def gap(counts: np.ndarray) -> float:
        return ratio(np.abs(counts - target * counts.sum()).sum() / 2, counts.sum())

    made = picks.sum()
    above = rate("", "", picks[picks > target * made].sum(), made)  # the gap moves with this share
    return Metric("share_gap", "", gap(picks), above.se, gap(exact))
