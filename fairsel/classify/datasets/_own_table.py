"""A user's own table: labelled rows to train on, or decisions to audit."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from fairsel.classify._data import Dataset
from fairsel.classify.datasets import _outcomes as outcomes
from fairsel.classify.datasets._features import read_features
from fairsel.classify.datasets._grouping import as_list, dropped_note, grouped
from fairsel.classify.datasets._leaks import reversal_warnings
from fairsel.core._checks import InputError
from fairsel.tables._cells import fold
from fairsel.tables._columns import column_names, optional_names
from fairsel.tables._files import Files
from fairsel.tables._reader import read_table
from fairsel.tables._table import Table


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
    decimal: str = "auto",
    missing: Any = None,
    drop: Any = None,
    weight: Any = None,
) -> Dataset:
    """A user's table of labelled rows to train on. `--help dataset=table_classify` has the keys."""
    roles = {"label": label} | _given(weight=weight)
    table = _open(files, path, roles, group, features, drop, decimal=decimal, missing=missing)
    X, columns = _read(table, roles, group, edges, features, drop)
    if X.shape[1] < 2:
        raise InputError(
            f"{table.source} has no feature to train on, beside the label and the group."
        )
    sides = outcomes.label_sides(table, columns["label"], favourable, positive)
    data = _dataset(table, X, sides.of(columns["label"]), sides, group, edges, weight)
    return _keep_groups(data, table, groups, deprived)


def table_audit(
    files: Files,
    *,
    path: Any,
    group: Any,
    label: Any = None,
    decision: Any = None,
    positive_decision: Any = None,
    score: Any = None,
    threshold: Any = None,
    favourable: Any = None,
    positive: Any = None,
    deprived: Any = None,
    features: Any = (),
    groups: Any = None,
    edges: Any = None,
    decimal: str = "auto",
    missing: Any = None,
    drop: Any = None,
    weight: Any = None,
    top: Any = None,
) -> Dataset:
    """A user's table of decisions or scores. `--help dataset=table_audit` has the keys."""
    if decision is None and score is None:
        raise InputError("Name one column to audit: dataset.decision or dataset.score.")
    inapplicable = [positive_decision] if decision is None else [threshold, top]
    if any(value is not None for value in inapplicable):
        raise InputError(
            "dataset.threshold goes with dataset.score alone, as does dataset.top, and "
            "dataset.positive_decision with dataset.decision."
        )
    if label is None and positive is not None:
        raise InputError(
            "dataset.positive needs dataset.label. Decisions take dataset.positive_decision."
        )
    roles = _given(label=label, decision=decision, score=score, weight=weight)
    table = _open(files, path, roles, group, features, drop, decimal=decimal, missing=missing)
    X, columns = _read(table, roles, group, edges, features, drop)
    labels = lowest = None
    if label is not None:
        labels = outcomes.label_sides(table, columns["label"], favourable, positive)
    scores = None if score is None else columns["score"].to_numpy()
    if decision is None:
        sides = labels or outcomes.score_sides(favourable)
        if weight is not None:
            outcomes.weights(table, weight, X.index)  # refuses bad ones before they move the cut
        lowest = outcomes.cut(table, score, weight, threshold, top, sides, label is not None)
        decisions = (columns["score"] >= lowest).to_numpy(int)
    else:
        column = columns["decision"]
        sides = outcomes.decision_sides(table, column, labels, positive_decision, favourable)
        decisions = sides.of(column)
    y = labels.of(columns["label"]) if labels else decisions
    data = _dataset(table, X, y, labels or sides, group, edges, weight)
    data = replace(
        data, decisions=decisions, scores=scores, threshold=lowest, has_labels=label is not None
    )
    if labels:
        _warn_if_reversed(table, data, columns)
    return _keep_groups(data, table, groups, deprived)


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}


