"""How a fit says what went wrong or was left out, and how a run collects that."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sklearn.exceptions import ConvergenceWarning

_NUMBER = re.compile(r"\b\d+(\.\d+)?(e[-+]?\d+)?\b")


class FitWarning(UserWarning):
    """A sentence that is the same for every seed, and a `detail` with this fit's own figures."""

    def __init__(self, sentence: str, detail: str = "") -> None:
        super().__init__(f"{sentence} {detail}".strip())
        self.sentence = sentence


class NotConverged(FitWarning, ConvergenceWarning):
    """One of our own fits stopped short."""


class TableWarning(FitWarning):
    """A fact about the table. A sweep says it once before it starts, so runs do not repeat it."""


@contextmanager
def collect_warnings() -> Iterator[list[str]]:
    """Gathers each distinct warning of a fit as a sentence. Other warnings are shown as usual."""
    sentences: list[str] = []
    show_as_usual = warnings.showwarning

    def collect(message: Any, *place: Any) -> None:
        if not isinstance(message, FitWarning | ConvergenceWarning):
            show_as_usual(message, *place)
        elif not isinstance(message, TableWarning) and _sentence(message) not in sentences:
            sentences.append(_sentence(message))

    with warnings.catch_warnings():
        warnings.simplefilter("always", FitWarning)
        warnings.simplefilter("always", ConvergenceWarning)
        warnings.showwarning = collect  # type: ignore[assignment]
        yield sentences


def _sentence(warning: Warning) -> str:
    """A warning's text without the numbers that vary with the seed."""
    if isinstance(warning, FitWarning):
        return warning.sentence
    first_line = str(warning).strip().partition("\n")[0].rstrip(":. ")
    reason = _NUMBER.sub("N", first_line) or "it gave no reason"
    return f"The model did not converge, so its figures may be off: {reason}."
