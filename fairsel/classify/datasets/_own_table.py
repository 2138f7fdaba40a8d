"""A user's own table of people in groups, with labels to train on."""

from dataclasses import replace
from typing import Any

import pandas as pd

from fairsel.classify._data import Dataset
from fairsel.classify.datasets._features import read_features
from fairsel.classify.datasets._grouping import Data, as_list, dropped_note, grouped
from fairsel.classify.datasets._leaks import copies_of_label
from fairsel.classify.datasets._outcomes import Sides, label_sides, read_weights, read_words
from fairsel.classify.datasets._reading import TableReader
from fairsel.classify.fitting._inputs import as_written
from fairsel.core import InputError, listed
from fairsel.tables import Files, column_names, fold, optional_names, read_table


def table_classify(
    files: Files,
    *,
    path: Any,
    label: Any,
    group: Any,
    favourable: Any = None,
    positive: Any = None,
    deprived: Any = None,
    features: Any = None,
    groups: Any = None,
    edges: Any = None,
    sheet: Any = None,
    decimal: str = "auto",
    missing: Any = None,
    drop: Any = None,
    weight: Any = None,
) -> Dataset:
    """A user's table of labelled rows to train on. `--help dataset=table_classify` has the keys."""
    roles = {"label": label, "weight": weight}
    options = {
        "sheet": sheet,
        "decimal": decimal,
        "missing": missing,
        "everything": features is None,
    }
    people = PeopleTable(files, path, roles, group, features, drop, **options)
    table = people.table
    X, (truth,) = people.complete_rows(edges, read_words(table, label))
    if X.shape[1] < 2:
        raise InputError(
            f"{table.source} has no feature to train on, beside the label and the group."
        )
    sides = label_sides(table, truth, favourable, positive)
    copies = [] if features else copies_of_label(X.iloc[:, :-1], sides.of(truth))
    if 0 < len(copies) < X.shape[1] - 1:
        table.note(
            f"Left out {listed(copies)}, from which the label can be read off. "
            "To use such a feature, name it in dataset.features."
        )
        X = X.drop(columns=copies)
        people.features = [name for name in people.features if name not in copies]
    reading = {"decimal": decimal, "missing": missing, "point_is_usual": table.point_is_usual}
    reader = TableReader(table, X, group, edges, reading)
    group_columns, used = reader.group_columns(table), [*people.features, *reader.group_spellings]
    data = Dataset(
        X,
        sides.of(truth),
        **people.facts(X, sides),
        classes=tuple(as_written(pd.Series(sides.names))),
        positions=table.positions(X.index),
        group_columns=None
        if group_columns is None
        else group_columns.loc[X.index].reset_index(drop=True),
        columns=tuple(name for name in dict.fromkeys(table.columns) if name and name in used),
        reader=reader,
    )
    return people.keep_groups(data, groups, deprived)


class PeopleTable:
    """A user's table, opened for its groups, its features and the column of each role."""

    lists: tuple[str, ...] = ()  # the roles that may have several columns

    def __init__(
        self,
        files: Files,
        path: Any,
        roles: dict[str, Any],
        group: Any,
        features: Any,
        drop: Any,
        **options: Any,
    ) -> None:
        """Refuses a column that is named for two roles. A role's column may be None."""
        self.roles = roles = {role: name for role, name in roles.items() if name is not None}
        measured = []
        for role, name in roles.items():
            measured += column_names(f"dataset.{role}", name)
            if isinstance(name, list | tuple) and role not in self.lists:
                raise InputError(f"dataset.{role} must name one column, not {name!r}.")
        needed = [*measured, *column_names("dataset.group", group)]
        named = optional_names("dataset.features", features)
        dropped = optional_names("dataset.drop", drop)
        self.group, self.names_features = group, features is not None
        columns = [*needed, *named, *dropped]
        self.table = table = read_table(files, path, columns, **options)
        taken, named, self.dropped = (list(map(table.name, x)) for x in (needed, named, dropped))
        if len(set(taken)) < len(taken):
            raise InputError(f"The {', '.join(roles)} and group must be different columns.")
        if leaks := set(named) & set(taken[: len(measured)]):
            raise InputError(
                f"Column {leaks.pop()} is what is measured, so it cannot be a feature."
            )
        if in_use := [name for name in self.dropped if name in taken]:
            raise InputError(
                f"dataset.drop is for features, but {in_use[0]} is the {', '.join(roles)} or group."
            )
        self.others = [x for x in dict.fromkeys(table.columns) if x not in taken + self.dropped]
        self.features = [x for x in self.others if features is None or x in named]

    def complete_rows(
        self, edges: Any, *columns: pd.Series
    ) -> tuple[pd.DataFrame, list[pd.Series]]:
        """The features with the group last, and these columns, over the rows that have them all."""
        table = self.table
        self.members = table.groups(self.group, edges)
        *kept, members = table.complete(*columns, self.members)
        if self.dropped:
            table.note(dropped_note(self.dropped, table.source))
        found = read_features(
            table, self.features, members.index, named_by_user=self.names_features
        )
        X = {c.name: c if c.dtype == float else c.astype("str") for c in [*found, members]}
        return pd.DataFrame(X), kept

    def facts(self, X: pd.DataFrame, sides: Sides) -> dict[str, Any]:
        """The fields of the `Dataset` of these rows, but for `X` and `y`."""
        weight = self.roles.get("weight")
        return {
            "group": str(X.columns[-1]),
            "favourable": sides.favourable,
            "deprived": None,
            "labels": sides.names,
            "weights": None if weight is None else read_weights(self.table, weight, X.index),
            "attributes": tuple(map(self.table.name, as_list(self.group))),
            "ungrouped": int(self.members.isna().sum()),
        }

    def keep_groups(self, data: Data, groups: Any, deprived: Any) -> Data:
        """Keep the groups named, whatever their letter case or spacing."""
        names = {fold(name): name for name in data.names}
        if groups is not None:
            groups = [names.get(fold(name), name) for name in as_list(groups)]
        if deprived is not None:
            data = replace(data, deprived=names.get(fold(deprived), deprived))
        return grouped(data, self.table.source, self.table.notes, groups=groups)
