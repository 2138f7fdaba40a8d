"""Past scores, which stand in for a distribution that nobody knows."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Mapping, Sized
from functools import cached_property
from typing import Any

import numpy as np

from fairsel.prophet.values._distribution import Distribution, observed


class PastScores(Distribution):
    """Groups that are given the same object are taken to have the same distribution."""

    def __init__(self, scores: Any) -> None:
        is_empty = isinstance(scores, Sized) and not len(scores)
        self.scores = np.empty(0) if is_empty else np.sort(observed(scores))
        super().__init__([0] if is_empty else self.scores)  # no rule is shown an empty one

    @cached_property
    def rising(self) -> list[float]:
        return self.scores.tolist()

    def _negated(self) -> "PastScores":
        return PastScores(-self.scores)

    def _state(self) -> Any:
        return {"past_scores": self.scores}


def past_or_known(source: Any) -> Distribution:
    """A list of numbers is past scores. Anything else is the distribution itself."""
    if isinstance(source, Distribution):
        return source
    is_list = hasattr(source, "__len__") and not isinstance(source, str | Mapping)
    return PastScores(source) if is_list else Distribution(source)


def standing(higher: Any, equal: Any, others: int, lot: Any) -> Any:
    """From 0 to 1, for a value with so many of the `others` above it and equal to it.

    With a uniform `lot` it is uniform, and independent of the standings of those who came before.
    """
    return 1 - (higher + lot * (equal + 1)) / (others + 1)


class Ranks:
    """For one selection: ranks each candidate among the past scores and the earlier candidates."""

    def __init__(
        self, known: Mapping[str, Distribution], split: bool, rng: np.random.Generator
    ) -> None:
        self._known, self._split, self._rng = known, split, rng
        self._earlier: defaultdict[int, list[float]] = defaultdict(list)

    def __call__(self, value: float, group: str) -> float:
        """The standing, or the value itself if its group's distribution is known."""
        if not isinstance(past := self._known[group], PastScores):
            return value
        scores, earlier = past.rising, self._earlier[id(past)]
        others = len(scores) + len(earlier)
        at_most = bisect_right(scores, value) + bisect_right(earlier, value)
        equal = at_most - bisect_left(scores, value) - bisect_left(earlier, value)
        insort(earlier, value)
        return standing(others - at_most, equal * self._split, others, self._rng.random())
