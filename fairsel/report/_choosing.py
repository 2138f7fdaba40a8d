"""Which items to show, when a figure or a table has no room for all."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def evenly(items: list[T], most: int) -> list[T]:
    """At most `most` of the items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return items
    places = np.linspace(0, len(items) - 1, most) if most > 1 else [len(items) // 2]
    return [items[round(place)] for place in places]


def largest_groups(sizes: Mapping[str, float], most: int) -> list[str]:
    """The `most` largest groups, in their given order."""
    largest = set(sorted(sizes, key=lambda group: -sizes[group])[:most])
    return [group for group in sizes if group in largest]


def from_each(groups: dict[str, list[T]], most: int, is_default: Callable[[T], bool]) -> list[T]:
    """Share `most` places among the groups. A group with one place gives it to its default."""
    chosen: dict[str, list[T]] = {}
    for done, (name, items) in enumerate(sorted(groups.items(), key=lambda pair: len(pair[1]))):
        room = max((most - sum(map(len, chosen.values()))) // (len(groups) - done), 1)
        defaults = list(filter(is_default, items)) if room == 1 else []
        chosen[name] = evenly(defaults or items, room)
    return [item for name in groups for item in chosen[name]][:most]