def _dataset(
    table: Table,
    X: pd.DataFrame,
    y: np.ndarray,
    sides: outcomes.Sides,
    group: Any,
    edges: Any,
    weight: Any,
) -> Dataset:
    return Dataset(
        X,
        y,
        str(X.columns[-1]),
        sides.favourable,
        deprived=None,
        labels=sides.names,
        weights=None if weight is None else outcomes.weights(table, weight, X.index),
        attributes=tuple(map(table.name, as_list(group))),
        ungrouped=int(table.groups(group, edges).isna().sum()) if len(X) < len(table) else 0,
    )


def _warn_if_reversed(table: Table, data: Dataset, columns: dict[str, pd.Series]) -> None:
    negative, positive = data.labels
    advice = {
        "decision": f"dataset.positive_decision names the decision that predicts {positive}.",
        "score": f"If a high score means {negative}, set dataset.positive={negative}.",
    }
    for role, evidence in {"decision": data.decisions, "score": data.scores}.items():
        if role in columns and evidence is not None:
            for warning in reversal_warnings(str(columns[role].name), evidence, data):
                table.note(f"{warning} {advice[role]}")


def _open(
    files: Files,
    path: Any,
    roles: dict[str, Any],
    group: Any,
    features: Any,
    drop: Any,
    **options: Any,
) -> Table:
    """Read the table, and refuse a column that is named for two roles."""
    for role, name in roles.items():
        if len(column_names(f"dataset.{role}", name)) > 1 or isinstance(name, list):
            raise InputError(f"dataset.{role} must name one column, not {name!r}.")
    needed = [*roles.values(), *column_names("dataset.group", group)]
    named = optional_names("dataset.features", features)
    dropped = optional_names("dataset.drop", drop)
    columns = [*needed, *named, *dropped]
    table = read_table(files, path, columns, everything=features is None, **options)
    taken = [table.name(name) for name in needed]
    if len(set(taken)) < len(taken):
        raise InputError(f"The {', '.join(roles)} and group must be different columns.")
    if leaks := set(map(table.name, named)) & set(taken[: len(roles)]):
        raise InputError(f"Column {leaks.pop()} is what is measured, so it cannot be a feature.")
    if in_use := [name for name in map(table.name, dropped) if name in taken]:
        raise InputError(
            f"dataset.drop is for features, but {in_use[0]} is the {', '.join(roles)} or group."
        )
    return table


def _read(
    table: Table, roles: dict[str, Any], group: Any, edges: Any, features: Any, drop: Any
) -> tuple[pd.DataFrame, dict[str, pd.Series]]:
    """The features with the group last, and the column of each role, over the complete rows."""
    member = table.groups(group, edges)
    measured = {
        role: table.numbers(name) if role == "score" else outcomes.read(table, name)
        for role, name in roles.items()
        if role != "weight"
    }
    *columns, member = table.complete(*measured.values(), member)

    dropped = [table.name(name) for name in optional_names("dataset.drop", drop)]
    if dropped:
        table.note(dropped_note(dropped, table.source))
    taken = [table.name(name) for name in [*roles.values(), *as_list(group)]]
    names = [name for name in dict.fromkeys(table.columns) if name not in taken + dropped]
    if features is not None:
        named = {table.name(name) for name in optional_names("dataset.features", features)}
        names = [name for name in names if name in named]
    found = read_features(table, names, member.index, named_by_user=features is not None)
    kept = {c.name: c if c.dtype == float else c.astype("str") for c in [*found, member]}
    return pd.DataFrame(kept), dict(zip(measured, columns, strict=True))


def _keep_groups(data: Dataset, table: Table, groups: Any, deprived: Any) -> Dataset:
    """Keep the groups named, whatever their letter case or spacing."""
    names = {fold(name): name for name in data.names}
    if groups is not None:
        groups = [names.get(fold(name), name) for name in as_list(groups)]
    if deprived is not None:
        data = replace(data, deprived=names.get(fold(deprived), deprived))
    return grouped(data, table.source, table.notes, groups=groups)
