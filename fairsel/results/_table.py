"""The results table, and its long form: a row for each run, metric and group."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from fairsel.core import MetricInfo, is_number, show
from fairsel.results import _columns as columns
from fairsel.results._setting import UNDECLARED, Key, Setting

_ROWS_AT_ONCE = 50_000
_IN_OWN_COLUMNS = ("meaning", "low", "high", "better")  # the rest of a MetricInfo is `definition`


class _Rows(NamedTuple):
    """A setting's rows. Each joins one of the runs, one of the keys, and their figures."""

    runs: list[list[Any]]  # the cells of RUN, the swept keys and ABOUT_RUN
    keys: list[list[Any]]  # those of KEY and ABOUT_METRIC
    run: np.ndarray
    key: np.ndarray
    figures: np.ndarray


@dataclass(frozen=True, eq=False)
class ResultsTable:
    """All that the statistics may know of some runs, whether a sweep, a store or a file gave it."""

    settings: list[Setting]
    key_columns: list[str]  # the `dataset.*` and `algorithm.*` keys that get a column
    readings: Sequence[str] = ()  # for each source from elsewhere, which column is which
    cautions: Sequence[str] = ()  # what was assumed or left out in reading them
    knows_seeds: bool = True  # False if the runs came without seeds, and were only numbered

    def with_directions(self, higher: Collection[str] = (), lower: Collection[str] = ()) -> Self:
        """The same table, in which higher or lower values of these metrics are better."""
        stated: dict[str, Any] = dict.fromkeys(higher, "higher") | dict.fromkeys(lower, "lower")

        def directed(setting: Setting) -> Setting:
            named = stated.keys() & setting.metrics.keys()
            new = {name: replace(setting.metrics[name], better=stated[name]) for name in named}
            return replace(setting, metrics={**setting.metrics, **new})

        return replace(self, settings=list(map(directed, self.settings)))

    def names(self) -> pd.DataFrame:
        """A row for each setting, with the columns that name it."""
        rows = [(setting.dataset, setting.algorithm, setting.label) for setting in self.settings]
        return pd.DataFrame(rows, columns=columns.SETTING, dtype="str").assign(**self._swept())

    def frame(self) -> pd.DataFrame:
        """The table of `results.csv`. Text that is absent is empty, and a number is NaN."""
        runs: list[list[Any]] = []
        keys: list[list[Any]] = []
        run, key, figures = [np.empty(0, int)], [np.empty(0, int)], [np.empty((0, 4))]
        for rows in self._rows():
            run.append(rows.run + len(runs))
            key.append(rows.key + len(keys))
            figures.append(rows.figures)
            runs += rows.runs
            keys += rows.keys
        of_runs = pd.DataFrame(runs, columns=[*columns.RUN, *self.key_columns, *columns.ABOUT_RUN])
        of_keys = pd.DataFrame(keys, columns=[*columns.KEY, *columns.ABOUT_METRIC])
        parts = [
            of_runs.take(np.concatenate(run)).reset_index(drop=True),
            of_keys.astype({"headline": float}).take(np.concatenate(key)).reset_index(drop=True),
            pd.DataFrame(np.concatenate(figures), columns=columns.FIGURES),
        ]
        return pd.concat(parts, axis=1)[self._header()]

    def write(self, path: Path) -> None:
        """Write `frame()` as CSV, without ever holding all of it in memory."""
        run_split, key_split = len(columns.RUN) + len(self.key_columns), len(columns.KEY)
        with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(csv_line(self._header()) + "\n")
            for rows in self._rows():
                runs = [(csv_line(x[:run_split]), csv_line(x[run_split:])) for x in rows.runs]
                keys = [(csv_line(x[:key_split]), csv_line(x[key_split:])) for x in rows.keys]
                for start in range(0, len(rows.run), _ROWS_AT_ONCE):
                    piece = (x[start : start + _ROWS_AT_ONCE].tolist() for x in rows[2:])
                    for i, j, figures in zip(*piece, strict=True):
                        (run, about_run), (key, about_metric) = runs[i], keys[j]
                        numbers = ",".join(map(repr, figures)).replace("nan", "")
                        file.write(f"{run},{key},{numbers},{about_run},{about_metric}\n")

    def _header(self) -> list[str]:
        names = [*columns.RUN, *self.key_columns, *columns.KEY, *columns.FIGURES]
        return names + columns.DESCRIPTIONS

    def _swept(self) -> dict[str, list[Any]]:
        """Each key's value in each setting: all numbers, or else all text."""
        swept: dict[str, list[Any]] = {}
        for key in self.key_columns:
            values = [setting.params.get(key) for setting in self.settings]
            if all(x is None or is_number(x) for x in values):
                swept[key] = [math.nan if x is None else float(x) for x in values]
            else:
                swept[key] = ["" if x is None else show(x) for x in values]
        return swept

    def _rows(self) -> Iterator[_Rows]:
        """A failed run has a row for each key too, so that choosing a metric does not hide it."""
        swept = self._swept().values()
        for place, setting in enumerate(self.settings):
            keys = setting.keys or [("", "")]
            given = np.ones((len(setting.seeds) + len(setting.failed), len(keys)), bool)
            given[: len(setting.seeds), : len(setting.keys)] = setting.given
            figures = np.full((given.sum(), 4), np.nan)
            for j, name in enumerate(columns.FIGURES):
                figures[: setting.given.sum(), j] = getattr(setting, name)[setting.given]
            runs = _run_cells(setting, [values[place] for values in swept])
            run, key = np.nonzero(given)
            yield _Rows(runs, [_key_cells(setting, key) for key in keys], run, key, figures)


