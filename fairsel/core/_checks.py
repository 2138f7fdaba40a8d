"""The error that bad input raises, the stated limits, and the checks that families share."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from numbers import Real
from typing import Any

from fairsel.core._secrets import masked

MAX_RUNS = 200_000
MAX_SETTINGS = 10_000
MAX_TRIALS = 10**12
MAX_SEED = 2**63 - 1
MAX_GROUPS = 1_000
MAX_CANDIDATES = 50_000_000


class InputError(ValueError):
    """Input that fairsel cannot use. The message is one line that names the cause."""

    def __init__(self, *message: object) -> None:
        super().__init__(*(masked(part) if isinstance(part, str) else part for part in message))


class UnfitError(InputError):
    """An algorithm that does not apply to a dataset. `algorithm=all` leaves such pairs out."""


class OtherKindError(UnfitError):
    """An algorithm that was never meant for such data, so `algorithm=all` need not mention it."""


class BadResultError(InputError):
    """A result that users' code should never give. It ends the sweep at the first such run."""


class ProgramFailedError(Exception):
    """A run's program ended badly. That fails the run alone."""

    def __init__(self, message: str, last_lines: Sequence[str]) -> None:
        super().__init__(message)
        self.last_lines = last_lines


def is_number(value: Any) -> bool:
    try:
        return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    except OverflowError:  # an int that no float can hold
        return False


def number(name: str, value: Any, low: float = -math.inf, high: float = math.inf) -> float:
    """`value` as a finite float in [low, high]."""
    if not (is_number(value) and low <= value <= high):
        raise InputError(f"{name} must be a number in [{low:g}, {high:g}], not {shown(value)}.")
    return float(value)


def positive(name: str, value: Any, high: float = math.inf) -> float:
    """`value` as a finite float in (0, high]."""
    if not (is_number(value) and 0 < value <= high):
        ceiling = f" and at most {high:g}" if high < math.inf else ""
        raise InputError(f"{name} must be a number above 0{ceiling}, not {shown(value)}.")
    return float(value)


def whole(name: str, value: Any, low: int, high: int) -> int:
    """`value` as an int in [low, high]. `1e6` counts as whole."""
    if not (is_number(value) and low <= value <= high and value == int(value)):
        raise InputError(
            f"{name} must be a whole number from {low} to {high:,}, not {shown(value)}."
        )
    return int(value)


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {shown(value)}.")
    return value


def one_of(name: str, value: Any, choices: Iterable[str]) -> str:
    choices = list(choices)
    if not isinstance(value, str | Real) or value not in choices:
        raise InputError(f"Unknown {name} {shown(value)}. {suggest(value, choices)}")
    return str(value)


def suggest(value: Any, choices: Sequence[str]) -> str:
    """The nearest choice if one is near, then all of them."""
    return f"{did_you_mean(value, choices)}Choose from: {listed(choices, most=60)}."


def did_you_mean(value: Any, choices: Iterable[str]) -> str:
    """That question and a space, or nothing if no choice is near."""
    nearest = max(choices, key=lambda choice: _likeness(str(value), choice), default=None)
    is_near = nearest is not None and _likeness(str(value), nearest) > 0
    return f"Did you mean {nearest}? " if is_near else ""


def _likeness(typed: str, choice: str) -> float:
    """From 0 to 1, and 0 unless `typed` could be a slip. A prefix like `dataset.` is ignored."""
    typed, choice = typed[:200].casefold(), str(choice).casefold()
    while "." in typed and choice.startswith(typed.partition(".")[0] + "."):
        typed, choice = typed.partition(".")[2], choice.partition(".")[2]
    ratio = SequenceMatcher(None, choice, typed).ratio()
    shorter, longer = sorted([typed, choice], key=len)
    is_cut_short = len(shorter) >= 3 and longer.startswith(shorter)
    return ratio if ratio >= 0.75 or is_cut_short else 0


def shown(value: Any) -> str:
    """A user's value as Python writes it, cut to one short line."""
    text = re.sub(r"\s*\n\s*", " ", masked(repr(value)))
    return text if len(text) <= 100 else f"{text[:100]}..."


def describe(error: BaseException) -> str:
    """An error in one line."""
    text = " ".join(str(error).split())
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}".rstrip(": ")


def counted(count: int, noun: str) -> str:
    """As in `1 row` and `1,200 rows`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Iterable[Any], most: int = 12) -> str:
    """Items joined by commas, cut short so that a message stays readable."""
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest


def check_groups(sizes: Mapping[str, int]) -> None:
    """Refuse empty groups, and more groups or candidates than the stated limits."""
    if not 1 <= len(sizes) <= MAX_GROUPS:
        raise InputError(f"There must be 1 to {MAX_GROUPS:,} groups, not {len(sizes):,}.")
    if empty := [group for group, size in sizes.items() if size < 1]:
        raise InputError(f"Every group needs a candidate, but none is in: {listed(empty)}.")
    if (total := sum(sizes.values())) > MAX_CANDIDATES:
        raise InputError(f"{total:,} candidates are over the limit of {MAX_CANDIDATES:,}.")


def by_group(name: str, values: Any, groups: Sequence[str]) -> dict[str, Any]:
    """One value for each group, from a list in group order or a mapping by name."""
    if hasattr(values, "keys"):  # a pandas Series too
        named = {str(group): value for group, value in values.items()}
        if set(named) == set(groups):
            return {group: named[group] for group in groups}
    elif isinstance(values, Iterable) and not isinstance(values, str):
        values = list(values)
        if len(values) == len(groups):
            return dict(zip(groups, values, strict=True))
    raise InputError(
        f"{name} needs one value for each of the {len(groups)} groups ({listed(groups)}), "
        f"as a list or by name, not {shown(values)}."
    )


def prior(p: Any, sizes: Mapping[str, int]) -> dict[str, float]:
    """`p` by group, from a list, a mapping, `equal` or `proportional`."""
    if isinstance(p, str):
        equal = one_of("p", p, ["equal", "proportional"]) == "equal"
        weights = {group: 1.0 if equal else float(size) for group, size in sizes.items()}
    else:
        given = by_group("p", p, list(sizes))
        weights = {group: number("Each p", value, 0, 1) for group, value in given.items()}
        if abs(sum(weights.values()) - 1) > 1e-6:
            raise InputError(f"p must sum to 1, but it sums to {sum(weights.values()):.7g}.")
    total = math.fsum(weights.values())
    return {group: weight / total for group, weight in weights.items()}


def rising(name: str, edges: Any) -> list[float]:
    """Bin edges: one number, or a list of numbers that rise."""
    values = list(edges) if isinstance(edges, list | tuple) else [edges]
    if not (values and all(map(is_number, values)) and values == sorted(set(values))):
        raise InputError(f"{name} must be a list of rising numbers, not {shown(edges)}.")
    return values
