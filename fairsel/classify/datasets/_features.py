"""Which columns of a user's table are features, and whether each holds numbers or categories."""

import pandas as pd

from fairsel.core import InputError, PrintOnly, counted, listed
from fairsel.tables import (
    MISSING,
    NotNumbersError,
    Table,
    counts_rows,
    fold,
    is_named_as_id,
)

_MANY_NUMBERS = 10  # more different ones than this are measurements, not codes
_MOST_WORDS = 5  # that may stand for a missing measurement


def read_features(
    table: Table, names: list[str], rows: pd.Index, *, named_by_user: bool
) -> list[pd.Series]:
    """These columns over `rows`. Unless the user named them, the useless ones are left out."""
    if "" in names:
        if unnamed := table.count_unnamed():
            table.note(f"Left out {counted(unnamed, 'column')} with no name in the header.")
        names = [name for name in names if name]
    columns = [_numbers_or_labels(table, name).loc[rows] for name in names]
    if not named_by_user:
        reasons = {column.name: why for column in columns if (why := _why_useless(column))}
        if reasons:
            found = _listed([f"{name} ({why})" for name, why in reasons.items()])
            table.note(f"Left out {counted(len(reasons), 'feature')}: {found}.")
        columns = [column for column in columns if column.name not in reasons]
    if columns:
        _describe(table, columns)
    return columns


def _numbers_or_labels(table: Table, name: str) -> pd.Series:
    try:
        numbers = table.numbers(name)
        # A code that many rows share, such as `region_id`, is a category.
        is_code = is_named_as_id(numbers) and numbers.nunique() <= len(numbers) / 2
        return table.labels(name) if is_code else numbers
    except NotNumbersError as error:
        refusal = error
    labels = table.labels(name)
    counts = labels.value_counts()
    counts = counts[~counts.index.str.lower().isin(MISSING)]
    has_digit = counts.index.str.contains("[0-9]")
    words = counts[~has_digit]
    if _words_mean_missing(words, counts[has_digit]):
        try:
            numbers = table.numbers(name, missing=list(words.index))
        except NotNumbersError as error:
            refusal = error
        else:
            found = ", ".join(f"{w!r} ({counted(n, 'cell')})" for w, n in words.items())
            table.note(f"Column {name} holds numbers, so {found} is taken as missing.")
            return numbers
    numeric = counts[counts.index.str.fullmatch(r"[-+]?[0-9.,]*[0-9]")]
    if len(numeric) > _MANY_NUMBERS and numeric.sum() > counts.sum() / 2:
        advice = "List what marks a missing value in dataset.missing"
        if numeric.sum() > 0.9 * counts.sum():
            raise InputError(f"{refusal} {advice}, or the column in dataset.drop.")
        table.note(f"Warning: {name} is read as text, although it is mostly numbers. {advice}.")
    return labels


def _words_mean_missing(words: pd.Series, numbers: pd.Series) -> bool:
    """Whether a column's words mark missing values. Beside few numbers, they may be codes."""
    if len(numbers) > _MANY_NUMBERS:
        return 0 < len(words) <= _MOST_WORDS
    is_one_word = len(words) == 1 and len(words.index[0]) > 2
    return is_one_word and len(numbers) > 2 and numbers.sum() > words.sum()


def _why_useless(column: pd.Series) -> str | None:
    if not column.count():
        return "empty"
    if column.dtype == float:
        is_id = counts_rows(column) or is_named_as_id(column) or fold(column.name) == "id"
        return "identifies the rows" if is_id else None
    if column.nunique() > max(len(column) / 2, 20):
        return f"{column.nunique():,} different texts in {len(column):,} rows"
    return None


def _describe(table: Table, columns: list[pd.Series]) -> None:
    numeric = [column for column in columns if column.dtype == float]
    other = [str(column.name) for column in columns if column.dtype != float]
    described = [
        f"{column.name} ({column.isna().sum():,} missing)" if column.hasnans else str(column.name)
        for column in numeric
    ]
    kinds = f"Numeric features: {_listed(described)}. Categorical features: {_listed(other)}."
    table.note(kinds if any(column.hasnans for column in numeric) else PrintOnly(kinds))


def _listed(names: list[str]) -> str:
    return listed(names, 30) or "none"
