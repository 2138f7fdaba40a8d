"""The rules for one seat that know a prediction of every candidate's value from the start."""

import math

import numpy as np

from fairsel.core import OtherKindError
from fairsel.secretary._rule import Problem, Rule

_FAVOURITE = 0  # predictions are listed best first
_TRUSTED_ERROR = 0.646
_WAIT = 0.313


class PredictionRule(Rule):
    _fills = "one"

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        if problem.predictions is None:
            raise needs_predictions(self)
        self._problem, self._predictions = problem, problem.predictions
        self._best = -math.inf

    def _meet(self, value: float) -> tuple[int, float, bool]:
        """Who this is, how far their prediction is off, and whether they are the best so far."""
        candidate = self._problem.candidate
        assert candidate is not None
        is_record = value > self._best
        self._best = max(self._best, value)
        return candidate, abs(self._predictions[candidate] - value), is_record


def needs_predictions(rule: Rule) -> OtherKindError:
    name = type(rule).__name__
    return OtherKindError(f"{name} needs predictions. Set prediction or prediction_error.")


class LearnedDynkin(PredictionRule):
    """Waits for the favourite while the predictions hold, and else acts as the classic rule does.

    From Fujii and Yoshida (2023). Trust ends when a prediction is off by over 64.6% of the value.
    It then takes the first candidate after time 0.313 who is the best so far.

    Examples
    --------
    >>> from fairsel.secretary import simulate
    >>> found = simulate(LearnedDynkin(), [9, 7, 4], list("aab"), prediction=[8, 6, 5], trials=50)
    >>> found.query("metric == 'best_rate'").value.item()
    1.0
    """

    _trusts = True

    def offer(self, value: float, group: str, time: float) -> bool:
        candidate, error, is_record = self._meet(value)
        if error > _TRUSTED_ERROR * abs(value):
            self._trusts = False
        if self._trusts:
            return candidate == _FAVOURITE
        return is_record and time > _WAIT


class Pegging(PredictionRule):
    """Passes over the favourite only while someone who may be better is still to come.

    From Balkanski, Ma and Maggiori (2024). It always picks, within four times the largest error of
    the best value, and picks the best with a chance of at least 1/16.

    Examples
    --------
    >>> from fairsel.secretary import simulate
    >>> found = simulate(Pegging(), [9, 7, 4], list("aab"), prediction=[3, 6, 5], trials=50)
    >>> found.query("metric == 'pick_rate' and group == ''").value.item()
    1.0
    """

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        super().start(problem, rng)
        self._came: set[int] = set()
        self._pegged: set[int] = set()
        self._error = 0.0

    def offer(self, value: float, group: str, time: float) -> bool:
        candidate, error, is_record = self._meet(value)
        if self._pegged == {candidate}:
            return True
        self._pegged.discard(candidate)
        self._came.add(candidate)
        self._error = max(self._error, error)
        is_late = is_record and time > 0.5
        if candidate != _FAVOURITE:
            return is_late and value > self._predictions[_FAVOURITE] - self._error
        rivals = {h for h, guess in enumerate(self._predictions) if guess + self._error > value}
        self._pegged = rivals - self._came
        return is_late or not self._pegged
