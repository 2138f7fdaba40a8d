"""What a table of results tells of a setting: its keys, and how its seeds split a table."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from fairsel.core._checks import is_number

TEST_SIZE = "dataset.test_size"
USUAL_TEST_SIZE = 0.3  # of every table that does not state another
_KEY = r"(?:dataset\.[\w.]+|algorithm\.[\w.]+|trials|engine)"


def changed_keys(setting: str) -> dict[str, Any]:
    """The keys in a setting's label. Free text, as a user may write, is the algorithm's own.

    >>> changed_keys("dataset.name=my table trials=50"), changed_keys("large")
    ({'dataset.name': 'my table', 'trials': 50}, {'algorithm.setting': 'large'})
    """
    text, *pieces = re.split(rf"(?:^| )({_KEY})=", setting)
    changed = {"algorithm.setting": text} if text else {}
    return changed | dict(zip(pieces[::2], map(_number_or_text, pieces[1::2]), strict=True))


def _number_or_text(text: str) -> Any:
    is_numeral = re.fullmatch(r"-?(0|[1-9][0-9]{0,20})(\.[0-9]+)?(e[-+]?[0-9]{1,2})?", text)
    return json.loads(text) if is_numeral else text


def held_out_part(keys: Mapping[str, Any], reuses_rows: bool) -> float:
    """The part of one table that each data seed holds out. NaN if seeds split no table."""
    size = keys.get(TEST_SIZE)
    if size is not None and is_number(size) and 0 < size < 1:
        return size
    return USUAL_TEST_SIZE if reuses_rows else math.nan
