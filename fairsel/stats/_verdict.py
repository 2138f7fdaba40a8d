"""The one place that decides what moves a figure from seed to seed."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from fairsel.stats._sample import Key
from fairsel.stats._variance import Split

ALPHA = 0.05  # the chance of a false alarm in one verdict, however many groups it covers
INSTANCE, METHOD, NOISE, UNKNOWN = "instance", "method", "noise", "unknown"
NEGLIGIBLE = 0.01  # an exact instance variance, as a part of the noise variance


def judge(splits: Mapping[Key, Split], together: Collection[Key] = ()) -> dict[Key, str]:
    """A verdict on each figure. Any verdict on several figures is the `strongest` of these.

    The chance of a false alarm is at most ALPHA over each metric's groups, and also over the
    figures in `together` (Bonferroni).
    """
    tested = [key for key, split in splits.items() if not math.isnan(split.p_value)]
    tests_of_metric = Counter(metric for metric, _ in tested)
    joint = set(together).intersection(tested)
    verdicts = {}
    for key, split in splits.items():
        tests = max(tests_of_metric[key[0]], len(joint) if key in joint else 1)
        verdicts[key] = _verdict(split, ALPHA / tests)
    return verdicts


def _verdict(split: Split, level: float) -> str:
    """The instance's effect must both exist and be large enough to matter.

    Failing that, the method's own randomness is the cause if it exists and outweighs the noise.
    """
    if not split.basis:
        return UNKNOWN
    if split.basis == "exact":
        exists = split.instance > NEGLIGIBLE * split.noise
    else:
        exists = split.p_value < level
    if exists and math.sqrt(split.instance) >= split.floor:
        return INSTANCE
    return METHOD if split.p_method < level and not split.method <= split.noise else NOISE


def strongest(verdicts: Iterable[str]) -> str:
    """The first of INSTANCE, METHOD and NOISE that is among them, or else UNKNOWN."""
    found = set(verdicts)
    return next((word for word in (INSTANCE, METHOD, NOISE) if word in found), UNKNOWN)
