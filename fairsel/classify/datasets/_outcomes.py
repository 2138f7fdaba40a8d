"""Labels, decisions, scores and weights in a user's table, however they are spelt, as numbers."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fairsel.classify.measuring._arguments import MOST_WORDS, PLAIN_PAIRS, canonical
from fairsel.classify.measuring._compared import as_words
from fairsel.core import InputError, listed, suggest
from fairsel.tables import MISSING, Table, fold

_MAY_MEAN_NO = ("none", "-", "–", "—")


class Sides(NamedTuple):
    """The words of a column, split into the positive ones and the rest."""

    side: dict[str, int]  # by each word's canonical spelling
    names: tuple[str, str]  # of the negative and the positive side
    favourable: int

    def of(self, column: pd.Series) -> np.ndarray:
        sides = [self.side[canonical(text)] for text in column.cat.categories]
        return np.array(sides)[column.cat.codes]


def read_words(table: Table, name: Any) -> pd.Series:
    """A column of labels or decisions. `none` and `-` are missing only beside two other values."""
    column = table.labels(name)
    texts = list(column.cat.categories)
    marks = [text for text in texts if fold(text) in MISSING]
    if len({canonical(text) for text in texts if text not in marks}) < 2:
        marks = [text for text in marks if fold(text) not in _MAY_MEAN_NO]
    return column.cat.set_categories([text for text in texts if text not in marks])


def label_sides(table: Table, truth: pd.Series, favourable: Any, positive: Any) -> Sides:
    """By default the positive label is the one that reads as 1, true or yes, or the favourable."""
    values = distinct_values(truth)
    if not 2 <= len(values) <= (2 if positive is None else MOST_WORDS):
        hint = " dataset.missing lists marks of a missing one."
        if 2 < len(values) <= MOST_WORDS:
            hint += " dataset.positive names those that count against the rest."
        raise not_binary(truth, "labels", hint)
    if positive is None and set(values) in PLAIN_PAIRS:
        positive = "1"
    if positive is None and favourable is None:
        raise InputError(
            f"Say which {truth.name} a person would want: dataset.favourable is one of "
            f"{listed(values.values())}."
        )
    if positive is None:
        ones = find_words("favourable value", favourable, truth)
    else:
        ones = find_words("positive value", positive, truth)
    if ones == set(values):
        raise InputError(f"Every value of {truth.name} counts as positive. Leave some out.")
    sides = sides_of(truth, ones, favourable)
    rest = f", {sides.names[0]} as negative" if len(values) > 2 else ""
    table.note(
        f"In column {truth.name}, {sides.names[1]} counts as positive{rest} and "
        f"{sides.names[sides.favourable]} as favourable (dataset.positive, dataset.favourable)."
    )
    return sides


def read_weights(table: Table, name: Any, rows: pd.Index) -> np.ndarray:
    """The weights of these rows. None may be missing, since leaving a row out would bias rates."""
    column = table.numbers(name).loc[rows]
    if len(bad := column[~(column >= 0)]):
        found = "no value" if np.isnan(bad.iloc[0]) else f"{bad.iloc[0]:g}"
        more = f" (the first of {len(bad):,} such rows)" if len(bad) > 1 else ""
        raise InputError(
            f"In {table.source}, row {bad.index[0]} has {found} for {column.name}{more}. Each row "
            "needs a weight of 0 or more."
        )
    if not column.any():
        raise InputError(f"In {table.source}, every weight in {column.name} is 0.")
    table.note(f"Rows are weighted by {column.name}.")
    return column.to_numpy()


def sides_of(column: pd.Series, ones: set[str], favourable: Any) -> Sides:
    values = distinct_values(column)
    side = {key: int(key in ones) for key in values}
    negative, positive = (
        " or ".join(sorted(values[key] for key in values if side[key] == which)) or "anything else"
        for which in (0, 1)
    )
    wanted = {1}
    if favourable is not None:
        wanted = {side[key] for key in find_words("favourable value", favourable, column)}
    if len(wanted) > 1:
        raise InputError(f"dataset.favourable must be on one side: {positive}, or else {negative}.")
    return Sides(side, (negative, positive), wanted.pop())


def distinct_values(column: pd.Series) -> dict[str, str]:
    """The distinct values, each with its commonest spelling."""
    return {canonical(text): text for text in column.value_counts(ascending=True).index}


def find_words(what: str, given: Any, column: pd.Series) -> set[str]:
    """The canonical spellings of one word or a list, each of which must occur."""
    values, words = distinct_values(column), as_words(f"The {what}", given)
    if not words:
        raise InputError(f"The list of {what}s is empty.")
    for word in words:
        if canonical(word) not in values:
            choices = suggest(word, sorted(values.values()))
            raise InputError(f"The {what} {word!r} never occurs in column {column.name}. {choices}")
    return set(map(canonical, words))


def not_binary(column: pd.Series, what: str, hint: str = "") -> InputError:
    firsts = column.drop_duplicates()
    found = listed((f"{text!r} (row {row})" for row, text in firsts.items()), 6)
    return InputError(f"The {what} must be binary, but column {column.name} holds {found}.{hint}")
