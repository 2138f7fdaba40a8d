"""Swept values as places on an axis: numbers, shares such as 45%, and lists or mappings of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from fairsel.core import is_number, show

_NUMERAL = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*(%?)\s*")


class Axis(NamedTuple):
    label: str
    places: dict[str, float]  # by each value as `show` writes it


class _Number(NamedTuple):
    value: float
    is_share: bool


def flat(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested keys as dotted ones, such as `algorithm.model.C`."""
    found: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, dict):
            found |= flat(value, f"{prefix}{key}.")
        else:
            found[f"{prefix}{key}"] = value
    return found


def without_shared(settings: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Each setting without the keys that have one value in all of them."""
    first = settings[0]
    shared = {key for key in first if all(key in s and s[key] == first[key] for s in settings)}
    return [{key: x for key, x in setting.items() if key not in shared} for setting in settings]


def axis_of(key: str, values: Sequence[Any]) -> Axis | None:
    """An axis on which two or more of these values have places of their own.

    >>> axis_of("floors", [0, "20%", "45%"])
    Axis(label='floors (%)', places={'0': 0, '20%': 20.0, '45%': 45.0})
    >>> axis_of("sizes", [[5, 5], [50, 50]])
    Axis(label='sizes (each)', places={'[5,5]': 5, '[50,50]': 50})
    """
    distinct = {show(value): value for value in values}
    numbers = {text: dict(_numbers(value)) for text, value in distinct.items()}
    numbers = {text: found for text, found in numbers.items() if found}
    plain = {text: found for text, found in numbers.items() if list(found) == [""]}
    if len(plain) > 1:  # a list among single numbers has no place
        return _axis(key, {text: found[""] for text, found in plain.items()})
    if len(numbers) < 2:
        return None
    for suffix, chosen in _readings(numbers):
        axis = _axis(key + suffix, chosen)
        if axis and len(set(axis.places.values())) == len(numbers):
            return axis
    return None


def _readings(numbers: dict[str, dict[str, _Number]]) -> Iterator[tuple[str, dict[str, _Number]]]:
    """Ways to let one number stand for each list or mapping, the most natural first."""
    first, *others = numbers.values()
    varying = []
    if all(other.keys() == first.keys() for other in others):
        varying = [part for part in first if any(other[part] != first[part] for other in others)]
    by_part = [(part, {text: found[part] for text, found in numbers.items()}) for part in varying]
    if len(by_part) == 1:
        yield from by_part
    if all(len(set(found.values())) == 1 for found in numbers.values()):
        yield " (each)", {text: next(iter(found.values())) for text, found in numbers.items()}
    yield from ((f"{part}, among others", chosen) for part, chosen in by_part)


def _axis(label: str, numbers: dict[str, _Number]) -> Axis | None:
    """Counts and shares cannot lie on one axis, so it takes the commoner kind. Zero is of both."""
    kinds = [number.is_share for number in numbers.values() if number.value]
    is_share = kinds.count(True) > kinds.count(False)
    places = {text: x.value for text, x in numbers.items() if x.is_share == is_share or not x.value}
    if len(set(places.values())) < 2:
        return None
    return Axis(f"{label} (%)" if is_share else label, places)


def _numbers(value: Any, path: str = "") -> Iterator[tuple[str, _Number]]:
    """Each number within a value, after the words that say where it is."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _numbers(item, f"{path}.{name}")
    elif isinstance(value, list):
        for place, item in enumerate(value, 1):
            yield from _numbers(item, f"{path} #{place}")
    elif is_number(value):
        yield path, _Number(value, False)
    elif isinstance(value, str) and (numeral := _NUMERAL.fullmatch(value)):
        yield path, _Number(float(numeral[1].replace(",", ".")), bool(numeral[2]))
