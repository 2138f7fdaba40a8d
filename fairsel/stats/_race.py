"""A race: further seeds go only to the settings that could still be the best."""

import math
from typing import NamedTuple

import numpy as np

from fairsel.stats._ranking import rank
from fairsel.stats._scores import Scores
from fairsel.stats._verdict import ALPHA

FIRST_LOOK = 5  # seeds
_GROWTH = 1.5


def looks_up_to(cap: int) -> list[int]:
    """The numbers of seeds at which a race looks at its settings.

    >>> looks_up_to(30)
    [5, 8, 12, 18, 27, 30]
    """
    looks = [min(FIRST_LOOK, cap)]
    while looks[-1] < cap:
        looks.append(min(math.ceil(looks[-1] * _GROWTH), cap))
    return looks


class Move(NamedTuple):
    """A setting was dropped, or returned."""

    look: int  # its number of seeds
    setting: int
    is_drop: bool


class Race:
    """Give each setting its `seeds`, call `advance`, and repeat until `is_over`."""

    def __init__(self, settings: int, cap: int, sign: int) -> None:
        self.looks, self._sign = looks_up_to(cap), sign
        self.seeds = np.full(settings, self.looks[0])
        self.is_live = np.ones(settings, bool)
        self.moves: list[Move] = []
        self.is_over = False

    def advance(self, values: np.ndarray) -> None:
        """`values` has a row for each seed and a column for each setting. NaN is no value.

        Those past a setting's `seeds` are not looked at.
        """
        look = int(self.seeds.max())
        scores = Scores.of_values(values[:look], self.seeds)
        if len(returning := self._returning(scores)):
            self._move(look, returning, is_drop=False)
        elif look == self.looks[-1]:  # a drop would save nothing now
            self.is_over = True
        else:
            self._move(look, self._beaten(scores), is_drop=True)
            look = self.looks[self.looks.index(look) + 1]
        self.seeds[self.is_live] = look

    def _move(self, look: int, settings: np.ndarray, is_drop: bool) -> None:
        self.is_live[settings] = not is_drop
        self.moves += [Move(look, setting, is_drop) for setting in settings.tolist()]

    def _returning(self, scores: Scores) -> np.ndarray:
        """The dropped settings that, on their own seeds, do at least as well as the leader."""
        mean = np.nan_to_num(self._sign * scores.mean, nan=-np.inf)
        merit = list(zip((-scores.share_lost).tolist(), mean.tolist(), strict=True))
        leader = max(merit[j] for j in np.flatnonzero(self.is_live))
        return np.flatnonzero(~self.is_live & np.array([each >= leader for each in merit]))

    def _beaten(self, scores: Scores) -> np.ndarray:
        live = np.flatnonzero(self.is_live)
        if len(live) < 2:
            return live[:0]
        ranking = rank(scores.take(live), self._sign)
        # The level is that for all the settings, and not only for those that are left.
        alpha = ALPHA / len(self.looks) * ranking.tests / rank(scores, self._sign).tests
        # A gap that is the same in every seed says nothing of how far the next could stray.
        gaps = scores.values[:, live] - scores.values[:, live[[ranking.best]]]
        has_spread = ~np.isclose(gaps, gaps[0], rtol=1e-9, atol=0).all(axis=0)
        return live[ranking.is_beaten(alpha) & has_spread]
