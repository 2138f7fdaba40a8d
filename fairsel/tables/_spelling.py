"""The spelling of one label. Workers use this, so it does not import pandas."""

import string
import unicodedata
from typing import Any

INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\u200e\u200f\u2060\ufeff"))
_FULL_WIDTH = {c + 0xFEE0: c for c in map(ord, string.ascii_letters + string.digits)}


def clean(cell: Any) -> str:
    """A cell as a label: no stray spaces, and a spreadsheet's 1.0 as 1."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return " ".join(unicodedata.normalize("NFC", str(cell)).translate(INVISIBLE).split())


def fold(cell: Any) -> str:
    """A label or column name in the form in which two spellings are compared."""
    return clean(cell).translate(_FULL_WIDTH).casefold()
