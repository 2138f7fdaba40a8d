"""The notes that the command prints, given to Python callers as warnings."""

import warnings
from collections.abc import Iterable
from inspect import currentframe
from traceback import walk_stack

from fairsel.core._secrets import masked


def warn(notes: Iterable[str]) -> None:
    """Each warning points at the line that called fairsel."""
    level = 1
    for frame, _ in walk_stack(currentframe()):
        if not frame.f_globals.get("__name__", "").startswith("fairsel."):
            break
        level += 1
    for note in notes:
        warnings.warn(masked(note), stacklevel=level)
