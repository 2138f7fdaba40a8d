"""What the methods that train neural networks share. Nothing here imports JAX."""

from typing import Any

import numpy as np

from fairsel.classify._extras import require
from fairsel.classify.fitting._mitigation import Mitigation, Rows
from fairsel.classify.fitting._warnings import NotConverged
from fairsel.core import InputError, number, positive, whole

MAX_STEPS = 1_000_000


class NeuralMitigation(Mitigation):
    """A network trained for `steps` batches against an opponent whose loss weighs `alpha`."""

    alpha: float
    steps: int
    learning_rate: float
    _make_generator = staticmethod(np.random.default_rng)

    def _check(self, rows: Rows) -> None:
        require("neural", type(self).__name__)
        self._schedule()

    def _schedule(self) -> dict[str, Any]:
        return {
            "alpha": number("alpha", self.alpha, 0, 1e6),
            "steps": whole("steps", self.steps, 1, MAX_STEPS),
            "rate": positive("learning_rate", self.learning_rate, 1e6),
        }

    def _unfinished(self, sign: str) -> NotConverged:
        return NotConverged(
            f"{type(self).__name__} did not converge in steps={self.steps:,}: {sign}. "
            "Raise steps, or lower alpha."
        )

    def _diverged(self, sign: str) -> InputError:
        return InputError(
            f"Training diverged: {sign}. Lower learning_rate (now {self.learning_rate:g}) or "
            f"alpha (now {self.alpha:g}), or raise steps (now {self.steps:,})."
        )
