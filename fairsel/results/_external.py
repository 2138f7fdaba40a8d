"""Results from elsewhere, brought into the form of `results.csv`."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, is_number, split_names
from fairsel.results._columns import DESCRIPTIONS, FIGURES, KEY, RUN, is_swept
from fairsel.results._setting import EXTERNAL
from fairsel.tables import MISSING, clean

ESSENTIAL = ["algorithm", "seed"]
_PREFIX = re.compile(r"(?i)^(dataset|algorithm|params|metrics|config|summary)\.")
_NUMBER = r"[-+−]?\d*[.,]?\d+(?:[eE][-+]?\d+)?"
WITH_ERROR = rf"\s*({_NUMBER})%?\s*(?:\(\s*±?|±|\+/?-)\s*({_NUMBER})%?\s*\)?[\s*†]*"
INFINITE = [sign + word for sign in ("", "-", "+") for word in ("inf", "infinity", "∞")]


def standard_names(written: Iterable[Any]) -> list[str]:
    """Columns' names as `results.csv` spells them, or as they are if it has no such columns."""
    names = [_PREFIX.sub(lambda start: start[0].lower(), clean(column)) for column in written]
    plain = [re.sub(r"[ -]", "_", name.lower()) for name in names]
    known = [*RUN, *KEY, *FIGURES, *(DESCRIPTIONS if is_long(plain) else [])]
    return [x if x in known else name for x, name in zip(plain, names, strict=True)]


def with_index_as_columns(frame: pd.DataFrame) -> pd.DataFrame:
    """Each named level of the index becomes a column, unless there is one of that name."""
    named = [x for x in frame.index.names if x is not None and x not in frame.columns]
    return frame.reset_index(named) if named else frame


def is_long(columns: list[str]) -> bool:
    """Whether there is a row for each metric, rather than a column for each."""
    return "metric" in columns or ("value" in columns and "se" in columns)


def is_from_a_sweep(columns: list[str]) -> bool:
    """Whether the table is a sweep's, though it may have lost a column since."""
    return {"setting", "data_seed", "trials", "se", "exact"} <= set(columns)


def holds_numbers(cells: pd.Series) -> bool:
    """Whether most of the filled cells are numbers, so that text among them is a mistake."""
    if cells.dtype.kind in "biuf":
        return True
    text = cells.dropna().astype(str).str.strip().str.lower()
    text = text[~text.isin([*MISSING, *INFINITE])]
    return 2 * text.str.fullmatch(f"{_NUMBER}%?|{WITH_ERROR}").sum() >= len(text)


def completed(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """All the columns of `results.csv`, from a table with a row for each metric."""
    swept = list(filter(is_swept, table))
    defaults = {"dataset": "", "group": "", "data_seed": table["seed"], "trials": 1}
    defaults |= dict.fromkeys(["se", "exact", "total"], np.nan)
    table = table.assign(**{key: x for key, x in defaults.items() if key not in table})
    if "setting" not in table:
        table["setting"] = _settings(table[swept])
    for column in ("algorithm", "metric"):
        table[column] = table[column].astype(str).fillna("").str.strip()
        if (empty := table[column] == "").any():
            seed = table["seed"][empty].iloc[0]
            raise InputError(f"{name} has a row with no {column}, at seed {seed}.")
    group = table["group"].astype(str).fillna("")
    keys = split_names(table["metric"].unique())
    metrics, groups = ({name: key[side] for name, key in keys.items()} for side in (0, 1))
    table = table.assign(
        metric=table["metric"].mask(group == "", table["metric"].map(metrics)),
        group=group.mask(group == "", table["metric"].map(groups)),
        engine=EXTERNAL,
    )
    return table[[column for column in (*RUN, *swept, *KEY, *FIGURES) if column in table]]


def key_value(cell: Any) -> Any:
    """A cell of a swept key as a number or as text, which is empty if the cell is."""
    if cell is None or cell is pd.NA or cell != cell:  # NaN
        return ""
    if not is_number(cell):
        return clean(cell)
    return int(cell) if float(cell).is_integer() else float(cell)


def _settings(swept: pd.DataFrame) -> pd.Series:
    """Each row's swept keys as a label, such as `algorithm.lr=0.1`."""
    labels = pd.Series("", swept.index, dtype="str")
    for key in swept:
        cells = swept[key].astype(object).map(clean, na_action="ignore").fillna("").astype(str)
        labels += (f" {key}=" + cells).where(cells != "", "")
    return labels.str.strip()
