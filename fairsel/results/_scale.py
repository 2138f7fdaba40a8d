"""A common scale for several datasets: the score that counts as 0 on each, and that as 1."""

import os

import numpy as np
import pandas as pd

from fairsel.core import InputError
from fairsel.tables import Files, Table, clean, read_table

Scale = dict[str, tuple[float, float]]
_COLUMNS = ("dataset", "low", "high")


def dataset_key(name: str) -> str:
    """A scale names a dataset in any letter case."""
    return clean(name).casefold()


def read_scale(source: pd.DataFrame | str | os.PathLike[str]) -> Scale:
    """`low` and `high`, under each `dataset_key`."""
    if isinstance(source, pd.DataFrame):
        table = Table(source, source="the scale")
    elif isinstance(source, str | os.PathLike):
        table = read_table(Files(), source, _COLUMNS, prefix="")
    else:
        raise InputError(f"A scale is a table or its path, not a {type(source).__name__}.")
    scale: Scale = {}
    rows = zip(table.text("dataset"), table.numbers("low"), table.numbers("high"), strict=True)
    for name, low, high in rows:
        if not name:
            continue
        if not np.isfinite(high - low):
            raise InputError(f"The scale needs a number in low and in high for {name}.")
        if high == low:
            raise InputError(f"In the scale, high equals low for {name}. They must differ.")
        if scale.setdefault(dataset_key(name), (low, high)) != (low, high):
            raise InputError(f"The scale has two different rows for {name}.")
    return scale