def _run_cells(setting: Setting, swept: list[Any]) -> list[list[Any]]:
    defaults = {key: x for key, x in setting.params.items() if key not in setting.changed}
    name = [setting.dataset, setting.algorithm, setting.label]
    about = [_json(setting.changed) or "{}", _json(defaults), setting.held_out]
    about += [int(setting.same_decisions), setting.looks]

    def cells(run_id: str, seeds: list[int], trials: int, status: str, failure: str) -> list[Any]:
        run = [run_id, *name, *seeds, setting.engine, trials]
        return [*run, *swept, setting.family, status, failure, *about]

    seeds = np.column_stack([setting.seeds, setting.data_seeds]).tolist()
    finished = zip(setting.run_ids, seeds, setting.trials.tolist(), strict=True)
    return [cells(*run, columns.FINISHED, "") for run in finished] + [
        cells(run.run_id, [run.seed, run.data_seed], run.trials, columns.FAILED, run.message)
        for run in setting.failed
    ]


def _key_cells(setting: Setting, key: Key) -> list[Any]:
    info = setting.metrics.get(key[0], UNDECLARED)
    limits = [float(x) if math.isfinite(x) else math.nan for x in (info.low, info.high)]
    place = setting.headline.index(key) + 1 if key in setting.headline else math.nan
    definition = {
        field.name: getattr(info, field.name)
        for field in fields(MetricInfo)
        if field.name not in _IN_OWN_COLUMNS and getattr(info, field.name) != field.default
    }
    return [*key, info.better or "", *limits, place, _json(definition)]


def _json(mapping: Mapping[str, Any]) -> str:
    return json.dumps(mapping, separators=(",", ":")) if mapping else ""


def as_csv_text(text: str) -> str:
    """Text that a spreadsheet would run as a formula, or trim, gets a leading apostrophe."""
    return f"'{text}" if text.startswith(tuple("=+-@\t\r '")) else text


def csv_line(cells: list[Any]) -> str:
    return ",".join(map(_csv_cell, cells))


def _csv_cell(cell: Any) -> str:
    if not isinstance(cell, str):
        return "" if math.isnan(cell) else repr(cell)
    text = as_csv_text(cell)
    return '"' + text.replace('"', '""') + '"' if re.search('[,"\r\n]', text) else text
