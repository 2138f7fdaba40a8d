"""A column of cells as people type them, read as labels or as numbers."""

import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError
from fairsel.tables._spelling import clean, fold

DECIMALS = ("auto", "point", "comma")
# What marks a missing number, label or decision. As the name of a group, each is only a name.
MISSING = (
    "",
    "na",
    "n/a",
    "n.a.",
    "#n/a",
    "<na>",
    "nan",
    "null",
    "#null!",
    "none",
    "?",
    "-",
    "–",
    "—",
    ".",
)
LARGEST = 1e100  # so that sums of squares stay finite

_FULL_WIDTH_NUMBER = {c + 0xFEE0: c for c in map(ord, string.digits + ".,+-%")}
_PLAIN = r"-?[0-9]+(?:\.[0-9]+)?"
_UNITS = "%$€£¥"


class NotNumbersError(InputError):
    """A column holds text where a number should be."""


class AmbiguousError(InputError):
    """A column reads as numbers with either decimal mark. The message lacks its advice."""


def row_list(numbers: Sequence[Any] | np.ndarray) -> str:
    """As in `row 7` and `rows 1, 2, 3, 4, 5, ...`."""
    shown = ", ".join(map(str, numbers[:5])) + (", ..." if len(numbers) > 5 else "")
    return f"row {shown}" if len(numbers) == 1 else f"rows {shown}"


def labels(cells: pd.Series) -> tuple[pd.Categorical, list[tuple[str, str]]]:
    """Labels in natural order, and each spelling that was merged, with the one that is kept."""
    codes, distinct = pd.factorize(cells)
    texts = [clean(cell) for cell in distinct]
    counts = pd.Series(np.bincount(codes + 1, minlength=len(texts) + 1)[1:], texts, dtype=int)
    counts = counts.groupby(level=0).sum().sort_values(ascending=False, kind="stable")
    keys = {text: fold(text) for text in texts}
    commonest: dict[str, str] = {}
    for text in counts.index.drop("", errors="ignore"):
        commonest.setdefault(keys[text], text)
    order = {key: code for code, key in enumerate(sorted(commonest, key=_natural_order))}
    recoded = np.array([order.get(keys[text], -1) for text in texts] + [-1], dtype=np.int32)
    merged = [(t, commonest[keys[t]]) for t in counts.index if t]
    return (
        pd.Categorical.from_codes(recoded[codes], [commonest[key] for key in order]),
        [(text, kept) for text, kept in merged if text != kept],
    )


def without(cells: pd.Series, marks: Iterable[Any]) -> pd.Series:
    """With NaN for each cell that spells one of `marks`. -99 also matches -99.0 and -99,00."""
    unwanted = {_mark(mark) for mark in marks}
    if not unwanted:
        return cells
    codes, distinct = pd.factorize(cells)
    text = pd.Series(distinct).astype("str")
    plain = text.str.fullmatch(_PLAIN)  # most of a long column, so it takes no loop
    spelled = text.str.replace(r"\.0{1,2}$", "", regex=True)
    spelled[~plain] = [_mark(cell) for cell in text[~plain]]
    return cells.mask(np.isin(codes, np.flatnonzero(spelled.isin(unwanted))))


def _mark(cell: Any) -> str:
    return re.sub(r"^(-?[0-9]+)[.,]0{1,2}$", r"\1", fold(cell).replace("−", "-"))


