"""What a function returns, as metrics."""

import math
from collections.abc import Mapping
from typing import Any

from fairsel.core._checks import BadResultError, listed, shown
from fairsel.core._metric import Metric, Outcome, split_names

MAX_METRICS = 10_000  # of one run
_LONE_NAME = "value"  # of a number that comes without a name
_EXPECTED = 'Return a number, or a mapping such as {"error": 0.1, "error/north": 0.2}.'


def outcome_of(returned: Any) -> Outcome:
    """From a number or a mapping of numbers. In a mapping, None is undefined and text is left out.

    >>> import numpy as np
    >>> found = outcome_of({"error": 1, "error/north": np.array([0.5]), "val/loss": None})
    >>> [metric[:3] for metric in found.metrics]
    [('error', '', 1.0), ('error', 'north', 0.5), ('val/loss', '', nan)]
    """
    if not isinstance(returned, Mapping) and not hasattr(returned, "keys"):  # a Series has keys
        if (value := _number(returned)) is None:
            advice = _EXPECTED
            if hasattr(returned, "fit") or hasattr(returned, "offer"):
                advice = "To sweep an estimator or a rule, name its data with dataset=."
            raise BadResultError(f"it returned {shown(returned)}, which is not a number. {advice}")
        return Outcome([Metric(_LONE_NAME, "", value)])
    if not 1 <= len(returned) <= MAX_METRICS:
        raise BadResultError(f"it returned {len(returned):,} metrics, not 1 to {MAX_METRICS:,}.")
    items = {_name(name): value for name, value in returned.items()}
    if len(items) < len(returned):
        raise BadResultError("it returned two metrics with the same name.")
    values = {name: _value(name, x) for name, x in items.items() if not isinstance(x, str)}
    text = listed(name for name in items if name not in values)
    if not values:
        raise BadResultError(f"it returned only text, for {text}. {_EXPECTED}")
    keys = split_names(items)
    metrics = [Metric(*keys[name], value) for name, value in values.items()]
    notes = [f"Text is no metric, and was left out: {text}."] if len(values) < len(items) else []
    return Outcome(metrics, warnings=notes)


def _name(name: Any) -> str:
    metric, slash, group = str(name).partition("/")
    if not (isinstance(name, str) and metric.strip()) or (slash and not group.strip()):
        raise BadResultError(f"it returned a metric with the name {shown(name)}. {_EXPECTED}")
    return name


def _value(name: str, returned: Any) -> float:
    if returned is None:
        return math.nan
    if (value := _number(returned)) is None:
        raise BadResultError(
            f"it returned {shown(returned)} for {shown(name)}, which is not a number. {_EXPECTED}"
        )
    return value


def _number(value: Any) -> float | None:
    """None for what is not one real number. An array, a tensor or a list of just one is that."""
    if isinstance(value, list | tuple) and len(value) == 1:
        value = value[0]
    shape = getattr(value, "shape", None)
    if isinstance(shape, tuple) and math.prod(shape) == 1 and hasattr(value, "item"):
        value = value.item()
    if not hasattr(type(value), "__float__") or hasattr(value, "__len__"):
        return None
    try:
        return float(value)
    except OverflowError:  # an int that no float can hold is undefined, as infinity is
        return math.nan
