"""The columns that `measures` is given, checked and turned into codes."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like

from fairsel.classify.fitting._inputs import as_column, as_weights, factorize, position
from fairsel.classify.measuring._compared import as_words
from fairsel.core import MAX_GROUPS, InputError, listed, whole
from fairsel.tables import crossed_name, fold

MAX_PEOPLE = 1_000_000_000  # in a table of counts
MOST_WORDS = 20  # more different values than this are scores
PLAIN_PAIRS = ({"0", "1"}, {"-1", "1"})  # of canonical spellings, in which 1 is positive
_SPELLINGS = {
    **dict.fromkeys(["true", "yes", "y", "+1"], "1"),
    **dict.fromkeys(["false", "no", "n"], "0"),
}


def canonical(value: Any) -> str:
    """One spelling for values that mean the same, such as 1, 1.0, TRUE and yes."""
    text = re.sub(r"^([-+]?\d+)[.,]0{1,2}$", r"\1", fold(value))
    return _SPELLINGS.get(text, text)


def group_columns(groups: Any) -> list[Any]:
    if isinstance(groups, np.ndarray) and groups.ndim == 2:
        groups = pd.DataFrame(groups)
    is_by_column = isinstance(groups, Mapping) and all(map(is_list_like, groups.values()))
    if is_by_column or isinstance(groups, pd.DataFrame):
        if not (columns := [column for _, column in groups.items()]):
            raise InputError("groups has no column.")
        return columns
    return [groups]


def check_lengths(columns: list[Any], **others: Any) -> None:
    named = [(name, column) for name, column in others.items() if column is not None]
    named += [("groups", column) for column in columns]
    for name, column in named:
        if not hasattr(column, "__len__"):
            raise InputError(f"{name} must hold one value for each row.")
    lengths = {len(column) for _, column in named}
    if len(lengths) > 1 or 0 in lengths:
        found = ", ".join(f"{name} has {len(column):,}" for name, column in named)
        raise InputError(f"The columns need one value for each row, but {found}.")


def as_counts(count: Any, rows: int) -> np.ndarray:
    counts = as_weights("count", count, rows)
    if (bad := np.flatnonzero(counts % 1)).size:
        raise InputError(
            f"count must be whole, but position {bad[0]} has {counts[bad[0]]:g}. For sampling "
            "weights, use weight=."
        )
    whole("The number of people", counts.sum(), 1, MAX_PEOPLE)
    return counts


def have_a_group(columns: list[Any]) -> np.ndarray:
    known = [as_column("The column of group labels", column).notna() for column in columns]
    return np.logical_and.reduce(known)


def coded_groups(columns: list[Any]) -> tuple[list[str], np.ndarray]:
    """The groups or their intersections, and each row's position among them."""
    combinations: list[tuple[str, ...]] = [()]
    codes = np.zeros(len(columns[0]), np.intp)
    for column in columns:
        own, found = factorize("group label", column)
        whole("The number of groups", len(found), 1, MAX_GROUPS)
        labels = list(map(str, found))
        if "" in labels:
            raise InputError("A group label is missing: it is empty text.")
        codes = codes * len(labels) + own
        occurs = np.bincount(codes) > 0
        whole("The number of groups", int(occurs.sum()), 1, MAX_GROUPS)
        pairs = (divmod(code, len(labels)) for code in np.flatnonzero(occurs))
        combinations = [(*combinations[earlier], labels[last]) for earlier, last in pairs]
        codes = (np.cumsum(occurs) - 1)[codes]
    if len(columns) == 1:
        return [label for (label,) in combinations], codes
    return list(map(crossed_name, combinations)), codes


def coded_outcomes(
    y: Any, decisions: Any, positive: Any, positive_decision: Any, favourable: Any
) -> tuple[np.ndarray | None, np.ndarray | None, int, list[str]]:
    """The labels and decisions as 0 and 1, which of the two is favourable, and notes on them."""
    given = {"label": y, "decision": decisions}
    coded = {what: factorize(what, column) for what, column in given.items() if column is not None}
    words = {what: found.tolist() for what, (_, found) in coded.items()}
    if positive_decision is None:
        both = [word for found in words.values() for word in found]
        sides = dict.fromkeys(words, _sides(both, positive, "positive"))
    elif decisions is None:
        raise InputError("positive_decision goes with decisions.")
    else:
        sides = {"decision": _sides(words["decision"], positive_decision, "positive_decision")}
        if y is not None:
            sides = {"label": _sides(words["label"], positive, "positive")} | sides
    ones = {
        what: np.array([sides[what][word] for word in words[what]])[codes]
        for what, (codes, _) in coded.items()
    }
    wanted = {1}
    if favourable is not None:
        side_of = next(iter(sides.values()), {"low": 0, "high": 1})
        wanted = {side_of[word] for word in _found("favourable", favourable, list(side_of))}
        if len(wanted) != 1:
            raise InputError("favourable must name only positive values, or only others.")
    notes = [
        f"Positive {what}s: {listed((word for word in found if sides[what][word]), 20)}. "
        f"Negative: {listed((word for word in found if not sides[what][word]), 20)}."
        for what, found in words.items()
        if len(found) > 2
    ]
    return ones.get("label"), ones.get("decision"), wanted.pop(), notes


def _sides(words: list[Any], positive: Any, key: str) -> dict[Any, int]:
    words = list(dict.fromkeys(words))
    values = set(map(canonical, words))
    if len(values) > (2 if positive is None else MOST_WORDS):
        raise InputError(
            f"Labels and decisions must be binary and alike, but hold {listed(words)}. "
            "positive= and positive_decision= name those that count against the rest."
        )
    if positive is None and not any(values <= pair for pair in PLAIN_PAIRS):
        raise InputError(f"Give {key}=, which is one of: {listed(words)}.")
    ones = {"1"} if positive is None else set(map(canonical, _found("positive", positive, words)))
    return {word: int(canonical(word) in ones) for word in words}


def _found(what: str, given: Any, words: list[Any]) -> list[Any]:
    if not (named := as_words(what, given)):
        raise InputError(f"{what} names no value.")
    spelt = {canonical(word): word for word in words}
    return [words[position(f"{what} label", spelt.get(canonical(x), x), words)] for x in named]
