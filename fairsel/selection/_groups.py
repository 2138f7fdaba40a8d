"""What users give by group."""

from collections.abc import Iterable
from typing import Any

from fairsel.core import InputError, by_group, listed, shown, suggest
from fairsel.tables import fold


def given_by_group(key: str, given: Any, groups: list[str]) -> dict[str, Any]:
    """From a list in group order, a mapping that names some groups, or one value for all.

    Groups that have no value, or None, are left out.
    """
    if hasattr(given, "keys"):
        named = {_group(key, name, groups): value for name, value in given.items()}
        if len(named) < len(given):
            raise InputError(f"{key} names a group twice: {listed(given.keys())}.")
    elif isinstance(given, Iterable) and not isinstance(given, str):
        named = by_group(key, given, groups)
    else:
        named = dict.fromkeys(groups, given)
    return {group: value for group, value in named.items() if value is not None}


def _group(key: str, name: Any, groups: list[str]) -> str:
    """The group that a name means, in any letter case."""
    if str(name) in groups:
        return str(name)
    alike = [group for group in groups if fold(group) == fold(name)]
    if len(alike) != 1:
        hint = suggest(name, groups)
        raise InputError(f"{key} names an unknown group {shown(name)}. {hint}")
    return alike[0]
