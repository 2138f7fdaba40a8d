"""Which groups are compared, and which are only counted: the unknown and the very small."""

import math
import re
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import InputError, is_number, listed, shown, suggest
from fairsel.tables import AND, crossed_name, fold, holds_label

UNKNOWN, SMALL = "unknown", "small"
REFERENCE_SIZE = 30  # people, and 2% of them all
_UNKNOWN_WORDS = (
    r"(unknown|unspecified|undisclosed|missing|n/a|\?|no (answer|response)"
    r"|not (known|stated|specified|disclosed|declared|reported|recorded|provided|given|answered)"
    r"|(i )?(declined?|refused?|(prefers?|rather|choose) not|(do not|don['’]t) (wish|want))( .*)?)"
)
_MEANS_UNKNOWN = re.compile(rf"{_UNKNOWN_WORDS}(( ?/ ?| or ){_UNKNOWN_WORDS})?")


class Amount(NamedTuple):
    """A number of rows, or a share of them."""

    value: float
    is_share: bool

    def rows(self, total: int) -> int:
        return math.ceil(self.value * total - 1e-9) if self.is_share else int(self.value)


def amount(key: str, given: Any) -> Amount:
    """Read a count such as 50, or a share such as 2% or 0.02."""
    if isinstance(given, str) and (typed := re.fullmatch(r"([0-9]*\.?[0-9]+) ?%", given.strip())):
        if float(typed[1]) <= 100:
            return Amount(float(typed[1]) / 100, is_share=True)
    elif is_number(given):
        if 0 < given < 1:
            return Amount(given, is_share=True)
        if given >= 0 and given % 1 == 0:
            return Amount(given, is_share=False)
    raise InputError(
        f"{key} must be a count such as 30, or a share such as 2%, not {shown(given)}."
    )


def as_words(key: str, given: Any) -> list[Any]:
    """One label or a list of them, as a list."""
    words = list(given) if isinstance(given, list | tuple | set | np.ndarray) else [given]
    if not all(word is None or np.isscalar(word) for word in words):
        raise InputError(f"{key} must be a label or a list of labels, not {shown(given)}.")
    return [word for word in words if word is not None]


class Census(NamedTuple):
    """The groups of a whole table, and the people in each."""

    names: list[str]
    sizes: np.ndarray
    is_crossed: bool  # whether each name joins the labels of several columns
    prefix: str = ""  # of the options' names in messages

    def labelled(self, label: Any) -> list[str]:
        """The groups with this label, in any of their columns."""
        return [
            name
            for name in self.names
            if fold(name) == fold(label) or (self.is_crossed and holds_label(name, label))
        ]

    def looking_unknown(self) -> list[str]:
        """The groups with a label such as Unknown or Declined to state."""
        return [
            name
            for name in self.names
            for label in (name.split(AND) if self.is_crossed else [name])
            if _MEANS_UNKNOWN.fullmatch(fold(label))
        ]

    def set_aside(self, unknown: Any, min_group: Any, keep: str | None = None) -> dict[str, str]:
        """The groups that set no gap or ratio, each with the reason.

        An option that is None sets aside what looks unknown, or is tiny, if two groups remain.
        Tiny is under 10 people, or under both 30 and 2%. That never takes the group to `keep`.
        """
        reasons = self._as_asked(unknown, min_group)
        tiny = self._smaller_than(min(max(math.ceil(self.sizes.sum() / 50), 10), 30))
        defaults = {
            UNKNOWN: self.looking_unknown() if unknown is None else [],
            SMALL: tiny if min_group is None else [],
        }
        for why, names in defaults.items():
            more = {name: why for name in names if name != keep}
            if len(self.names) - len(more | reasons) >= 2:
                reasons = reasons | more if why == UNKNOWN else more | reasons
        return reasons

    def _as_asked(self, unknown: Any, min_group: Any) -> dict[str, str]:
        least = 0
        if min_group is not None:
            least = amount(f"{self.prefix}min_group", min_group).rows(int(self.sizes.sum()))
        reasons = dict.fromkeys(self._smaller_than(least), SMALL)
        for label in as_words(f"{self.prefix}unknown", unknown):
            reasons |= dict.fromkeys(self.labelled(label), UNKNOWN)
        if reasons and len(self.names) - len(reasons) < 2:
            given = {SMALL: f"min_group={min_group} ({least:,} rows)", UNKNOWN: "unknown"}
            keys = " and ".join(self.prefix + given[why] for why in sorted(set(reasons.values())))
            sizes = (f"{self.names[j]} has {self.sizes[j]:,}" for j in np.argsort(-self.sizes))
            raise InputError(
                f"With {keys}, fewer than two groups are left to compare: {listed(sizes)}."
            )
        return reasons

    def named_reference(self, reference: Any) -> str | None:
        """The group that the option names, in any letter case. A list names an intersection."""
        if not (labels := as_words(f"{self.prefix}reference", reference)):
            return None
        wanted = fold(crossed_name(list(map(str, labels))) if len(labels) > 1 else labels[0])
        for name in self.names:
            if fold(name) == wanted:
                return name
        raise InputError(f"{self.prefix}reference names no group. {suggest(labels[0], self.names)}")

    def check_compared(self, key: str, group: str | None, set_aside: dict[str, str]) -> None:
        if group in set_aside:
            option = "unknown" if set_aside[group] == UNKNOWN else "min_group"
            raise InputError(
                f"{self.prefix}{key} is {group}, but {self.prefix}{option} sets that group aside."
            )

    def notes(self, unknown: Any, set_aside: dict[str, str]) -> list[str]:
        """What a list of unknown groups misses, or names in vain."""
        notes, key = [], f"{self.prefix}unknown"
        labels = [label for label in as_words(key, unknown) if label != ""]
        if labels and not any(map(self.labelled, labels)):
            notes.append(f"{key} names no group. {suggest(labels[0], self.names)}")
        missed = [name for name in self.looking_unknown() if name not in set_aside]
        if labels and missed:
            notes.append(f"Warning: {key} does not name {listed(missed, 3)}, so that is compared.")
        return notes

    def described(self, set_aside: dict[str, str]) -> str:
        """The groups that are set aside, each with its reason."""
        return listed(
            f"{name} ({'unknown' if set_aside[name] == UNKNOWN else f'only {size:,}'})"
            for name, size in zip(self.names, self.sizes, strict=True)
            if name in set_aside
        )

    def _smaller_than(self, least: int) -> list[str]:
        return [name for name, size in zip(self.names, self.sizes, strict=True) if size < least]


def can_be_reference(people: np.ndarray) -> np.ndarray:
    """For each of all the groups, whether it is large enough to measure the others against."""
    return (people >= REFERENCE_SIZE) & (50 * people >= people.sum())
