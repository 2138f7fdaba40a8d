"""What the user asks of a sweep's results: the `compare.*` keys."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from os import PathLike, fspath
from typing import Any, Self

from fairsel.core._checks import InputError, one_of, shown


@dataclass(frozen=True)
class Question:
    """What is empty was not asked."""

    metric: str = ""  # or `metric/group`
    higher: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()
    baseline: str = ""
    tune: tuple[str, ...] = ()
    tune_by: str = ""
    step: str | float = "last"  # or "mean", "best" or a step
    scale: str = ""  # the path of a table

    @classmethod
    def of(cls, keys: Any) -> Self:
        """From the keys as a user gave them. A list of one name may be that name alone."""
        if not isinstance(keys, Mapping):
            raise InputError(
                f"compare is a mapping such as {{'metric': 'loss'}}, not {shown(keys)}."
            )
        given: dict[str, Any] = {}
        for key, value in keys.items():
            one_of("key", f"compare.{key}", [f"compare.{field.name}" for field in fields(cls)])
            if value is None:
                continue
            if key in ("higher", "lower", "tune"):
                names = value if isinstance(value, list | tuple) else [value]
                given[key] = tuple(_name(key, name) for name in names)
            elif key == "step":
                given[key] = _step(value)
            elif key == "scale" and isinstance(value, PathLike):
                given[key] = fspath(value)
            elif key == "baseline" and isinstance(value, Mapping):
                given[key] = " ".join(f"{name}={x}" for name, x in value.items())
            else:
                given[key] = _name(key, value)
        question = cls(**given)
        if both := [name for name in question.higher if name in question.lower]:
            raise InputError(f"{both[0]} is in both compare.higher and compare.lower.")
        if question.tune_by and not question.tune and question.step != "best":
            raise InputError(
                "compare.tune_by needs compare.tune, the keys to choose values for, or "
                "compare.step=best."
            )
        return question

    @property
    def keys(self) -> dict[str, Any]:
        """Those that were given, in the form that `of` takes."""
        given = (field for field in fields(self) if getattr(self, field.name) != field.default)
        return {field.name: getattr(self, field.name) for field in given}

    @property
    def is_asked(self) -> bool:
        """Whether it asks for a comparison, and does not only give directions."""
        return bool(self.metric or self.baseline or self.tune or self.scale)

    @property
    def metrics(self) -> list[tuple[str, str]]:
        """Each metric that is named, as a pair of the `compare.*` key and the metric."""
        named = [("metric", self.metric), ("tune_by", self.tune_by)]
        named += [("higher", x) for x in self.higher] + [("lower", x) for x in self.lower]
        return [(f"compare.{key}", name) for key, name in named if name]


def _step(value: Any) -> str | float:
    text = str(value).strip().lower()
    if text in ("last", "mean", "best"):
        return text
    with suppress(ValueError):
        if math.isfinite(step := float(text)):
            return step
    raise InputError(f"compare.step takes last, mean, best or a step, not {shown(value)}.")


def _name(key: str, value: Any) -> str:
    if (
        isinstance(value, bool)
        or not isinstance(value, str | int | float)
        or not str(value).strip()
    ):
        raise InputError(f"compare.{key} takes a name, not {shown(value)}.")
    return str(value).strip()
