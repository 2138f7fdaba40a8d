"""Rows of named numbers, from any source, become each metric's value at each step."""

import math
import re
from array import array
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from fairsel.core import BadResultError, Series

MOST_NAMES = 10_000
SPLIT = re.compile(
    r"(?<![a-z])(train(ing)?|val(id(ation)?)?|test(ing)?|eval(uation)?|dev)(?![a-z])", re.I
)
_STEP = re.compile(r"(?:.*[_/])?(?:(step|iter|iteration|batch|update)|epoch|episode|round)", re.I)
_NOT_A_STEP = re.compile(r"(?:^|[_/])(?:best|per|max|last|total|num|n|time)[_/]", re.I)
_DEEPEST = 8

Row = dict[str, float]


def step_kind(name: str) -> str:
    """
    >>> [step_kind(name) for name in ("Train_Epoch", "global_step", "best_epoch", "loss")]
    ['epoch', 'step', '', '']
    """
    found = _STEP.fullmatch(name)
    if not found or _NOT_A_STEP.search(name):
        return ""
    return "step" if found[1] else "epoch"


class Rows:
    """Takes rows in order. One without an epoch belongs to the last epoch that was named."""

    def __init__(self) -> None:
        self._points: dict[str, array[float]] = {}  # flat triples of step, epoch and value
        self._last_row: dict[str, tuple[int, int]] = {}
        self._count, self._epoch = 0, math.nan

    def add(self, row: Row) -> None:
        self._count += 1
        kinds = {name: step_kind(name) for name in row}
        steps = {kind: row[name] for name, kind in kinds.items() if kind}
        self._epoch = steps.get("epoch", self._epoch)
        for place, name in enumerate(name for name in row if not kinds[name]):
            points = self._points.setdefault(name, array("d"))
            points.extend([steps.get("step", math.nan), self._epoch, row[name]])
            self._last_row[name] = (-self._count, place)
        if len(self._points) > MOST_NAMES:
            raise BadResultError(f"it gave more than {MOST_NAMES:,} metrics.")

    def series(self) -> Series:
        """Those of the last row come first, since a program ends with its result."""
        names = sorted(self._points, key=self._last_row.__getitem__)
        return {name: _by_step(self._points[name]) for name in names}


def _by_step(points: Sequence[float]) -> dict[float, float]:
    """By the finer of steps and epochs that never fall, or else in their order."""
    values = points[2::3]
    curves = [
        dict(zip(steps, values, strict=True))
        for steps in (points[0::3], points[1::3])
        if all(map(math.isfinite, steps)) and all(a <= b for a, b in pairwise(steps))
    ]
    return max(curves, key=len) if curves else dict(enumerate(values))


def row_of(record: Mapping[str, Any]) -> Row:
    """The numbers of a JSON object. A text such as `"split": "val"` goes before their names.

    >>> row_of({"split": "val", "epoch": 2, "loss": {"mean": 0.5}, "done": True})
    {'epoch': 2.0, 'val_loss/mean': 0.5}
    """
    splits = [x for x in record.values() if isinstance(x, str) and SPLIT.fullmatch(x)]
    row = {name: as_float(value) for name, value in leaves(record) if is_number_or_null(value)}
    return {with_split(name, splits[0] if splits else ""): x for name, x in row.items()}


def with_split(name: str, split: str) -> str:
    return f"{split}_{name}" if split and not (SPLIT.search(name) or step_kind(name)) else name


def leaves(record: Mapping[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        path = (*above, key.strip().strip("/").strip() or "value")
        if isinstance(value, dict) and len(path) < _DEEPEST:
            yield from leaves(value, path)
        else:
            yield "/".join(path), value


def is_number_or_null(value: Any) -> bool:
    """JSON has no NaN, so programs write null for it."""
    return isinstance(value, int | float | None) and not isinstance(value, bool)


def as_float(value: float | None) -> float:
    """Undefined for null, and for an integer that no float can hold."""
    try:
        return math.nan if value is None else float(value)
    except OverflowError:
        return math.nan
