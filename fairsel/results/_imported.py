"""Someone else's results as a results table, with notes on how they were read."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, counted, listed, one_of, warn
from fairsel.results import _columns as columns, _external as external
from fairsel.results._exports import FAILURE, STARTED, Export, held_out_by, recognized
from fairsel.results._from_frame import table_of_frame
from fairsel.results._layout import Layout, layout_of
from fairsel.results._roles import Columns, plain
from fairsel.results._setting import EXTERNAL, FOLDS
from fairsel.results._settings_or_metrics import numbered, varies
from fairsel.results._table import ResultsTable
from fairsel.tables import clean, look_alikes

_ONLY_ALGORITHM, _ONLY_METRIC = "model", "score"  # the names of what the table does not name
_MOST_RERUNS = 0.25  # of all rows; more suggest that a setting is missing
_SUMMARY_ROW = r"(?i)\s*(average|avg|mean|median|total|overall|wins?)\.?( rank)?\s*"


def table_of_any(
    results: Any, said: Columns, source: str = "results", history: pd.DataFrame | None = None
) -> ResultsTable:
    """`history` has the `run_id`, `metric`, `step` and `value` of metrics with several steps."""
    if isinstance(results, Mapping) and "params" in results:  # scikit-learn's cv_results_
        results = pd.DataFrame(results)
    if not isinstance(results, pd.DataFrame):
        raise InputError(
            f"{source} must be a DataFrame or a file's path, not a {type(results).__name__}."
        )
    frame = external.with_index_as_columns(results)
    names = external.standard_names(frame.columns)
    if external.is_from_a_sweep(names) or results.columns.nlevels > 1:
        if said != Columns():
            raise InputError(f"{source} has the columns of results.csv, so it takes no columns.*.")
        return table_of_frame(results, source)

    export = recognized(_tidied(frame.set_axis(names, axis=1), source))
    export.frame = export.frame.apply(_comparable).reset_index(drop=True)
    if export.frame.empty:
        raise InputError(f"{source} holds no run that has ended.")
    layout = layout_of(export, said, source)
    long = _long(_runs(export, layout, source), export, layout, said)
    if history is not None:
        long = _with_history(long, history)
    table = table_of_frame(_as_ours(long, export, layout, source), source)
    if export.tool == "scikit-learn":  # which negates every loss
        table = table.with_directions(higher=layout.metrics)
    cautions = _cautions(export, layout, source, has_repeats=long["seed"].nunique() > 1)
    warn(cautions)
    readings = [_description(export, layout, source)]
    return replace(table, readings=readings, cautions=cautions, knows_seeds=bool(layout.seed))


def _tidied(frame: pd.DataFrame, source: str) -> pd.DataFrame:
    """Without empty rows, or an index that pandas saved. Other unnamed cells name the rows."""
    frame = frame.dropna(how="all").reset_index(drop=True)
    names = ["" if re.fullmatch(r"Unnamed: \d+", name) else name for name in frame]
    if names[:1] == [""] and not external.holds_numbers(frame.iloc[:, 0]):
        names[0] = "row"
    if twice := [name for name, times in Counter(names).items() if name and times > 1]:
        raise InputError(f"{source} has more than one column {listed(twice)}.")
    return frame.set_axis(names, axis=1).loc[:, [bool(name) for name in names]]


def _comparable(cells: pd.Series) -> pd.Series:
    """Objects, such as lists and estimators, as their text. Text that is empty is missing."""
    if cells.dtype.kind != "O" or cells.name == FAILURE:
        return cells
    cells = cells.astype(object).infer_objects()
    if cells.dtype.kind != "O":
        return cells
    if cells.dtype == object:
        cells = cells.map(lambda x: str(int(x) if isinstance(x, bool) else x), na_action="ignore")
    return cells.astype("str").mask(lambda text: text.str.strip() == "")


def _runs(export: Export, layout: Layout, source: str) -> pd.DataFrame:
    """The rows to use, with a seed for each."""
    frame = export.frame
    if layout.spread_over and layout.dataset:
        frame = frame.dropna(subset=layout.metrics, how="all")  # such as a heading or a footnote
        labels = frame[layout.dataset].astype(str)
        if (is_summary := labels.str.fullmatch(_SUMMARY_ROW)).any():
            rows = listed(labels[is_summary].unique())
            export.cautions.append(f"The comparison leaves out {rows}, which is no dataset.")
            frame = frame[~is_summary]
    if export.tool and layout.metrics:
        named = frame[[x for x in (layout.algorithm, layout.seed) if x]].notna().all(axis=1)
        if (is_blank := ~named & frame[layout.metrics].isna().all(axis=1)).any():
            blank = counted(int(is_blank.sum()), "run")
            export.cautions.append(f"Left out {blank} with no metric, and no algorithm or seed.")
            frame = frame[~is_blank]
    if frame.empty:
        raise InputError(f"{source} holds no run with a value.")
    if layout.algorithm and frame[layout.algorithm].isna().any():
        raise InputError(f"{source} has a row with no {layout.algorithm}.")
    if not layout.seed:
        return frame.assign(seed=_own_numbers(frame, layout))
    seeds = frame[layout.seed]
    if export.tool and seeds.isna().any():
        raise InputError(
            f"In {source}, {layout.seed} is missing in {counted(int(seeds.isna().sum()), 'row')}. "
            "To compare all runs without pairing them, give columns.seed=[]."
        )
    if not external.holds_numbers(seeds):  # such as "fold 1"
        seeds = numbered(frame, [layout.seed])
    return _without_reruns(frame, export, layout, source).assign(seed=seeds)


def _own_numbers(frame: pd.DataFrame, layout: Layout) -> pd.Series:
    """Numbers that no two runs share, so that none are paired. Lone runs all get 0."""
    setting = [*layout.rivals, *layout.settings]
    if layout.run and (layout.step or "metric" in layout.kept or "group" in layout.kept):
        within = numbered(frame, [layout.run])
    elif layout.step and "metric" not in layout.kept:  # a run ends where the steps start again
        steps = pd.to_numeric(frame[layout.step], errors="coerce")
        is_by_step = steps.groupby(numbered(frame, setting)).is_monotonic_increasing.all()
        starts = steps.groupby(numbered(frame, setting)).diff() < 0
        within = starts.groupby(numbered(frame, setting)).cumsum()
        if is_by_step:
            within = frame.groupby(numbered(frame, layout.row)).cumcount()
    else:
        within = frame.groupby(numbered(frame, layout.row)).cumcount()
    runs = numbered(frame.assign(**{" within": within}), [*setting, " within"])
    return runs if runs.nunique() > numbered(frame, setting).nunique() else runs * 0


def _without_reruns(
    frame: pd.DataFrame, export: Export, layout: Layout, source: str
) -> pd.DataFrame:
    """Of a run that was made twice, the newest that finished, if the table says which that is."""
    if not layout.metrics:
        return frame
    finished = frame[frame[FAILURE] == ""] if FAILURE in frame else frame
    if STARTED in frame:
        finished = finished.sort_values(STARTED, kind="stable")
    distinct = finished.drop_duplicates([*layout.row, *layout.metrics], keep="last")
    older = distinct.index[distinct.duplicated(layout.row, keep="last")]
    if older.empty or (layout.step and len(older) <= _MOST_RERUNS * len(frame)):
        return frame  # a log may repeat a step, or give each metric a row of its own
    if STARTED in frame and len(older) <= _MOST_RERUNS * len(frame):
        older = finished.index[finished.duplicated(layout.row, keep="last")]
        export.cautions.append(f"Left out {counted(len(older), 'run')} that a newer one repeats.")
        return frame.drop(older)
    given = distinct.groupby(numbered(distinct, layout.row))[layout.metrics].transform("count")
    if layout.step and given.max(axis=None) <= 1:
        return frame
    row = frame.loc[older[0]]
    who = f" for {row[layout.algorithm]}" if layout.algorithm else ""
    raise InputError(
        f"{source} has two values of {layout.metrics[0]}{who} with seed {clean(row[layout.seed])}. "
        "Name what tells those rows apart, with columns.settings, columns.algorithm, "
        "columns.dataset or columns.step."
    )


def _long(frame: pd.DataFrame, export: Export, layout: Layout, said: Columns) -> pd.DataFrame:
    """A row for each metric, under the names of `results.csv`."""
    runs = frame[["seed", *layout.kept]].assign(algorithm=_ONLY_ALGORITHM)
    runs["failure"] = frame.get(FAILURE, "")
    for role, name in [("algorithm", layout.algorithm), ("dataset", layout.dataset)]:
        if name:
            runs[role] = frame[name].map(clean, na_action="ignore")
    if layout.run and export.tool:
        runs["run_id"] = frame[layout.run].map(clean, na_action="ignore")
    if layout.step:
        runs[columns.STEP] = frame[layout.step]
    for name in layout.settings:
        # One that follows from the algorithm would part its rivals into conditions of their own.
        if varies(frame, name, layout.rivals):
            runs[name if columns.is_swept(name) else f"algorithm.{name}"] = frame[name]
    if not layout.metrics:
        wanted = [one_of("metric", x, runs["metric"].dropna().unique()) for x in said.metrics or ()]
        return runs[runs["metric"].isin(wanted)] if wanted else runs

    values = frame[layout.metrics]
    values = values.astype({x: float for x in layout.metrics if values[x].dtype.kind == "b"})
    long = runs.loc[runs.index.repeat(len(layout.metrics))].reset_index(drop=True)
    long = long.assign(metric=layout.metrics * len(runs), value=values.to_numpy().ravel())
    if layout.spread_over:
        metric = said.metrics[0] if said.metrics else _ONLY_METRIC
        long = long.assign(**{layout.spread_over: long["metric"]}, metric=metric)
        if not layout.seed and long["seed"].any():
            long["seed"] = numbered(long, ["seed", layout.spread_over])
    if layout.step:
        long = long[long["value"].notna() | ~_was_logged_apart(long)]
    return _with_errors(long, export)


def _was_logged_apart(long: pd.DataFrame) -> pd.Series:
    """Where an empty cell in a log is a metric that was not measured at that step.

    It is a run that diverged if the run had a value at every step until then, and none after.
    """
    steps = pd.to_numeric(long[columns.STEP], errors="coerce")
    series = numbered(long, [x for x in long if x not in (columns.STEP, "value")])
    is_empty = long["value"].isna()
    is_at_end = ~(steps <= steps.mask(is_empty).groupby(series).transform("max"))
    has_gaps = (is_empty & ~is_at_end).groupby(long["metric"]).transform("any")
    return ~is_at_end | (has_gaps & (~is_empty).groupby(series).transform("any"))


def _with_errors(long: pd.DataFrame, export: Export) -> pd.DataFrame:
    """Cells such as `12.1(0.3)` as a value and its standard error."""
    if long["value"].dtype.kind != "O":
        return long
    parts = long["value"].astype(str).str.extract(f"^{external.WITH_ERROR}$")
    if parts[0].isna().all():
        return long
    export.cautions.append(
        "In a cell such as 12.1(0.3), the second number is read as a standard error. If it is a "
        "standard deviation over runs, the intervals here are too wide."
    )
    value, se = (parts[j].str.replace(",", ".").str.replace("−", "-") for j in (0, 1))
    return long.assign(value=value.astype(object).fillna(long["value"]), se=se)


def _with_history(long: pd.DataFrame, history: pd.DataFrame) -> pd.DataFrame:
    joined = long.merge(history, "left", ["run_id", "metric"], suffixes=("", " then"))
    value = joined["value"].where(joined[columns.STEP].isna(), joined["value then"])
    return joined.assign(value=value).drop(columns="value then")


def _as_ours(long: pd.DataFrame, export: Export, layout: Layout, source: str) -> pd.DataFrame:
    long = long.reset_index(drop=True)
    if "value" not in long:
        raise InputError(f"{source} lacks the columns value.")
    are_folds = plain(layout.seed) in ("fold", "fold_id")
    if are_folds and "dataset.test_size" not in long:
        long["dataset.test_size"] = size = held_out_by(long["seed"].nunique())
        export.cautions.append(
            f"Each fold is taken to hold out {size:.0%} of the rows. A column dataset.test_size "
            "says otherwise. Folds share their training rows, and comparisons allow for that."
        )
    table = external.completed(long, source).assign(family=EXTERNAL, failure=long["failure"])
    table["status"] = np.where(long["failure"] == "", columns.FINISHED, columns.FAILED)
    if are_folds:
        table["engine"] = FOLDS
    return table.assign(step=long[columns.STEP]) if columns.STEP in long else table


def _description(export: Export, layout: Layout, source: str) -> str:
    roles = {role: getattr(layout, role) for role in ("algorithm", "dataset", "seed", "step")}
    roles["settings"] = listed([*layout.settings, *filter(columns.is_swept, layout.kept)])
    roles[f"{layout.spread_over or 'metric'}s"] = listed(layout.metrics) or "metric and value"
    tool = f" (from {export.tool})" if export.tool else ""
    found = "; ".join(f"{role}: {names}" for role, names in roles.items() if names)
    return f"Read {source}{tool} with these columns. {found[0].upper()}{found[1:]}."


def _cautions(export: Export, layout: Layout, source: str, has_repeats: bool) -> list[str]:
    """What was assumed or left out, and could change the answer."""
    lines = []
    if layout.guessed:
        lines.append(
            f"Read {listed(layout.guessed)} as settings, not as metrics. columns.settings and "
            "columns.metrics say otherwise."
        )
    if has_repeats and not layout.seed:
        lines.append(f"{source} names no seeds, so its runs are not paired.")
    if layout.left_out and not export.tool:
        names = listed(layout.left_out)
        lines.append(f"Left out the columns of {source} that hold no numbers: {names}.")
    for name in filter(None, [layout.algorithm, layout.dataset]):
        for alike in look_alikes(export.frame[name].dropna().drop_duplicates().map(clean).unique()):
            names = " and ".join(map(repr, alike))
            lines.append(f"In column {name}, {names} look alike, but are kept apart.")
    return lines + export.cautions
