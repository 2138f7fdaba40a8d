"""The paper's made-up candidates."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from fairsel.core import named_sizes, stream
from fairsel.selection import Candidates
from fairsel.tables import Files


@dataclass(frozen=True)
class Synthetic:
    """Uniform values. If `planted`, the best of all is moved into a group drawn from p."""

    sizes: dict[str, int]
    planted: bool

    fixed: ClassVar[bool] = False

    def draw(self, data_seed: int, p: Mapping[str, float]) -> Candidates:
        rng = stream("synthetic", data_seed)
        groups = np.repeat(np.arange(len(self.sizes)), list(self.sizes.values()))
        values = rng.random(len(groups))
        if self.planted:
            group = rng.choice(len(p), p=list(p.values()))
            pair = [values.argmax(), rng.choice(np.flatnonzero(groups == group))]
            values[pair] = values[pair[::-1]]
        return Candidates(tuple(self.sizes), groups, values)


def synthetic_equal(files: Files, *, sizes: Any) -> Synthetic:
    return Synthetic(named_sizes(sizes, "dataset.sizes"), planted=False)


def synthetic_general(files: Files, *, sizes: Any) -> Synthetic:
    return Synthetic(named_sizes(sizes, "dataset.sizes"), planted=True)
