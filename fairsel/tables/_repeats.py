"""Rows that repeat whole. Only an ID tells them from different people who are alike."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from fairsel.core._checks import counted
from fairsel.tables._cells import clean, row_list
from fairsel.tables._header import Row

_ID_WORDS = {"id", "uid", "uuid", "name", "surname", "email", "mail", "ssn", "ref", "reference"}
_LAST_ID_WORDS = {"no", "nr", "number", "key", "code"}
_CODE = re.compile(r"[^\W\d]+[\w-]*\d{2,}|[^\W\d]\d|\S+@\S+")  # such as A17, or an address
_FEWEST = 10  # rows, to tell an ID by its cells alone


def id_column(header: list[str], head: Sequence[Row]) -> int | None:
    """The first column that tells the first rows apart, and is named or written as an ID."""
    rows = list(dict.fromkeys(tuple(map(str, row)) for row in head))
    for at, name in enumerate(header):
        distinct = {row[at] for row in rows} - {""}
        if len(distinct) <= 2 / 3 * len(rows):
            continue
        words = [x.lower() for x in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
        if _ID_WORDS.intersection(words) or _LAST_ID_WORDS.intersection(words[-1:]):
            return at
        if len(distinct) >= max(_FEWEST, 0.9 * len(rows)):
            cells = {clean(row[at]) for row in head}
            counting = {str(number) for number in range(len(cells) + 1)}
            if sum(x in counting or bool(_CODE.fullmatch(x)) for x in cells) >= 0.9 * len(cells):
                return at
    return None


def repeated_rows(hashes: np.ndarray, numbers: np.ndarray) -> np.ndarray:
    """The numbers of the rows whose hash an earlier row has."""
    ordered = np.sort(hashes)
    if not (ordered[1:] == ordered[:-1]).any():
        return numbers[:0]
    return numbers[pd.Index(hashes).duplicated()]


def repeats_note(rows: np.ndarray, id_name: str) -> str:
    verb = "repeats" if len(rows) == 1 else "repeat"
    return (
        f"Warning: {counted(len(rows), 'row')} {verb} an earlier row whole, {id_name or 'ID'} "
        f"included ({row_list(rows)}). Each counts again: delete any that are copies."
    )
