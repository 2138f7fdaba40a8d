"""The notes that the command prints, given to Python callers as warnings."""

import warnings
from collections.abc import Iterable
from inspect import currentframe
from traceback import walk_stack

from fairsel.core._secrets import masked


def warn(notes: Iterable[str]) -> None:
    for note in notes:
        warn_caller(UserWarning(masked(note)))


def warn_caller(warning: Warning) -> None:
    """The warning points at the line that called fairsel."""
    level = 1
    for frame, _ in walk_stack(currentframe()):
        if not frame.f_globals.get("__name__", "").startswith("fairsel."):
            break
        level += 1
    warnings.warn(warning, stacklevel=level)
