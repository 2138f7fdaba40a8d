"""Tell the settings from the metrics, in a table that does not say which is which.

`run` is the list of the columns that are known to name a row, such as its algorithm and its seed.
"""

from collections.abc import Sequence

import pandas as pd

from fairsel.core import InputError, listed
from fairsel.results._roles import sounds_like_cost, sounds_like_metric, sounds_like_setting

_FILLED = 0.75  # the part of the seeds with which a setting's values must have been run


def numbered(frame: pd.DataFrame, names: Sequence[str]) -> pd.Series:
    """A number for each row, which is the same in rows that agree in these columns."""
    if not names:
        return pd.Series(0, frame.index)
    return frame.groupby(list(names), sort=False, dropna=False).ngroup()


def distinct_rows(frame: pd.DataFrame, names: Sequence[str]) -> int:
    """How many different rows these columns have."""
    return int(numbered(frame, names).nunique())


def varies(frame: pd.DataFrame, name: str, within: Sequence[str]) -> bool:
    return distinct_rows(frame, [*within, name]) > distinct_rows(frame, within)


def distinguishing(
    frame: pd.DataFrame, candidates: Sequence[str], run: Sequence[str], seed: str
) -> list[str]:
    """The fewest candidates that tell apart the rows of one seed, and that recur in the others."""
    if distinct_rows(frame, run) == len(frame):
        return []
    rest = [name for name in run if name != seed]
    seeds = frame.groupby(numbered(frame, rest))[seed].transform("nunique", dropna=False)

    def recurs(name: str) -> bool:
        value = numbered(frame, [*rest, name])
        if seeds.max() == 1:
            return not value.is_unique or frame[name].dtype.kind != "f"
        having = frame.groupby(value)[seed].transform("nunique", dropna=False)
        return bool((having / seeds).mean() >= _FILLED and having.mean() > 1)

    chosen = [name for name in candidates if recurs(name)]
    most = distinct_rows(frame, [*run, *chosen])
    for name in reversed(chosen.copy()):  # settings usually stand to the left of the metrics
        if distinct_rows(frame, [*run, *(x for x in chosen if x != name)]) == most:
            chosen.remove(name)
    return chosen


def repeated_without_seeds(
    frame: pd.DataFrame, candidates: Sequence[str], numbers: Sequence[str], rivals: Sequence[str]
) -> list[str]:
    """Text whose values recur is a setting. Raises `InputError` if numbers do so."""
    found = []
    for name in candidates:
        sizes = numbered(frame, [*rivals, name]).value_counts()
        if varies(frame, name, rivals) and (sizes > 1).mean() >= _FILLED:
            found.append(name)
    if len(numbers) > 1 and (unsure := [name for name in found if name in numbers]):
        raise InputError(
            f"With no seeds, {listed(unsure)} could be a setting or a metric. Name the settings, "
            f"as in columns.settings=[{','.join(unsure)}], or none, with columns.settings=[]."
        )
    return [name for name in found if name not in numbers]


def looks_measured(cells: pd.Series) -> bool:
    """Whether it holds outcomes of 0 or 1, or a fraction with more digits than people type."""
    values = pd.to_numeric(cells.drop_duplicates(), errors="coerce").dropna().astype(float)
    is_outcome = len(values) > 0 and values.isin([0, 1]).all()
    return bool(is_outcome) or any(x % 1 and x != float(f"{x:.3g}") for x in values)


def may_be_setting(name: str) -> bool:
    return not (sounds_like_metric(name) or sounds_like_cost(name))


def in_order_of_interest(metrics: Sequence[str]) -> list[str]:
    """Time, memory and a scheduled learning rate are seldom what the question is about."""
    return sorted(metrics, key=lambda name: sounds_like_cost(name) or sounds_like_setting(name))
