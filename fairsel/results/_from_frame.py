"""The results table of a DataFrame: one with a row for each run and metric, under our names."""

import json
import math
from collections import Counter
from dataclasses import fields
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import MAX_SEED, InputError, MetricInfo, declared, label, listed, one_of, shown
from fairsel.results import _columns as columns, _external as external
from fairsel.results._columns import COUNTS, FIGURES, KEY, SEEDS, SETTING
from fairsel.results._old_tables import keys_in_label, with_all_totals, with_families
from fairsel.results._setting import FailedRun, Key, Setting, declared_by, held_out_part, matrices
from fairsel.results._steps import has_steps, with_steps, without_steps
from fairsel.results._table import ResultsTable
from fairsel.tables import MISSING

_OF_A_SWEEP = [*SETTING, *KEY, *COUNTS, "value", "se", "exact"]
_OPTIONAL = ["run_id", "engine", "total", *columns.DESCRIPTIONS]
_NUMBERS = [*COUNTS, *FIGURES, *columns.DESCRIBING_NUMBERS]
_DEFINING = {field.name for field in fields(MetricInfo)} - {"meaning", "low", "high", "better"}


def table_of_frame(results: Any, name: str = "results") -> ResultsTable:
    """`name` is what messages call it."""
    if has_steps(results):
        numbered, series = without_steps(results, name)
        return with_steps(table_of_frame(numbered, name), series)
    table = _checked(results, name)
    swept = list(filter(columns.is_swept, table))
    key = table.groupby(KEY, sort=False).ngroup().to_numpy()
    run = table.groupby([*SETTING, *SEEDS], sort=False).ngroup().to_numpy()
    pair = table.groupby([*SETTING, *KEY], sort=False).ngroup().to_numpy()
    # What is the same in many rows is read from the first of them.
    of_run = _cells(table, run, ["run_id", *COUNTS, "status", "failure"])
    of_pair = _cells(table, pair, [*KEY, *columns.ABOUT_METRIC])
    counts = np.array([cells[1:4] for cells in of_run], np.int64)
    has_failed = np.array([cells[4] == columns.FAILED for cells in of_run], bool)
    figures, is_named = table[FIGURES].to_numpy(float), (table["metric"] != "").to_numpy()
    by_setting = table.groupby(SETTING, sort=False).indices

    settings = []
    for first in table.drop_duplicates(SETTING).to_dict("records"):
        rows = by_setting[tuple(first[column] for column in SETTING)]
        runs, named = pd.unique(run[rows]), rows[is_named[rows]]
        finished, kept = runs[~has_failed[runs]], named[~has_failed[run[named]]]
        described = {of_pair[j][:2]: of_pair[j][2:] for j in pd.unique(pair[named])}
        places = _places(run[kept], finished), _places(key[kept], pd.unique(key[named]))
        failed = (of_run[i] for i in runs[has_failed[runs]])
        setting = Setting(
            **_description(first, swept, described, name),
            keys=list(described),
            run_ids=[of_run[i][0] for i in finished],
            seeds=counts[finished, 0],
            data_seeds=counts[finished, 1],
            trials=counts[finished, 2],
            **matrices((len(finished), len(described)), *places, figures[kept]),
            failed=[FailedRun(x[1], x[2], x[5], x[3], x[0]) for x in failed],
        )
        settings.append(setting)
    return ResultsTable(settings, swept)


def _cells(table: pd.DataFrame, numbers: np.ndarray, names: list[str]) -> list[tuple[Any, ...]]:
    """For each number from 0 up, these cells of the first row that has it."""
    firsts = np.unique(numbers, return_index=True)[1]
    return list(zip(*(table[name].take(firsts).tolist() for name in names), strict=True))


def _places(items: np.ndarray, among: np.ndarray) -> np.ndarray:
    order = np.argsort(among)
    return order[np.searchsorted(among, items, sorter=order)]


def _description(
    row: dict[str, Any], swept: list[str], described: dict[Key, tuple[Any, ...]], name: str
) -> dict[str, Any]:
    """What a setting is, from its first row and from the cells that describe its metrics."""
    text = row["setting"]
    in_columns = {key: external.key_value(row[key]) for key in swept}
    in_columns = {key: x for key, x in in_columns.items() if x != ""}
    changed = _mapping(row["changed"], f"{name}: changed")
    if label(changed) != text:  # an older table, or a label that the user wrote
        changed = in_columns if label(in_columns) == text else keys_in_label(text)
    params = in_columns | _mapping(row["defaults"], f"{name}: defaults") | changed
    about = {column: row[column] for column in ("dataset", "algorithm", "engine", "family")}
    about |= {"label": text, "changed": changed, "params": params}
    about["looks"] = int(row["looks"]) if 1 < row["looks"] < math.inf else 1
    if not row["changed"]:
        family = declared(row["family"])
        return about | declared_by(family, described, params)
    places = {key: cells[3] for key, cells in described.items() if cells[3] > 0}
    return about | {
        "metrics": {key[0]: _metric_info(name, *cells) for key, cells in described.items()},
        "headline": sorted(places, key=places.__getitem__),
        "held_out": held_out_part(params, row["held_out"] if 0 < row["held_out"] < 1 else math.nan),
        "same_decisions": row["same_decisions"] == 1,
    }


