"""Which decisions in a user's table are positive, which scores, and which stages were passed."""

import re
from typing import Any

import pandas as pd

from fairsel.classify import (
    MOST_WORDS,
    PLAIN_PAIRS,
    Cut,
    Sides,
    as_words,
    canonical,
    choose_cut,
    distinct_values,
    find_words,
    not_binary,
    read_words,
    sides_of,
)
from fairsel.core import InputError, counted, listed, one_of
from fairsel.tables import Table, id_warning, is_named_as_id

BLANK = "blank"
_MEANS_NO = re.compile(
    r"0|-1|none|[-–—]|(no|not|non)\b.*|un(successful|selected|qualified)|ineligible"
    r"|(reject|fail|den[iy]|declin|refus|withdr|disqualif|eliminat)\w*"
)


def read_decisions(table: Table, name: Any, positive: Any) -> pd.Series:
    """Blanks are a decision if the words are all of one side. Otherwise they are missing."""
    column = read_words(table, name)
    values = set(distinct_values(column))
    named = set(map(canonical, as_words("dataset.positive_decision", positive)))
    if not (values and column.hasnans and (len(values) == 1 or values <= named or BLANK in named)):
        return column
    blanks = (table.text(name).str.strip() == "") & (BLANK not in values)
    return column.cat.add_categories(BLANK).mask(blanks, BLANK) if blanks.any() else column


def _beside_blanks(column: pd.Series, labels: Sides | None, favourable: Any) -> str | None:
    """The positive decision in a column of one word and blanks, if that is plain."""
    values = distinct_values(column)
    (word,) = set(values) - {BLANK}
    if labels:
        return {1: values[word], 0: BLANK}.get(labels.side.get(word, -1))
    if _MEANS_NO.fullmatch(word) and favourable is None:
        raise InputError(
            f"Column {column.name} holds only {values[word]!r} and blanks. If the blanks are those "
            f"selected, add dataset.positive_decision={BLANK}."
        )
    return values[word]


def decision_sides(
    table: Table, column: pd.Series, labels: Sides | None, positive: Any, favourable: Any
) -> Sides:
    """Which decisions are positive. `favourable` is a decision, and counts only with no labels."""
    values = distinct_values(column)
    if positive is None and BLANK in values and len(values) == 2:
        positive = _beside_blanks(column, labels, favourable)
    if labels and positive is None and set(values) <= set(labels.side):
        return labels
    if len(values) > (2 if positive is None else MOST_WORDS):
        hint = " For scores, use dataset.score."
        if len(values) <= MOST_WORDS:
            hint += " dataset.positive_decision names those that count against the rest."
        raise not_binary(column, "decisions", hint)
    holds = f"Column {column.name} holds {listed(values.values())}"
    if positive is not None:
        ones = find_words("positive decision", positive, column)
    elif labels:
        raise InputError(
            f"{holds}, but the labels are {listed(labels.names)}. Say which predicts "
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
    one_of("dataset.favourable for scores with no label", wanted, ["high", "low"])
    return Sides({}, ("a low score", "a high score"), int(wanted == "high"))


def cut_scores(
    table: Table,
    scores: pd.Series,
    weights: pd.Series | None,
    sides: Sides,
    *,
    has_label: bool,
    **options: Any,
) -> Cut:
    """All rows with a score compete, even those with no group."""
    scores, name = scores.dropna(), scores.name
    mass = None if weights is None else weights[scores.index].fillna(0).clip(lower=0).to_numpy()
    cut = choose_cut(
        scores.to_numpy(),
        mass,
        has_label=has_label,
        name=f"Column {name}",
        prefix="dataset.",
        **options,
    )
    if cut.how:
        table.note(cut.how)
    if has_label:
        table.note(f"A {name} of {cut.lowest:g} or more predicts {sides.names[1]}.")
    elif not cut.is_at_median:
        which = f"of {cut.lowest:g} or more" if sides.favourable else f"under {cut.lowest:g}"
        table.note(f"A {name} {which} counts as selected.")
    if is_named_as_id(scores):
        table.note(id_warning(scores))
    return cut


def stages_passed(table: Table, stages: list[str], positive: Any) -> pd.Series:
    """How many stages each row passed. A blank is no pass, nor is a stage that was not reached."""
    columns = [read_words(table, stage) for stage in stages]
    named = None
    if positive is not None:
        together = pd.concat([column.astype("str") for column in columns]).astype("category")
        named = find_words("positive decision", positive, together.rename(" or ".join(stages)))
    passed = pd.Series(0, columns[0].index, name=" and ".join(stages))
    for at, column in enumerate(columns):
        values, reached = distinct_values(column), passed == at
        ones = _passing_words(column, named)
        passes = column.isin([text for text in column.cat.categories if canonical(text) in ones])
        if (skipped := passes & ~reached).any():
            row = skipped.idxmax()
            more = f" (the first of {skipped.sum():,} such rows)" if skipped.sum() > 1 else ""
            raise InputError(
                f"In {table.source}, row {row} passes {column.name}, but did not pass "
                f"{stages[passed[row]]}{more}. dataset.stages lists the stages in order."
            )
        words = " or ".join(sorted(values[word] for word in ones)) or "nothing"
        note = f"In column {column.name}, {words} counts as a pass."
        blanks = int((reached & column.isna()).sum())
        if blanks and (reached & ~passes).sum() > blanks:
            note += f" Counted as no pass: {counted(blanks, 'row')} with no decision there."
        table.note(note)
        passed += passes
    return passed


def _passing_words(column: pd.Series, named: set[str] | None) -> set[str]:
    values = distinct_values(column)
    if named is not None:
        return set(values) & named or set(values) & {"1"}
    ones = {word for word in values if not _MEANS_NO.fullmatch(word)}
    if len(ones) > 1:
        raise InputError(
            f"Column {column.name} holds {listed(values.values())}. Say which mean a pass, "
            "for all the stages: dataset.positive_decision."
        )
    return ones
