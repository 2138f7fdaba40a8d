"""A figure of a run, what it means, and all that a run found."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fairsel.core._checks import InputError

if TYPE_CHECKING:  # `import fairsel` loads no NumPy
    from fairsel.core._curve import Curve


class Metric(NamedTuple):
    """One figure of one run. NaN stands for undefined or unknown."""

    metric: str
    group: str  # empty for an overall figure
    value: float
    se: float = math.nan
    exact: float = math.nan
    total: float = math.nan  # the count that a rate is out of; NaN for what is not a rate


def split_names(names: Collection[str]) -> dict[str, tuple[str, str]]:
    """Each name's metric and group. `a/b` is `a` for the group `b` only if `a` is there too.

    >>> list(split_names(["error", "error/north", "val/loss"]).values())
    [('error', ''), ('error', 'north'), ('val/loss', '')]
    """
    present, found = set(names), {}
    for name in names:
        found[name] = (name, "")
        for slash in (place for place, letter in enumerate(name[:-1]) if letter == "/"):
            if name[:slash] in present:
                found[name] = (name[:slash], name[slash + 1 :])
                break
    return found


@dataclass(frozen=True)
class MetricInfo:
    """What a family declares about one of its metrics, in `Family.metrics`."""

    meaning: str  # one sentence that a stranger understands
    low: float = -math.inf
    high: float = math.inf
    better: Literal["higher", "lower"] | None = None
    gap_in: tuple[str, ...] = ()  # the rates whose largest difference between groups this is
    distance_in: str = ""  # the shares of which this is the total variation from fixed targets
    ratio_in: str = ""  # the rate that this divides by its highest among the groups
    marks_compared: bool = False  # whether this is 0 for each group that sets no gap or ratio
    words: str = ""  # what a sentence calls it, after "the": "chance of picking the best"
    group_words: str = ""  # the same for one group: "share of picks from {group}"
    percent: bool = False  # whether sentences show it as a percentage

    def __post_init__(self) -> None:
        if not (isinstance(self.low, Real) and isinstance(self.high, Real)):
            raise InputError("A MetricInfo's low and high are numbers. For no limit, use math.inf.")


@dataclass(frozen=True)
class Outcome:
    """What a run found. `details` is plain JSON for the report, and is stored with the run."""

    metrics: list[Metric]
    details: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)  # such as a fit that did not converge
    curves: list["Curve"] = field(default_factory=list)  # each has its last value in `metrics`
