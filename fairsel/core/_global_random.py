"""The random generators that a whole process shares, which users' code may draw from."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any

import numpy as np

_PATHS = {id(resolve_name(path)): path for path in ("random:_inst", "numpy.random.mtrand:_rand")}


def global_generator_path(value: Any) -> str | None:
    """Where to import `value` from, if it is a global generator.

    A worker must import it, since `seed_globals` would not reach a pickled copy.
    """
    return _PATHS.get(id(value))


def seed_globals(seed: int) -> None:
    """Seeds Python's and NumPy's generators, and PyTorch's if it is imported."""
    random.seed(seed)
    # NumPy takes a seed of over 32 bits only in two halves.
    np.random.seed(seed if seed < 2**32 else divmod(seed, 2**32))  # noqa: NPY002
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """After the block, Python's and NumPy's generators go on as if it had not been."""
    python_state, numpy_state = random.getstate(), np.random.get_state()  # noqa: NPY002
    seed_globals(seed)
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)  # noqa: NPY002