def _metric_info(
    name: str, better: Any, low: float, high: float, _: float, definition: str
) -> MetricInfo:
    if better:
        better = one_of(f"{name}: better", better.lower(), ["higher", "lower"])
    given = _mapping(definition, f"{name}: definition").items()
    rest: dict[str, Any] = {key: tuple(x) if isinstance(x, list) else x for key, x in given}
    return MetricInfo(
        "",
        -math.inf if math.isnan(low) else low,
        math.inf if math.isnan(high) else high,
        better or None,
        **{key: x for key, x in rest.items() if key in _DEFINING},
    )


@lru_cache(256)
def _mapping(cell: str, name: str) -> dict[str, Any]:
    try:
        found = json.loads(cell or "{}")
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise InputError(f"{name} must be a mapping in JSON, not {shown(cell)}.")
    return found


def _checked(results: Any, name: str) -> pd.DataFrame:
    """A copy with every column, with "" for absent text, and without repeated rows."""
    given = _in_long_form(results, name)
    kept = [*_OF_A_SWEEP, "run_id", "engine", "total", *columns.descriptions_among(given.columns)]
    table = given[[x for x in given if x in kept or columns.is_swept(x)]]
    if not {"held_out", "same_decisions", *columns.ABOUT_METRIC} <= set(table):
        table["changed"] = ""  # as in an older table, its family then says the rest
    for column in (*_OF_A_SWEEP, *_OPTIONAL):
        if column not in table:
            table[column] = np.nan if column in _NUMBERS else ""
        elif column in _NUMBERS:
            table[column] = _numbers(table[column], f"{name}: {column}", column in COUNTS)
        else:
            table[column] = table[column].astype(str).fillna("")
    table["status"] = table["status"].str.strip().str.lower()
    identity = [*SETTING, *SEEDS, *KEY]
    if table.duplicated(identity).any():
        table = _without_repeats(table, identity, name)
    return with_all_totals(with_families(table))


def _without_repeats(table: pd.DataFrame, identity: list[str], name: str) -> pd.DataFrame:
    """Joined tables may hold a run twice, or hold one that failed and later finished."""
    has_failed = table["status"] == columns.FAILED
    ever_finished = (~has_failed).groupby([table[x] for x in (*SETTING, *SEEDS)]).transform("any")
    table = table[~(has_failed & ever_finished)]
    table = table.drop_duplicates([*identity, "value"], ignore_index=True)
    if len(twice := table[table.duplicated(identity)]):
        row = twice.iloc[0]
        where = f" on {row.dataset}" if row.dataset else ""
        raise InputError(
            f"{name} has two values of {row.metric} for {row.algorithm}{where} with seed "
            f"{row.seed}. Give runs that differ in anything else a `setting` of their own."
        )
    return table


def _in_long_form(results: Any, name: str) -> pd.DataFrame:
    """A copy with a row for each metric, each column once, and a plain index."""
    table = external.with_index_as_columns(results)
    names = external.standard_names(table.columns)
    table = table.set_axis(names, axis=1).dropna(how="all").reset_index(drop=True)
    if missing := [x for x in (*external.ESSENTIAL, "metric", "value") if x not in names]:
        raise InputError(f"{name} lacks the columns {listed(missing)}.")
    used = [x for x in names if x in _OF_A_SWEEP or x in _OPTIONAL or columns.is_swept(x)]
    if repeated := [x for x, times in Counter(used).items() if times > 1]:
        raise InputError(f"{name} has more than one column {listed(repeated)}.")
    if set(_OF_A_SWEEP) <= set(names):
        return table
    return external.completed(table, name)


def _numbers(cells: pd.Series, name: str, whole: bool) -> pd.Series:
    """Figures may be absent. Seeds and trials may not, and are whole."""

    def refuse(bad: pd.Series, kind: str) -> None:
        if bad.any():
            raise InputError(f"{name} must be {kind}, not {cells[bad].tolist()[0]!r}.")

    is_plain = cells.dtype.kind in "biuf"
    numbers = cells if is_plain else pd.to_numeric(cells.astype(str), errors="coerce")
    if (unread := numbers.isna()).any() and not whole:
        unread &= cells.notna() & (is_plain or ~cells.astype(str).str.lower().isin(MISSING))
    refuse(unread, "a number")
    if not whole:
        return numbers.astype(float)
    too_large = numbers >= 2**63 if numbers.dtype.kind in "uf" else False
    refuse((numbers % 1 != 0) | (numbers < -MAX_SEED) | too_large, "a whole number")
    return numbers.astype(np.int64)
