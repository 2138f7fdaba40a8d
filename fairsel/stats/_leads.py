"""At which steps one setting's curve is surely better than another's."""

from typing import NamedTuple

import numpy as np

from fairsel.results import Key, Setting
from fairsel.stats._bands import Band, aligned, band, common_steps, curves_of
from fairsel.stats._better import APART
from fairsel.stats._difference import PAIRED_FROM
from fairsel.stats._verdict import ALPHA

Stretch = tuple[float, float]  # its first and last step


class Lead(NamedTuple):
    """Where one curve is better than another, at the steps that all their runs reach."""

    difference: Band
    ahead: Stretch | None  # in which the first is surely better: the final one, else the longest
    behind: Stretch | None
    is_cut_short: bool  # whether some runs go on after the last of these steps

    @property
    def last(self) -> float:
        return float(self.difference.steps[-1])

    @property
    def since(self) -> float | None:
        """The step from which the first leads to the end."""
        return self.ahead[0] if self.ahead and self.ahead[1] == self.last else None


def lead(first: Setting, second: Setting, key: Key, sign: int, alpha: float = ALPHA) -> Lead | None:
    """`sign` is -1 if lower is better. None if no step has two seeds of each.

    A side does not lead at a step where it has lost more of its runs than the other.
    """
    curves = curves_of(first, key) + curves_of(second, key)
    start, end = max(c.steps[0] for c in curves), min(c.steps[-1] for c in curves)
    steps = np.union1d(common_steps(curves), [start, end])
    steps = steps[(start <= steps) & (steps <= end)]
    one, two = aligned(first, key, steps), aligned(second, key, steps)
    shared, i, j = np.intersect1d(one.units, two.units, return_indices=True)
    if len(shared) >= max(PAIRED_FROM * min(len(one.units), len(two.units)), 2):
        x, y = one.values[i], two.values[j]
        samples = [np.where(np.isclose(x, y, rtol=1e-13, atol=0), 0, x - y)]
    else:
        samples = [one.values, -two.values]
    counts = np.min([np.isfinite(x).sum(axis=0) for x in samples], axis=0)
    second_diverged = _has_diverged(sign * two.values, sign * one.values)
    first_diverged = _has_diverged(sign * one.values, sign * two.values)
    if not (kept := (counts > 1) | first_diverged | second_diverged).any():
        return None
    steps = steps[kept]
    found = band(steps, [x[:, kept] for x in samples], alpha)
    more_kept = (one.runs / _tried(first) - two.runs / _tried(second))[kept]
    has_test = (found.low < found.high) | (found.runs > 2)  # two seeds can agree by luck
    least, most = np.sort([sign * found.low, sign * found.high], axis=0)
    return Lead(
        found,
        _stretch(steps, ((least > 0) & has_test | second_diverged[kept]) & (more_kept >= 0)),
        _stretch(steps, ((most < 0) & has_test | first_diverged[kept]) & (more_kept <= 0)),
        bool(steps[-1] < max(c.steps[-1] for c in curves)),
    )


def _has_diverged(side: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """At each step, whether runs are lost for good or of another order of magnitude.

    As for one value, that takes all the runs, or half of them and at least three, and none may
    beat any of the rival's. Higher is better.
    """
    is_lost = np.logical_and.accumulate(np.isnan(side)[:, ::-1], axis=1)[:, ::-1]
    largest = np.abs(rival).max(axis=0)
    spoilt = (is_lost | (np.abs(side) / APART > largest) & (largest > 0)).sum(axis=0)
    always_loses = (is_lost | (side < rival.min(axis=0))).all(axis=0) & np.isfinite(largest)
    enough = min(len(side), max(len(side) / 2, 3))
    return (spoilt >= enough) & always_loses & (min(len(side), len(rival)) > 1)


def _tried(setting: Setting) -> int:
    return len(setting.seeds) + len(setting.failed)


def _stretch(steps: np.ndarray, is_sure: np.ndarray) -> Stretch | None:
    if not is_sure.any():
        return None
    starts, stops = np.flatnonzero(np.diff(np.r_[False, is_sure, False])).reshape(-1, 2).T
    chosen = -1 if is_sure[-1] else np.argmax(stops - starts)
    return float(steps[starts[chosen]]), float(steps[stops[chosen] - 1])
