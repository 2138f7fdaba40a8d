"""Individual fairness over time: each score stays close to those just given to similar people."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify._data import Split
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._models import base_model
from fairsel.classify.measuring import _individual as individual
from fairsel.core import InputError, Outcome, mean, number, rate, whole

MAX_WINDOW = 100_000


class ConsistentScores:
    """Moves each score of a live stream as little as will keep it consistent with the last few.

    After Heidari and Krause (2018). What `adjust` returns differs by at most d(x, x′) + `epsilon`
    from each of the last `window` results. A call costs O(window).

    Parameters
    ----------
    window : int, default 100
        How many of the latest scores each new one must agree with.
    epsilon : float, default 0.05
        By how much two scores may differ beyond the distance between the two people.
    distance : float or callable, default 1.0
        A factor on the Euclidean distance, or a metric: a function of two aligned arrays of rows
        that returns the distance of each pair.

    Examples
    --------
    >>> stream = ConsistentScores(window=2, epsilon=0.125)
    >>> stream.adjust([0.0], 0.25), stream.adjust([0.25], 0.875), stream.adjust([2.0], 0.875)
    (0.25, 0.625, 0.875)
    """

    def __init__(
        self,
        *,
        window: int = 100,
        epsilon: float = 0.05,
        distance: float | Callable[[np.ndarray, np.ndarray], np.ndarray] = 1.0,
    ) -> None:
        self._scores = np.empty(whole("window", window, 1, MAX_WINDOW))
        self._epsilon = number("epsilon", epsilon, 0)
        self._distance: Any = individual.check_distance(distance)
        self._points = np.empty((0, 0))
        self._seen = 0

    def adjust(self, x: Any, score: float) -> float:
        """Give the score to act on for the next person.

        Parameters
        ----------
        x : array-like of float
            The person's features.
        score : float
            The model's score for this person.

        Returns
        -------
        float
            The nearest score that is consistent with the window.

        Raises
        ------
        InputError
            If the input cannot be used. The stream is then left as it was.

        Examples
        --------
        >>> stream = ConsistentScores(epsilon=0.25)
        >>> stream.adjust([1.0], 0.25), stream.adjust([1.0], 1.0)
        (0.25, 0.5)
        """
        try:
            point = np.atleast_1d(np.asarray(x, dtype=float))
        except (TypeError, ValueError, OverflowError) as error:
            raise InputError(f"x must hold only numbers ({error}).") from error
        if point.ndim > 1 or not point.size or not np.isfinite(point).all():
            raise InputError("x must be one row of finite numbers.")
        if self._seen and len(point) != self._points.shape[1]:
            raise InputError(
                f"x has {len(point)} features, but earlier rows had {self._points.shape[1]}."
            )
        return self._adjust(point, number("score", score))

    def _adjust(self, point: np.ndarray, score: float) -> float:
        window = len(self._scores)
        if held := min(self._seen, window):
            reach = self._distances(point, self._points[:held]) + self._epsilon
            low, high = (self._scores[:held] - reach).max(), (self._scores[:held] + reach).min()
            if low > high + individual.ROUNDING:  # the triangle inequality rules this out
                raise InputError(
                    "No score is consistent with the window, so distance is not a metric."
                )
            score = float(min(max(score, low), high))
        else:
            self._points = np.empty((window, len(point)))
        slot = self._seen % window
        self._points[slot], self._scores[slot] = point, score
        self._seen += 1
        return score

    def _distances(self, point: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        if not callable(self._distance):
            steps = earlier - point
            return self._distance * np.sqrt(np.einsum("ij,ij->i", steps, steps))
        repeated = np.tile(point, (len(earlier), 1))
        return individual.own_distances(self._distance, repeated, earlier.copy())


class Consistent(Mitigation):
    """The base model's scores, passed through `ConsistentScores` in the order of the rows.

    Each call to `predict` is a new stream.

    Parameters
    ----------
    model, group, random_state
        As for `Baseline`.
    window : int, default 100
        How many of the latest scores each new one must agree with.
    epsilon : float, default 0.05
        By how much two scores may differ beyond the distance between the two people.
    distance : float or callable, optional
        A factor on the default distance, which ignores the group, or a metric: a function of two
        aligned tables of raw rows that returns the distance of each pair.

    Attributes
    ----------
    classes_, groups_, pipeline_
        As for `Baseline`.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("ffmfmm")})
    >>> model = Consistent(epsilon=0, group="sex").fit(X, [0, 0, 0, 1, 1, 1])
    >>> twins = pd.DataFrame({"years": [5, 5], "sex": ["f", "m"]})
    >>> model.predict(twins).tolist(), model.predict(twins[::-1]).tolist()
    ([0, 0], [1, 1])
    """

    _takes_weights = True

    def __init__(
        self,
        model: Any = None,
        *,
        window: int = 100,
        epsilon: float = 0.05,
        distance: individual.Distance | None = None,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        self.model = model
        self.window = window
        self.epsilon = epsilon
        self.distance = distance
        self.group = group
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        base_model(self.model, self.random_state)
        self._stream(self.distance)
        self._need_a_feature(rows)

    def _fit(self, rows: Rows) -> None:
        self.pipeline_ = self._fit_pipeline(self.model, rows)
        self.embedding_ = individual.embedding(rows.X, self.group_).fit(rows.X)

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        if callable(metric := self.distance):  # the stream then holds the rows' positions

            def rows_at(positions: np.ndarray) -> pd.DataFrame:
                return X.iloc[positions[:, 0].astype(int)].reset_index(drop=True)

            def between(first: np.ndarray, second: np.ndarray) -> np.ndarray:
                return metric(rows_at(first), rows_at(second))

            stream, points = self._stream(between), np.arange(len(X))[:, None]
        else:
            stream, points = self._stream(metric), self.embedding_.transform(X)
        scores = map(stream._adjust, points, self._base_scores(self.pipeline_, X))
        return np.fromiter(scores, float, len(X))

    def _stream(self, distance: Any) -> ConsistentScores:
        distance = 1.0 if distance is None else distance
        return ConsistentScores(window=self.window, epsilon=self.epsilon, distance=distance)

    def _findings(self, split: Split) -> Outcome:
        X = self._checked_table(split.test.X)
        shifts = np.abs(self._score(X) - self._base_scores(self.pipeline_, X))
        shift_rate = rate("shift_rate", "", (shifts > individual.ROUNDING).sum(), len(X))
        return Outcome([shift_rate, mean("mean_shift", shifts.sum(), shifts @ shifts, len(X))])
