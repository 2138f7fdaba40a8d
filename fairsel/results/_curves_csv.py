"""`curves.csv`: a row for each run, metric and step."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import Curve, InputError, warn
from fairsel.results._columns import KEY, SEEDS, SETTING, STEP
from fairsel.results._from_frame import table_of_frame
from fairsel.results._setting import Setting
from fairsel.results._table import ResultsTable, csv_line

_RUN = ["run_id", *SETTING, *SEEDS]  # the swept keys follow
_POINT = [STEP, "value"]


def curves_frame(table: ResultsTable) -> pd.DataFrame:
    """The table of `curves.csv`. Its text is categorical, since it may have millions of rows."""
    found = list(_curves(table))
    names = pd.DataFrame([cells for cells, _ in found], columns=[*_RUN, *table.key_columns, *KEY])
    names = names.astype(dict.fromkeys(names.select_dtypes(exclude="number"), "category"))
    rows = np.repeat(np.arange(len(found)), [len(curve.steps) for _, curve in found])
    steps = np.concatenate([[], *(curve.steps for _, curve in found)])
    values = np.concatenate([[], *(curve.values for _, curve in found)])
    return names.take(rows).reset_index(drop=True).assign(step=steps, value=values)


def write_curves(table: ResultsTable, path: Path) -> None:
    """Write `curves.csv` one curve at a time, at full precision."""
    steps, written_steps = None, []
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.write(csv_line([*_RUN, *table.key_columns, *KEY, *_POINT]) + "\n")
        for cells, curve in _curves(table):
            if curve.steps is not steps:
                steps = curve.steps
                written_steps = [repr(x).removesuffix(".0") for x in steps.tolist()]
            name, points = csv_line(cells), zip(written_steps, curve.values.tolist(), strict=True)
            file.write("".join([f"{name},{x},{repr(y) if y == y else ''}\n" for x, y in points]))


def _curves(table: ResultsTable) -> Iterator[tuple[list[Any], Curve]]:
    """Each curve, after the cells that name it."""
    for setting, names in zip(table.settings, table.names().to_numpy().tolist(), strict=True):
        for i, seeds in enumerate(np.column_stack([setting.seeds, setting.data_seeds]).tolist()):
            run = [setting.run_ids[i], *names[: len(SETTING)], *seeds, *names[len(SETTING) :]]
            for key, curves in setting.curves.items():
                if curve := curves[i]:
                    yield [*run, *key], curve


def is_curves_file(path: Path) -> bool:
    """Whether it begins as `write_curves` wrote it."""
    header = _header(path)
    return header.startswith(",".join(_RUN)) and header.endswith(",".join(KEY + _POINT))


def _header(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.readline(100_000).strip()
    except OSError:
        return ""


def read_curves(path: Path) -> ResultsTable:
    """Undoes `write_curves`, in a small part of the time and memory that any other file takes."""
    import pyarrow as pa
    from pyarrow import csv as arrow_csv

    types = dict.fromkeys(["run_id", *SETTING, *KEY], pa.dictionary(pa.int32(), pa.string()))
    types |= dict.fromkeys(SEEDS, pa.int64()) | dict.fromkeys(_POINT, pa.float64())
    try:
        frame = arrow_csv.read_csv(
            path,
            read_options=arrow_csv.ReadOptions(use_threads=False),  # threads take more memory
            parse_options=arrow_csv.ParseOptions(newlines_in_values=True),
            convert_options=arrow_csv.ConvertOptions(column_types=types, auto_dict_encode=True),
        ).to_pandas()
    except pa.ArrowException as error:
        raise InputError(f"{path} is damaged: {str(error).splitlines()[0]}") from None
    for name in frame.select_dtypes("category"):
        frame[name] = frame[name].map(lambda text: str(text).removeprefix("'"))
    return table_of_frame(frame, str(path))


def with_written_curves(table: ResultsTable, path: Path) -> ResultsTable:
    """The table of the file at `path`, with the curves of its runs that a sweep wrote beside it."""
    if not any(any(setting.run_ids) for setting in table.settings) and path.name != "results.csv":
        return table
    found: dict[tuple[Any, ...], dict[Any, Curve]] = {}
    # The file is numbered if its name was taken.
    for file in [path.with_name("curves.csv"), *sorted(path.parent.glob("curves-[0-9]*.csv"))]:
        if is_curves_file(file):
            for setting in read_curves(file).settings:
                for i, run in enumerate(_runs(setting)):
                    found[run] = {key: x for key, xs in setting.curves.items() if (x := xs[i])}
        elif "run_id" in _header(file):
            warn([f"Left out {file}, whose columns or separator are not as a sweep writes them."])

    def with_curves(setting: Setting) -> Setting:
        by_run = [found.get(run, {}) for run in _runs(setting)]
        keys = [key for key in setting.keys if any(key in curves for curves in by_run)]
        return replace(setting, curves={key: [x.get(key) for x in by_run] for key in keys})

    if not found or any(setting.curves for setting in table.settings):
        return table
    return replace(table, settings=list(map(with_curves, table.settings)))


def _runs(setting: Setting) -> list[tuple[Any, ...]]:
    runs = zip(setting.run_ids, setting.seeds.tolist(), setting.data_seeds.tolist(), strict=True)
    return [(setting.dataset, setting.algorithm, setting.label, *run) for run in runs]
