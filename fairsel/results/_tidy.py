"""Shorthands for the long form of some finished runs."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from fairsel.core._records import Record
from fairsel.results._from_runs import table_of_runs


def tidy(records: Sequence[Record]) -> pd.DataFrame:
    return table_of_runs(records).frame()


def write_results(records: Sequence[Record], path: Path) -> None:
    table_of_runs(records).write(path)
