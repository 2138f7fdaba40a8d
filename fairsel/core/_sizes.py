"""The sizes of groups, as users give them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from fairsel.core import _checks as checks


def named_sizes(sizes: Any, key: str = "sizes") -> dict[str, int]:
    """From a mapping, or from a list, whose groups are then called g1, g2 and so on."""
    if isinstance(sizes, list | tuple | np.ndarray):
        sizes = {f"g{j}": size for j, size in enumerate(sizes, 1)}
    if not isinstance(sizes, Mapping):
        raise checks.InputError(
            f"{key} must be a list such as [10,100], not {checks.shown(sizes)}."
        )
    named = {
        str(group): checks.whole(f"The size of group {group}", size, 1, checks.MAX_CANDIDATES)
        for group, size in sizes.items()
    }
    checks.check_groups(named)
    return named