def look_alikes(names: Iterable[str]) -> list[list[str]]:
    """The sets of labels that differ only in punctuation, spacing or accents."""
    by_letters = defaultdict(list)
    for name in names:
        letters = re.sub(r"[\s._'’-]|[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(name)))
        if re.search(r"[^\W\d]", letters):  # 1.5 and 15 do not look alike
            by_letters[letters].append(name)
    return [alike for alike in by_letters.values() if len(alike) > 1]


def _natural_order(label: str) -> tuple[list[str], str]:
    """Puts g2 before g10."""
    parts = re.split(r"([0-9]+)", label)
    return [part.zfill(20) if i % 2 else part for i, part in enumerate(parts)], label


def numbers(
    cells: pd.Series, decimal: str, *, point_is_usual: bool, largest: float
) -> tuple[np.ndarray, str]:
    """Finite numbers, NaN where missing, and a remark if a point could also set off thousands.

    The index of `cells` gives row numbers. One decimal mark must fit the whole column.
    """
    values, doubt = np.full(len(cells), np.nan), ""
    if pd.api.types.is_numeric_dtype(cells):
        values = cells.to_numpy(float, na_value=np.nan)
    else:
        typed = np.zeros(len(cells), bool)
        if cells.dtype == object:  # a spreadsheet's numbers are never ambiguous
            typed = np.array([type(cell) is not str and _is_real(cell) for cell in cells], bool)
            values[typed] = cells[typed].to_numpy(float)
        text = cells[~typed] if typed.any() else cells
        values[~typed], doubt = _parse(text.astype("str").fillna(""), decimal, point_is_usual)
    if (huge := np.abs(values) > largest).any():
        limit = "not a finite number" if np.isinf(values[huge][0]) else f"beyond ±{largest:g}"
        raise InputError(f"{_first_cell(cells, huge)}, which is {limit}.")
    return values, doubt


def _is_real(cell: Any) -> bool:
    return pd.api.types.is_number(cell) and not isinstance(cell, complex)


def _parse(cells: pd.Series, decimal: str, point_is_usual: bool) -> tuple[np.ndarray, str]:
    plain = cells.str.fullmatch(_PLAIN).all()  # then a long column need not be copied
    text, divisor = (cells, 1) if plain else _without_unit(cells)
    missing = (text == "").to_numpy()
    fits = {
        mark: text.str.fullmatch(_number_pattern(*symbols)).to_numpy() | missing
        for mark, symbols in {"point": ".,", "comma": ",."}.items()
        if decimal in ("auto", mark)
    }
    marks, doubt = [mark for mark, fit in fits.items() if fit.all()], ""
    if not marks:
        raise _not_a_number(cells, text, fits)
    if len(marks) == 2 and (marked := text.str.contains("[.,]")).any():
        doubt = f"{_first_cell(cells, marked)}, where the mark could set off decimals or thousands"
        if not point_is_usual or text.str.contains(",", regex=False).any():
            raise AmbiguousError(doubt)
    if not (plain and marks[0] == "point"):
        text = text.str.replace("[, ']" if marks[0] == "point" else "[. ']", "", regex=True)
        text = text.str.replace(",", ".", regex=False).mask(missing)
    return text.astype("float64[pyarrow]").to_numpy(float, na_value=np.nan) / divisor, doubt


def _number_pattern(decimal: str, thousands: str) -> str:
    grouped = "|".join(f"(?:[{mark}][0-9]{{3}})+" for mark in (thousands, " ", "'"))
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{grouped}))"
    return f"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:e[-+]?[0-9]+)?"


def _without_unit(cells: pd.Series) -> tuple[pd.Series, int]:
    """The cells without padding or a unit that all have, and the divisor: 100 for `%`, else 1."""
    text = cells.str.replace("[\u00a0\u2009\u202f]", " ", regex=True).str.strip().str.lower()
    text = text.str.replace("−", "-", regex=False).str.replace("’", "'", regex=False)
    if text.str.contains("[０-９]").any():
        text = text.str.translate(_FULL_WIDTH_NUMBER)
    text = text.mask(text.isin(MISSING), "")
    given = text[text != ""]
    for unit in _UNITS:
        if len(given) and unit in given.iloc[0] and given.str.contains(unit, regex=False).all():
            without = text.str.replace(f"^([-+]?)[{unit}] ?| ?[{unit}]$", r"\1", regex=True)
            return without, 100 if unit == "%" else 1
    return text, 1


def _not_a_number(cells: pd.Series, text: pd.Series, fits: dict[str, np.ndarray]) -> InputError:
    unfit = ~np.any(list(fits.values()), axis=0)
    if not unfit.any():
        comma, point = _first_cell(cells, ~fits["point"]), _first_cell(cells, ~fits["comma"])
        return InputError(f"{comma}, but {point}. Use one decimal mark throughout.")
    words = unfit & ~text.str.fullmatch("[-+]?(?:inf|infinity|∞)").to_numpy()
    if not words.any():
        return InputError(f"{_first_cell(cells, unfit)}, which is not a finite number.")
    mark = f" with a decimal {next(iter(fits))}" if len(fits) == 1 else ""
    more = f" (the first of {unfit.sum():,} such rows)" if unfit.sum() > 1 else ""
    return NotNumbersError(f"{_first_cell(cells, words)}, which is not a number{mark}{more}.")


def _first_cell(cells: pd.Series, chosen: Any) -> str:
    at = int(np.argmax(chosen))
    return f"row {cells.index[at]} has {cells.name} {str(cells.iloc[at])[:60]!r}"
