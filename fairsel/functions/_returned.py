"""What a function returns, as metrics and curves."""

import math
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from fairsel.core import (
    MAX_POINTS,
    BadResultError,
    Curve,
    Metric,
    Outcome,
    listed,
    shown,
    split_names,
)

MAX_METRICS = 10_000  # of one run
_LONE_NAME = "value"  # of a number or a sequence that comes without a name
_STEP_NAMES = ("step", "steps", "epoch", "epochs")
_EXPECTED = 'Return a number, or a mapping such as {"error": 0.1, "loss": [0.9, 0.5, 0.4]}.'


def outcome_of(returned: Any) -> Outcome:
    """From a number, a curve or a mapping of those. There, None is undefined and text is left out.

    A curve is a sequence of numbers, or a mapping from steps to numbers. A sequence called `step`
    or `epoch` gives the steps of the others of its length.

    >>> import numpy as np
    >>> found = outcome_of({"error": 1, "error/north": np.array([0.5]), "val/loss": None})
    >>> [metric[:3] for metric in found.metrics]
    [('error', '', 1.0), ('error', 'north', 0.5), ('val/loss', '', nan)]
    >>> found = outcome_of({"loss": {10: 0.9, 20: 0.4}})
    >>> found.metrics[0].value, found.curves[0].steps.tolist()
    (0.4, [10.0, 20.0])
    """
    items = _named(returned)
    values = {name: _value(name, x) for name, x in items.items() if not isinstance(x, str)}
    text = listed(name for name in items if name not in values)
    if not values:
        raise BadResultError(f"it returned only text, for {text}. {_EXPECTED}")
    notes = [f"Text is no metric, and was left out: {text}."] if len(values) < len(items) else []
    if (points := sum(len(x) for x in values.values() if isinstance(x, np.ndarray))) > MAX_POINTS:
        raise BadResultError(f"its curves have {points:,} values. The limit is {MAX_POINTS:,}.")
    shared_steps = _take_steps(values)
    keys, metrics, curves = split_names(items), [], []
    for name, value in values.items():
        if isinstance(value, np.ndarray):
            steps = shared_steps.get(len(value))
            if isinstance(items[name], Mapping) or (steps is None and hasattr(items[name], "keys")):
                steps = _steps(name, _numbers(list(items[name].keys())))
            curves.append(Curve.of(*keys[name], value, steps))
            metrics.append(Metric(*keys[name], curves[-1].last))
        else:
            metrics.append(Metric(*keys[name], value))
    return Outcome(metrics, warnings=notes, curves=curves)


def _named(returned: Any) -> dict[str, Any]:
    if not hasattr(returned, "keys"):  # a Series and a DataFrame have keys too
        if isinstance(returned, tuple) and len(returned) > 1:  # as from `return loss, accuracy`
            raise BadResultError(
                f"it returned {shown(returned)}, which is not a number. Name each value, as in "
                '{"loss": 0.4, "accuracy": 0.9}, or return a curve as a list.'
            )
        if _number(returned) is None and _numbers(returned) is None:
            advice = _EXPECTED
            if hasattr(returned, "fit") or hasattr(returned, "offer"):
                advice = "To sweep an estimator or a rule, name its data with dataset=."
            raise BadResultError(f"it returned {shown(returned)}, which is not a number. {advice}")
        return {_LONE_NAME: returned}
    if not 1 <= (count := len(returned.keys())) <= MAX_METRICS:
        raise BadResultError(f"it returned {count:,} metrics, not 1 to {MAX_METRICS:,}.")
    items = {_name(name): value for name, value in returned.items()}
    if len(items) < count:
        raise BadResultError("it returned two metrics with the same name.")
    return items


def _name(name: Any) -> str:
    metric, slash, group = str(name).partition("/")
    if not (isinstance(name, str) and metric.strip()) or (slash and not group.strip()):
        raise BadResultError(f"it returned a metric with the name {shown(name)}. {_EXPECTED}")
    return name


def _value(name: str, returned: Any) -> float | np.ndarray:
    if returned is None:
        return math.nan
    if (value := _number(returned)) is not None:
        return value
    if (values := _numbers(returned)) is not None:
        return values
    raise BadResultError(
        f"it returned {shown(returned)} for {shown(name)}, which is not a number or a sequence of "
        f"numbers. {_EXPECTED}"
    )


def _take_steps(values: dict[str, float | np.ndarray]) -> dict[int, np.ndarray]:
    """Removes the sequences that are the steps of others, and gives them by their length."""
    sequences = {name: x for name, x in values.items() if isinstance(x, np.ndarray)}
    lengths = {len(x) for name, x in sequences.items() if name.lower() not in _STEP_NAMES}
    found: dict[int, np.ndarray] = {}
    for step_name in _STEP_NAMES:
        for name, x in sequences.items():
            # What does not rise, such as the steps of each episode, is a metric.
            if name.lower() == step_name and len(x) in lengths and (x[1:] > x[:-1]).all():
                del values[name]
                found.setdefault(len(x), _steps(name, x))
    return found


def _steps(name: str, steps: np.ndarray | None) -> np.ndarray:
    if steps is None or not np.isfinite(steps).all():
        raise BadResultError(
            f"what it returned for {shown(name)} is not a number, nor a curve whose steps are "
            f"numbers. {_EXPECTED}"
        )
    return steps


def _numbers(sequence: Any) -> np.ndarray | None:
    """None for what is not a sequence of numbers, or a mapping to them. An item may be None."""
    if isinstance(sequence, Mapping):
        sequence = list(sequence.values())
    elif isinstance(shape := getattr(sequence, "shape", None), tuple):
        if shape[1:] not in ((), (1,)) or not hasattr(sequence, "tolist"):
            return None
        sequence = sequence.tolist()  # which a tensor allows on any device
    if not isinstance(sequence, list | tuple | deque | range) or not sequence:
        return None
    numbers = [x if type(x) is float else math.nan if x is None else _number(x) for x in sequence]
    return None if None in numbers else np.array(numbers)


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
