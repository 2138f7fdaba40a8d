"""Which decisions in a user's table are positive, or which scores."""

from typing import Any

import pandas as pd

from fairsel.classify.datasets._outcomes import (
    PLAIN_PAIRS,
    Sides,
    distinct_values,
    find_words,
    not_binary,
    sides_of,
)
from fairsel.classify.measuring._arguments import MOST_WORDS
from fairsel.classify.measuring._scores import choose_threshold
from fairsel.core import _checks as checks
from fairsel.core._checks import InputError
from fairsel.tables._columns import id_warning, is_named_as_id
from fairsel.tables._table import Table


def decision_sides(
    table: Table, column: pd.Series, labels: Sides | None, positive: Any, favourable: Any
) -> Sides:
    """Which decisions are positive. `favourable` is a decision, and counts only with no labels."""
    values = distinct_values(column)
    if labels and positive is None and set(values) <= set(labels.side):
        return labels
    if len(values) > (2 if positive is None else MOST_WORDS):
        hint = " For scores, use dataset.score."
        if len(values) <= MOST_WORDS:
            hint += " dataset.positive_decision names those that count against the rest."
        raise not_binary(column, "decisions", hint)
    holds = f"Column {column.name} holds {checks.listed(values.values())}"
    if positive is not None:
        ones = find_words("positive decision", positive, column)
    elif labels:
        raise InputError(
            f"{holds}, but the labels are {checks.listed(labels.names)}. Say which predicts "
            f"{labels.names[1]}: dataset.positive_decision."
        )
    elif any(set(values) <= pair for pair in PLAIN_PAIRS):
        ones = {"1"}
    elif favourable is not None:
        ones = find_words("favourable value", favourable, column)
    else:
        raise InputError(f"{holds}. Say which means selected: dataset.positive_decision.")
    sides = sides_of(column, ones, None if labels else favourable)
    if labels:
        table.note(
            f"In column {column.name}, {sides.names[1]} predicts {labels.names[1]}, and "
            f"{sides.names[0]} predicts {labels.names[0]}."
        )
    else:
        table.note(
            f"In column {column.name}, {sides.names[sides.favourable]} counts as selected, and "
            f"{sides.names[1 - sides.favourable]} does not."
        )
    return sides


def score_sides(favourable: Any) -> Sides:
    """Scores with no labels are high or low, and by default a person would want a high one."""
    wanted = "high" if favourable is None else favourable
    checks.one_of("dataset.favourable for scores with no label", wanted, ["high", "low"])
    return Sides({}, ("a low score", "a high score"), int(wanted == "high"))


def cut(
    table: Table, score: Any, weight: Any, threshold: Any, top: Any, sides: Sides, has_label: bool
) -> float:
    """The lowest positive score. All rows with a score compete, even those with no group."""
    column, weights = table.numbers(score).dropna(), None
    if weight is not None:
        weights = table.numbers(weight)[column.index].fillna(0).clip(lower=0).to_numpy()
    name = f"Column {column.name}"
    lowest, how = choose_threshold(
        column.to_numpy(),
        weights,
        threshold,
        top,
        has_label=has_label,
        name=name,
        prefix="dataset.",
    )
    if how:
        table.note(how)
    if has_label:
        table.note(f"A {column.name} of {lowest:g} or more predicts {sides.names[1]}.")
    elif sides.favourable:
        table.note(f"A {column.name} of {lowest:g} or more counts as selected.")
    else:
        table.note(f"A {column.name} under {lowest:g} counts as selected.")
    if is_named_as_id(column):
        table.note(id_warning(column))
    return lowest
