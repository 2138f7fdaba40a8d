"""Results from elsewhere, brought into the form of `results.csv`."""

import re
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._metric import Metric
from fairsel.core._warn import warn
from fairsel.results._tidy import RUN_COLUMNS, is_swept
from fairsel.tables._cells import clean

EXTERNAL = "external"  # the engine of results that no sweep made
ESSENTIAL = ["algorithm", "seed"]
_NUMBER = r"(?i)[-+−]?\d*[.,]?\d+(e[-+]?\d+)?%?"


def standard_name(column: Any) -> str:
    """A column's name as `results.csv` spells it, or as it is if that has no such column."""
    plain = re.sub(r"[ -]", "_", clean(column).lower())
    return plain if plain in (*RUN_COLUMNS, *Metric._fields) else clean(column)


def is_long(columns: list[str]) -> bool:
    """Whether there is a row for each metric, rather than a column for each."""
    return "metric" in columns or ("value" in columns and "se" in columns)


def metric_columns(columns: list[str]) -> list[str]:
    """Those that may hold a metric, in a table with a column for each."""
    return [
        name
        for name in columns
        if name not in (*RUN_COLUMNS, "group", "")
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
    parts = table["metric"].str.extract(r"(?s)^([^/]+)/(.+)$")
    has_group = parts[0].notna() & (group == "")
    table = table.assign(
        metric=table["metric"].mask(has_group, parts[0]),
        group=group.mask(has_group, parts[1]),
        engine=EXTERNAL,
    )
    return table[[column for column in (*RUN_COLUMNS, *swept, *Metric._fields) if column in table]]


def _settings(swept: pd.DataFrame) -> pd.Series:
    """Each row's swept keys as a label, such as `algorithm.lr=0.1`."""
    labels = pd.Series("", swept.index, dtype="str")
    for key in swept:
        cells = swept[key].astype(object).map(clean, na_action="ignore").fillna("").astype(str)
        labels += (f" {key}=" + cells).where(cells != "", "")
    return labels.str.strip()
