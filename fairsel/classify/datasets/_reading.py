"""Read further rows as a dataset's own were read, so that its model can decide them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify._data import Dataset
from fairsel.core import InputError, listed
from fairsel.tables import MISSING, Table, fold

_Read = tuple[pd.DataFrame, pd.DataFrame | None]  # the rows, and the columns behind their group


@dataclass(frozen=True)
class PlainReader:
    """For a dataset whose columns need no cleaning. `ranges` are the groups that `edges` cut."""

    columns: list[str]
    group: str
    edges: Any = None
    ranges: Any = None

    def __call__(self, rows: pd.DataFrame, grouped: bool) -> _Read:
        columns = [name for name in self.columns if grouped or name != self.group]
        _refuse_lack([name for name in columns if name not in rows])
        X = rows[columns].reset_index(drop=True)
        if not grouped:
            return X, None
        given = X[self.group]
        if self.edges is None or not pd.api.types.is_numeric_dtype(given):
            return X.assign(**{self.group: given.astype(str).where(given.notna())}), None
        groups = pd.Series(self.ranges[np.searchsorted(self.edges, given)]).where(given.notna())
        return X.assign(**{self.group: groups}), given.to_frame()


class TableReader:
    """For a user's table. It keeps each column's kind and spellings, and none of the rows."""

    def __init__(
        self, table: Table, X: pd.DataFrame, group: Any, edges: Any, options: dict[str, Any]
    ) -> None:
        """`X` has the group last, and is indexed like the table."""
        self.group, self.edges, self.options = group, edges, options
        self.columns = list(X)
        self.marks = {  # of a missing value, in each column of numbers
            name: table.text(name).loc[X.index[X[name].isna()]].unique().tolist()
            for name in X.select_dtypes("number")
        }
        self.spellings = {name: _spellings(X[name]) for name in X if name not in self.marks}
        self.group_spellings = {
            name: None if table.is_cut(name, group, edges) else _spellings(table.labels(name))
            for name in table.group_names(group)
        }

    def __call__(self, rows: pd.DataFrame, grouped: bool) -> _Read:
        frame, present = rows.reset_index(drop=True), {fold(str(name)) for name in rows}
        *features, group = self.columns
        needed = [*features, *self.group_spellings] if grouped else features
        _refuse_lack([name for name in needed if fold(name) not in present])
        table = Table(frame, source="the rows", **self._options_for(frame))
        X = {
            name: table.numbers(name, missing=self.marks[name])
            if name in self.marks
            else _respelled(table.labels(name), self.spellings[name])
            for name in features
        }
        if not grouped:
            return pd.DataFrame(X), None
        groups = table.groups(self.group, self.edges, needs_every_range=False)
        X[group] = _respelled(groups, self.spellings[group])
        return pd.DataFrame(X), self.group_columns(table)

    def group_columns(self, table: Table) -> pd.DataFrame | None:
        """The columns that the group is cut or crossed from. None if it is one column as it is."""
        if self.edges is None and len(self.group_spellings) == 1:
            return None
        return pd.DataFrame(
            {
                name: table.numbers(name)
                if spellings is None
                else _respelled(table.labels(name, is_group=True), spellings)
                for name, spellings in self.group_spellings.items()
            }
        )

    def _options_for(self, frame: pd.DataFrame) -> dict[str, Any]:
        """Without the marks of columns that these rows do not have, such as the label."""
        if not isinstance(missing := self.options["missing"], dict):
            return self.options
        present = set(map(fold, frame.columns))
        return self.options | {"missing": {x: missing[x] for x in missing if fold(x) in present}}


def reader_of(data: Dataset) -> Any:
    return data.reader or PlainReader(list(data.X), data.group)


def _refuse_lack(lacking: list[str]) -> None:
    if lacking:
        raise InputError(f"The model needs columns that the rows lack: {listed(lacking)}.")


def _spellings(column: pd.Series) -> dict[str, str]:
    """Each label by its folded form. "" has the label, such as None, that pandas reads as NaN."""
    found = {fold(text): text for text in column.dropna().unique()}
    marks = [text for key, text in found.items() if key in MISSING and key[0] in "n#<"]
    return found | {"": marks[0]} if len(marks) == 1 and not column.hasnans else found


def _respelled(column: pd.Series, spellings: dict[str, str]) -> pd.Series:
    known = {text: spellings.get(fold(text), text) for text in column.cat.categories}
    text = column.astype("str").map(known).astype("str")
    return text.fillna(spellings[""]) if "" in spellings else text
