"""What the notebook calls of the selection families share: arrays in, DataFrames out."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import (
    MAX_RUNS,
    MAX_SEED,
    Experiment,
    InputError,
    Metric,
    one_thread,
    run_whole,
    warn,
    whole,
)
from fairsel.selection._candidates import Candidates
from fairsel.tables import Table, id_warning, is_named_as_id


def candidates_of(
    value: Any, group: Any, data: Any, edges: Any, lower_is_better: bool, **further: Any
) -> Candidates:
    """From arrays, or from the names of columns of `data`, read as a file's are.

    `further` may give a `score` and a `prediction` in the same way as `value`.
    """
    numbers = {"value": value} | {name: x for name, x in further.items() if x is not None}
    if data is None:
        arrays = {name: _flat_series(x) for name, x in (numbers | {"group": group}).items()}
        lengths = {None if array is None else len(array) for array in arrays.values()}
        if None in lengths or len(lengths) > 1:
            count = "two flat arrays" if len(arrays) == 2 else "flat arrays"
            raise InputError(
                f"{', '.join(numbers)} and group must be {count} of one length, "
                "or name columns of data=."
            )
        data, numbers, group = pd.DataFrame(arrays), {name: name for name in numbers}, "group"
    elif not isinstance(data, pd.DataFrame):
        raise InputError(f"data must be a pandas DataFrame, not {type(data).__name__}.")
    table = Table(data, source="the data")
    for name, column in numbers.items():
        if isinstance(column, Iterable) and not isinstance(column, str | tuple):
            raise InputError(f"With data=, {name} must name one of its columns.")
    *columns, groups = table.complete(
        *map(table.numbers, numbers.values()), table.groups(group, edges)
    )
    found = dict(zip(numbers, columns, strict=True))
    if is_named_as_id(found["value"]):
        table.note(id_warning(found["value"]))
    warn(table.notes)
    return Candidates.of(groups=groups, lower_is_better=lower_is_better, **found)


def _flat_series(array: Any) -> pd.Series | None:
    """None unless `array` is a flat array."""
    try:
        return pd.Series(array).reset_index(drop=True) if np.ndim(array) == 1 else None
    except (TypeError, ValueError, OverflowError, NotImplementedError):
        return None


def simulate_seeds(
    experiment: Experiment, seed: int | Iterable[int], data_seed: Any
) -> pd.DataFrame:
    """One row for each seed, metric and group. `data_seed=None` follows the seed."""
    given = islice(seed, MAX_RUNS + 1) if isinstance(seed, Iterable) else [seed]
    seeds = [checked_seed("seed", each) for each in given]
    whole("The number of seeds", len(seeds), 1, MAX_RUNS)
    fixed = None if data_seed is None else checked_seed("data_seed", data_seed)
    with one_thread():
        warn(experiment.remarks())
    rows = []
    for each in seeds:
        outcome = run_whole(experiment, each, each if fixed is None else fixed)
        rows += [(each, *metric) for metric in outcome.metrics]
    return pd.DataFrame(rows, columns=["seed", *Metric._fields]).drop(columns="total")


def exact_frame(experiment: Experiment, data_seed: Any) -> pd.DataFrame:
    """The exact value of each metric."""
    with one_thread():
        warn(experiment.remarks())
        simulation = experiment.prepare(checked_seed("data_seed", data_seed))
        metrics = simulation.measure(simulation.exact).metrics
    return pd.DataFrame(metrics, columns=Metric._fields)[["metric", "group", "exact"]]


def no_exact_law(rule: object, when: str = "") -> InputError:
    return InputError(f"No exact law is known for {type(rule).__name__}{when}. Use simulate.")


def checked_seed(name: str, seed: Any) -> int:
    return whole(name, seed, 0, MAX_SEED)
