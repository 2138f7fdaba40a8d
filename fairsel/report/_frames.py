"""The report's statistics as DataFrames, from the tidy table of results."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from fairsel import _checks as checks
from fairsel._tidy import COUNT_COLUMNS, FIGURE_COLUMNS
from fairsel.report import _variance
from fairsel.report._paired import Comparison, comparisons
from fairsel.report._sample import Sample
from fairsel.report._summary import Summary, summaries

_CASE = ["dataset", "algorithm", "setting"]
_SEEDS = ["seed", "data_seed"]
_KEY = ["metric", "group"]
_NUMBERS = [*COUNT_COLUMNS, *FIGURE_COLUMNS]


def summarize(results: pd.DataFrame) -> pd.DataFrame:
    """Each metric and group over the seeds, within each dataset, algorithm and setting.

    `low` and `high` bound the 95% interval of the mean; for rates it is that of Korn and Graubard
    (Survey Methodology, 1998). `min_seed` and `max_seed` are the seeds a cherry-picker would take.

    >>> runs = pd.DataFrame({"seed": [0, 1, 2], "data_seed": [0, 1, 2], "value": [0.2, 0.6, 0.4]})
    >>> runs = runs.assign(dataset="d", algorithm="a", setting="", trials=100, metric="m", group="")
    >>> summarize(runs.assign(se=0.01, exact=None))[["mean", "sd", "min_seed", "max_seed"]]
       mean   sd  min_seed  max_seed
    0   0.4  0.2         0         1
    """
    rows = [
        (*case.values(), *key, *summary)
        for case, sample in _samples(results)
        for key, summary in zip(sample.keys, summaries(sample), strict=True)
    ]
    table = pd.DataFrame(
        rows, columns=[*_case_columns(results), *_KEY, *Summary._fields], dtype=object
    )
    seeds = [name for name in Summary._fields if name.endswith("_seed")]
    return table.astype(dict.fromkeys(seeds, "Int64")).infer_objects()


def split_variance(results: pd.DataFrame, *, precision: float = 0.01) -> pd.DataFrame:
    """The variance over seeds of each metric and group, and its two parts.

    `instance_var` comes from the data seed, and no number of trials removes it. `noise_var` is
    sampling noise. `verdict` is "instance", "noise" or "unknown", with a 5% chance of a false
    alarm over all of a metric's groups. `seeds_needed` would fix the mean to ± `precision`, and
    `trials_needed` would do so for one run on its own instance.
    """
    checks.positive("precision", precision)
    rows = []
    for case, sample in _samples(results):
        found = _variance.splits(sample)
        for columns in _by_metric(sample).values():
            judged = _variance.each_verdict(found[j] for j in columns)
            for j, verdict in zip(columns, judged, strict=True):
                enough = _variance.needed(found[j], sample.trials.mean(), precision)
                rows.append((*case.values(), *sample.keys[j], *found[j], verdict, *enough))
    names = ["observed_var", "instance_var", "noise_var", "basis", "p_value", "verdict"]
    names += ["seeds_needed", "trials_needed"]
    return pd.DataFrame(rows, columns=[*_case_columns(results), *_KEY, *names])


def verdicts(results: pd.DataFrame, *, together: bool = False) -> pd.DataFrame:
    """ "instance", "noise" or "unknown" for each algorithm and metric, over all its groups.

    With `together`, one verdict covers all the metrics in `results`. Either way, a verdict has at
    most a 5% chance of saying "instance" falsely.
    """
    checks.flag("together", together)
    rows = []
    for case, sample in _samples(results):
        found, metrics = _variance.splits(sample), _by_metric(sample)
        if together:
            metrics = {", ".join(metrics): list(range(len(found)))}
        for metric, columns in metrics.items():
            rows.append((*case.values(), metric, _variance.verdict(found[j] for j in columns)))
    return pd.DataFrame(rows, columns=[*_case_columns(results), "metric", "verdict"])


def compare(results: pd.DataFrame, first: str, second: str) -> pd.DataFrame:
    """Two algorithms, paired by seed: the difference and the ratio of their means.

    The 95% intervals follow Zou and Donner (Statistics in Medicine, 2008). `flips` counts the
    seeds that put the two in the opposite order to their means. Each setting of `first` meets the
    same setting of `second`, or if there is none, all that differ only in `algorithm.*` keys.
    """
    samples = list(_samples(results))
    algorithms = dict.fromkeys(case["algorithm"] for case, _ in samples)
    if checks.one_of("algorithm", first, algorithms) == checks.one_of(
        "algorithm", second, algorithms
    ):
        raise checks.InputError(f"Name two different algorithms, not {first} twice.")
    rivals: dict[tuple[str, ...], dict[str, Sample]] = {}
    for case, sample in samples:
        if case["algorithm"] == second:
            rivals.setdefault(_scene(case), {})[case["setting"]] = sample
    rows = []
    for case, sample in samples:
        met = rivals.get(_scene(case), {}) if case["algorithm"] == first else {}
        for setting in [case["setting"]] if case["setting"] in met else met:
            about = (case["dataset"], first, case["setting"], second, setting)
            rows += [(*about, *key, *x) for key, x in comparisons(sample, met[setting]).items()]
    if not rows:
        raise checks.InputError(f"{first} and {second} share no dataset, setting and seed.")
    names = ["dataset", "first", "first_setting", "second", "second_setting"]
    return pd.DataFrame(rows, columns=[*names, *_KEY, *Comparison._fields])


def _scene(case: dict[str, Any]) -> tuple[str, ...]:
    """The dataset, and the parts of the setting's label that are not the algorithm's own."""
    parts = re.split(r" (?=(?:dataset\.\w+|algorithm\.\w+|trials|engine)=)", case["setting"])
    return (case["dataset"], *sorted(x for x in parts if x and not x.startswith("algorithm.")))


def _by_metric(sample: Sample) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for j, (metric, _) in enumerate(sample.keys):
        columns.setdefault(metric, []).append(j)
    return columns


def _case_columns(results: pd.DataFrame) -> list[str]:
    return [*_CASE, *(x for x in results if str(x).startswith(("dataset.", "algorithm.")))]


def checked(results: Any, name: str = "results") -> pd.DataFrame:
    """The table with absent text as "", and with a run that it holds twice held once."""
    if not isinstance(results, pd.DataFrame):
        raise checks.InputError(
            f"{name} must be the DataFrame that read_results gives, not a {type(results).__name__}."
        )
    if missing := [x for x in (*_CASE, *_KEY, *_NUMBERS) if x not in results]:
        raise checks.InputError(f"{name} lacks the columns {checks.listed(missing)}.")
    table = results.assign(**{x: results[x].astype(str).fillna("") for x in (*_CASE, *_KEY)})
    for column in _NUMBERS:
        numbers = pd.to_numeric(table[column], errors="coerce")
        allowed = table[column].isna() & (column in FIGURE_COLUMNS)
        if len(bad := table[column][numbers.isna() & ~allowed]):
            raise checks.InputError(f"{name}: {column} must be a number, not {bad.tolist()[0]!r}.")
        table[column] = numbers
    identity = [*_CASE, *_SEEDS, *_KEY]
    table = table.drop_duplicates([*identity, "value"])
    if len(twice := table[table.duplicated(identity)]):
        row = twice.iloc[0]
        raise checks.InputError(
            f"{name} has two values of {row.metric} for {row.algorithm} on {row.dataset} with seed "
            f"{row.seed}. Give runs that differ in anything else a `setting` of their own."
        )
    return table


def _samples(results: pd.DataFrame) -> Iterator[tuple[dict[str, Any], Sample]]:
    table = checked(results)
    run, key = (table.groupby(x, sort=False).ngroup().to_numpy() for x in (_SEEDS, _KEY))
    keys = list(table[_KEY].drop_duplicates().itertuples(index=False, name=None))
    figures = table[FIGURE_COLUMNS].to_numpy(float, na_value=np.nan)
    about = table[COUNT_COLUMNS].to_numpy(np.int64)
    cases = table.drop_duplicates(_CASE)[_case_columns(table)].to_dict("records")
    by_case = table.groupby(_CASE, sort=False).indices
    for case in cases:
        rows = by_case[tuple(case[name] for name in _CASE)]
        _, first_rows, i = np.unique(run[rows], return_index=True, return_inverse=True)
        j, used = pd.factorize(key[rows])
        cells = np.full((len(first_rows), len(used), 3), np.nan)
        cells[i, j] = figures[rows]
        yield case, Sample.of([keys[k] for k in used], about[rows[first_rows]], cells)
