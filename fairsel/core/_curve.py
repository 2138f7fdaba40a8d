"""One run's metric at each of its steps, and its stored form."""

import base64
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

MAX_POINTS = 5_000_000  # in all the curves of one run


@dataclass(frozen=True, eq=False, slots=True)
class Curve:
    """Make one with `Curve.of`. The steps rise, there is at least one, and NaN is undefined."""

    metric: str
    group: str
    steps: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, metric: str, group: str, values: ArrayLike, steps: ArrayLike | None = None) -> Self:
        """Steps are finite, in any order, and by default 0, 1, 2. Of a repeat, the last counts.

        >>> curve = Curve.of("loss", "", [0.3, 0.9, 0.2], steps=[10, 0, 10])
        >>> curve.steps.tolist(), curve.values.tolist(), curve.last
        ([0.0, 10.0], [0.9, 0.2], 0.2)
        """
        y = np.asarray(values, float)
        y = np.where(np.isfinite(y), y, np.nan)
        if steps is None:
            return cls(metric, group, _even_steps(0.0, 1.0, len(y)), y)
        x, places = np.unique(np.asarray(steps, float)[::-1], return_index=True)
        return cls(metric, group, x, y[::-1][places])

    @property
    def last(self) -> float:
        """The value that stands for it in `results.csv`."""
        return float(self.values[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Curve) and self.stored() == other.stored()

    def stored(self) -> list[Any]:
        """As JSON. Evenly spaced steps are only the first and the stride."""
        first, count = float(self.steps[0]), len(self.steps)
        stride = float(self.steps[1]) - first if count > 1 else 1.0
        is_even = np.array_equal(self.steps, _even_steps(first, stride, count))
        steps = [first, stride] if is_even else _packed(self.steps)
        return [self.metric, self.group, steps, _packed(self.values)]

    @classmethod
    def from_stored(cls, stored: list[Any]) -> Self:
        metric, group, steps, packed = stored
        values = _unpacked(packed)
        if isinstance(steps, str):
            return cls(metric, group, _unpacked(steps), values)
        return cls(metric, group, _even_steps(steps[0], steps[1], len(values)), values)


@lru_cache(16)
def _even_steps(first: float, stride: float, count: int) -> np.ndarray:
    """Cached, so that curves with the same steps share one array."""
    steps = first + stride * np.arange(count, dtype=float)
    steps.flags.writeable = False
    return steps


def _packed(numbers: np.ndarray) -> str:
    """Little-endian doubles in base64: every bit is kept, and reading them back costs little."""
    return base64.b64encode(numbers.astype("<f8").tobytes()).decode()


def _unpacked(text: str) -> np.ndarray:
    return np.frombuffer(base64.b64decode(text), "<f8")
