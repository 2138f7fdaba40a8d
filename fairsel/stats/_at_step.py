"""The one value that stands for a curve in comparisons: `compare.step`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fairsel.core import Curve, InputError, Question, listed
from fairsel.results import Key, Setting
from fairsel.stats._bands import curves_of, read_at
from fairsel.stats._contests import Comparer, Goal, as_typed
from fairsel.stats._direction import no_direction


def curve_keys(settings: Sequence[Setting]) -> list[Key]:
    return list(dict.fromkeys(key for setting in settings for key in setting.curves))


def at_step(settings: Sequence[Setting], question: Question) -> list[Setting]:
    """The settings with the values that were asked for. A metric without steps keeps its own."""
    if question.step == "last" or not any(len(setting.seeds) for setting in settings):
        return list(settings)
    if not (keys := curve_keys(settings)):
        raise InputError("compare.step needs a metric with steps, and these runs have none.")
    if not isinstance(question.step, str):
        curves = [curve for s in settings for key in keys for curve in curves_of(s, key)]
        if not any(c.steps[0] <= question.step <= c.steps[-1] for c in curves):
            first, last = min(c.steps[0] for c in curves), max(c.steps[-1] for c in curves)
            raise InputError(
                f"No run has compare.step={question.step:.15g}. Their steps go from {first:.15g} "
                f"to {last:.15g}."
            )
    chooser = step_chooser(settings, question) if question.step == "best" else None
    return [_at_step(s, question.step, chooser) if s.curves else s for s in settings]


def step_chooser(settings: Sequence[Setting], question: Question) -> Goal:
    """The curve whose best step each run is read at."""
    names = {as_typed(key): key for key in curve_keys(settings)}
    name = question.tune_by or question.metric or next(iter(names))
    if name not in names:
        raise InputError(
            f"compare.step=best needs a metric with steps, which {name} is not. Set "
            f"compare.tune_by to one of: {listed(names)}."
        )
    if not (goal := Comparer(settings, question).goal(names[name])).better:
        raise no_direction("compare.step=best", name)
    return goal


def _at_step(setting: Setting, step: str | float, chooser: Goal | None) -> Setting:
    steps = [step] * len(setting.seeds)
    if chooser:
        choosing = setting.curves.get(chooser.key, [None] * len(steps))
        steps = [_best_step(curve, chooser.sign) if curve else "last" for curve in choosing]
    figures = {name: getattr(setting, name).copy() for name in ("value", "se", "exact", "total")}
    for j, key in enumerate(setting.keys):
        for i, curve in enumerate(setting.curves.get(key, ())):
            if curve or not isinstance(step, str):
                for matrix in figures.values():
                    matrix[i, j] = np.nan
            if curve:
                figures["value"][i, j] = _value(curve, steps[i])
    return replace(setting, **figures)


def _best_step(curve: Curve, sign: int) -> float:
    if np.isnan(curve.values).all():
        return float(curve.steps[-1])
    return float(curve.steps[np.nanargmax(sign * curve.values)])


def _value(curve: Curve, step: str | float) -> float:
    """In the mean, a value counts for the steps around it. A run that ends undefined has none."""
    if not isinstance(step, str):
        return float(read_at(curve, np.array(step)))
    defined = np.isfinite(curve.values)
    if step == "last" or not defined[-1] or defined.sum() == 1:
        return curve.last
    weights = np.gradient(curve.steps[defined])
    return float(curve.values[defined] @ (weights / weights.sum()))
