"""Where a secretary run's candidates come from, what a rule sees of them, and their ranking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Protocol

import numpy as np

from fairsel.core import InputError, flag, number, stream
from fairsel.secretary._rule import EVERYONE, Problem
from fairsel.selection import Candidates, given_by_group

_LARGEST = 1e30  # so that scores and their squares stay finite


class CandidateSource(Protocol):
    """What a secretary dataset's loader returns."""

    fixed: ClassVar[bool]  # whether `draw` always gives the same candidates

    @property
    def sizes(self) -> Mapping[str, int]:
        """The size of each group, in group order, known without drawing."""

    def draw(self, data_seed: int, p: Mapping[str, float]) -> Candidates: ...


@dataclass(frozen=True, eq=False)
class Instance:
    """Candidates ranked best first by what a rule sees, so that a row's number is its rank."""

    candidates: Candidates
    problem: Problem
    standing: np.ndarray | None = None  # each one's rank by value, if they are ranked by score
    places: np.ndarray | None = None  # each one's place among the predictions

    def __len__(self) -> int:
        return len(self.candidates.values)

    def size(self, pool: str | None) -> int:
        return len(self) if pool is EVERYONE else self.candidates.sizes[pool]

    def leaders(self, pool: str | None, count: int) -> np.ndarray:
        """The ranks overall of a pool's best `count` candidates."""
        return np.arange(count) if pool is EVERYONE else self.candidates.members[pool][:count]

    @cached_property
    def keys(self) -> np.ndarray:
        """What a rule is shown: each score, raised by the fewest float steps that break ties."""
        rising = self.candidates.seen[::-1].astype(float)
        steps = np.abs(rising).view(np.int64) * np.sign(rising).astype(np.int64)
        order = np.arange(len(steps))
        steps = np.maximum.accumulate(steps - order) + order
        return (np.abs(steps).view(float) * np.sign(steps))[::-1]

    @cached_property
    def by_value(self) -> np.ndarray:
        """The ranks, from that of the truly best down."""
        return np.arange(len(self)) if self.standing is None else self.standing.argsort()

    @cached_property
    def members_by_value(self) -> dict[str, np.ndarray]:
        """The ranks of each group, from that of its truly best down."""
        members, standing = self.candidates.members, self.standing
        if standing is None:
            return members
        return {group: ranks[standing[ranks].argsort()] for group, ranks in members.items()}

    @cached_property
    def as_offered(self) -> tuple[list[float], list[str], Sequence[int | None]]:
        """By rank: what a rule is shown, the group's name, and the place among the predictions."""
        names = np.array(self.candidates.names, dtype=object)[self.candidates.groups]
        places = [None] * len(self) if self.places is None else self.places.tolist()
        return self.keys.tolist(), names.tolist(), places


class Observation:
    """Draws scores and predictions. A score is `bias` × value + `noise` × a standard normal."""

    def __init__(
        self,
        source: CandidateSource,
        bias: Any = None,
        noise: Any = None,
        shrink: Any = False,
        prediction_error: Any = None,
    ) -> None:
        groups = list(source.sizes)
        self._bias = _by_group("score_bias", bias, groups, usual=1)
        self._noise = _by_group("score_noise", noise, groups, usual=0)
        self._shrink = flag("shrink", shrink)
        if self._shrink and noise is None:
            raise InputError("shrink needs score_noise, which says how far to shrink.")
        self._error = None
        if prediction_error is not None:
            self._error = number("prediction_error", prediction_error, 0, _LARGEST)
        score_column = isinstance(source, Candidates) and source.scores is not None
        prediction_column = isinstance(source, Candidates) and source.predictions is not None
        if prediction_column and self._error is not None:
            raise InputError("Give either prediction or prediction_error, not both.")
        self.has_scores = score_column or bias is not None or noise is not None
        self.has_predictions = prediction_column or self._error is not None
        self.is_drawn = bool(self._noise.any() or self._error)

    def instance(
        self, candidates: Candidates, problem: Problem, ties: str, data_seed: int
    ) -> Instance:
        """Ranked by score. One lot for each candidate breaks ties in score and in value alike."""
        if self.has_scores:
            candidates = replace(candidates, scores=self._scores(candidates, data_seed))
        rows = np.arange(len(candidates.values))
        lots = stream("ties", data_seed).permutation(rows) if ties == "random" else rows
        order = np.lexsort((lots, candidates.seen))[::-1]
        standing = places = None
        if self.has_scores:
            standing = np.lexsort((lots, candidates.merits))[::-1].argsort()[order]
        if (predictions := self._predictions(candidates, data_seed)) is not None:
            problem, by_row = problem._with_predictions(candidates.sign * predictions)
            places = by_row[order]
        return Instance(candidates.take(order), problem, standing, places)

    def _scores(self, candidates: Candidates, data_seed: int) -> np.ndarray:
        given = candidates.values if candidates.scores is None else candidates.scores
        clean, noise = given * self._bias[candidates.groups], self._noise[candidates.groups]
        scores = clean + noise * stream("score", data_seed).standard_normal(len(clean))
        if not self._shrink:
            return scores
        signal = clean.var()
        trust = np.divide(signal, signal + noise**2, out=np.ones(len(noise)), where=noise > 0)
        return clean.mean() + (scores - clean.mean()) * trust

    def _predictions(self, candidates: Candidates, data_seed: int) -> np.ndarray | None:
        if self._error is None:
            return candidates.predictions
        errors = stream("prediction", data_seed).uniform(-1, 1, len(candidates.values))
        return candidates.values * (1 + self._error * errors)


def _by_group(key: str, given: Any, groups: Sequence[str], usual: float) -> np.ndarray:
    named = given_by_group(key, given, list(groups))
    return np.array([number(f"{key} of {g}", named.get(g, usual), 0, _LARGEST) for g in groups])
