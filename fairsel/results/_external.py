"""Results from elsewhere, brought into the form of `results.csv`."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._metric import split_names
from fairsel.core._warn import warn
from fairsel.results._columns import DESCRIPTIONS, FIGURES, KEY, RUN, is_swept
from fairsel.results._setting import EXTERNAL
from fairsel.tables._cells import clean

ESSENTIAL = ["algorithm", "seed"]
_SWEPT = re.compile(r"(?i)^(dataset|algorithm)\.")
_NUMBER = r"(?i)[-+−]?\d*[.,]?\d+(e[-+]?\d+)?%?"


def standard_names(written: Iterable[Any]) -> list[str]:
    """Columns' names as `results.csv` spells them, or as they are if it has no such columns."""
    names = [_SWEPT.sub(lambda start: start[0].lower(), clean(column)) for column in written]
    plain = [re.sub(r"[ -]", "_", name.lower()) for name in names]
    known = [*RUN, *KEY, *FIGURES, *(DESCRIPTIONS if is_long(plain) else [])]
    return [x if x in known else name for x, name in zip(plain, names, strict=True)]


def is_long(columns: list[str]) -> bool:
    """Whether there is a row for each metric, rather than a column for each."""
    return "metric" in columns or ("value" in columns and "se" in columns)


def metric_columns(columns: list[str]) -> list[str]:
    """Those that may hold a metric, in a table with a column for each."""
    return [
        name
        for name in columns
        if name not in (*RUN, "group", "")
        and not is_swept(name)
        and not re.fullmatch(r"Unnamed: \d+", name)  # an index that pandas saved and read back
    ]


def holds_numbers(cells: pd.Series) -> bool:
    """Whether most of the filled cells are numbers, so that text among them is a mistake."""
    if cells.dtype.kind in "biuf":
        return True
    text = cells.dropna().astype(str).str.strip()
    text = text[text != ""]
    return 2 * text.str.fullmatch(_NUMBER).sum() >= len(text)


def lengthened(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """A table with a column for each metric, as one with a row for each."""
    others = metric_columns(list(table))
    metrics = [column for column in others if holds_numbers(table[column])]
    if not metrics:
        raise checks.InputError(
            f"{name} needs the columns metric and value, or a column of numbers for each metric."
        )
    if text := [column for column in others if column not in metrics]:
        warn([f"Left out the columns of {name} that hold no numbers: {checks.listed(text)}."])
    flags = [column for column in metrics if table[column].dtype.kind == "b"]
    values = table[metrics].astype(dict.fromkeys(flags, float)).to_numpy().ravel()
    runs = table.drop(columns=others).loc[table.index.repeat(len(metrics))]
    return runs.assign(metric=metrics * len(table), value=values).reset_index(drop=True)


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
            raise checks.InputError(f"{name} has a row with no {column}, at seed {seed}.")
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
    if not checks.is_number(cell):
        return clean(cell)
    return int(cell) if float(cell).is_integer() else float(cell)


def _settings(swept: pd.DataFrame) -> pd.Series:
    """Each row's swept keys as a label, such as `algorithm.lr=0.1`."""
    labels = pd.Series("", swept.index, dtype="str")
    for key in swept:
        cells = swept[key].astype(object).map(clean, na_action="ignore").fillna("").astype(str)
        labels += (f" {key}=" + cells).where(cells != "", "")
    return labels.str.strip()
