"""The statistics as DataFrames, from the tidy table of results.

`fairsel.report` offers these functions to users, and describes their columns.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._family import Family
from fairsel.core._records import grouped
from fairsel.results._external import standard_name
from fairsel.results._results_table import CASE, KEY, SEEDS, checked, has_own_metrics
from fairsel.results._settings import TEST_SIZE, changed_keys, held_out_part
from fairsel.results._tidy import COUNT_COLUMNS, is_swept
from fairsel.stats._evidence import Evidence, evidence, with_holm
from fairsel.stats._means import Summary, summaries
from fairsel.stats._needed import needed
from fairsel.stats._paired import Comparison, comparisons
from fairsel.stats._sample import AUDIT, FIGURES, NO_FAMILY, Sample
from fairsel.stats._variance import splits
from fairsel.stats._verdict import judge, strongest

# Given the names of some metrics, returns the family that declares their ranges.
FindFamily = Callable[[Collection[str]], Family]
Setting = dict[str, Any]  # the dataset, algorithm, setting and swept keys, by column


def summarize(results: pd.DataFrame, family_of: FindFamily) -> pd.DataFrame:
    rows = [
        (*case.values(), *key, *summary)
        for case, sample in samples(results, family_of)
        for key, summary in sample.by_key(summaries(sample)).items()
    ]
    columns = [*_case_columns(results), *KEY, *Summary._fields]
    table = pd.DataFrame(rows, columns=columns, dtype=object)
    seeds = [name for name in Summary._fields if name.endswith("_seed")]
    return table.astype(dict.fromkeys(seeds, "Int64")).infer_objects()


def split_variance(results: pd.DataFrame, family_of: FindFamily, precision: float) -> pd.DataFrame:
    checks.positive("precision", precision)
    rows = []
    for case, sample in samples(results, family_of):
        found = sample.by_key(splits(sample))
        judged = judge(found, sample.headline_keys)
        for keys in grouped(sample.keys, lambda key: key[0]).values():
            for key in keys:
                split = found[key]
                parts = (split.observed, split.instance, split.noise, split.basis, split.p_value)
                enough = needed(sample, sample.column[key], split, precision)
                rows.append((*case.values(), *key, *parts, judged[key], *enough))
    names = ["observed_var", "instance_var", "noise_var", "basis", "p_value", "verdict"]
    names += ["seeds_needed", "trials_needed"]
    return pd.DataFrame(rows, columns=[*_case_columns(results), *KEY, *names])


def verdicts(results: pd.DataFrame, family_of: FindFamily, together: bool) -> pd.DataFrame:
    checks.flag("together", together)
    rows = []
    for case, sample in samples(results, family_of):
        metrics = grouped(sample.keys, lambda key: key[0])
        joint = sample.keys if together else sample.headline_keys
        judged = judge(sample.by_key(splits(sample)), joint)
        if together:
            metrics = {", ".join(metrics): sample.keys}
        for metric, keys in metrics.items():
            rows.append((*case.values(), metric, strongest(judged[key] for key in keys)))
    return pd.DataFrame(rows, columns=[*_case_columns(results), "metric", "verdict"])


def compare(results: pd.DataFrame, family_of: FindFamily, first: str, second: str) -> pd.DataFrame:
    for name in (first, second):
        if not isinstance(name, str):
            raise checks.InputError(f"Name each algorithm by text, not a {type(name).__name__}.")
    found = list(samples(results, family_of))
    algorithms = dict.fromkeys(case["algorithm"] for case, _ in found)
    for name in (first, second):
        checks.one_of("algorithm", name, algorithms)
    if first == second:
        raise checks.InputError(f"Name two different algorithms, not {first} twice.")
    rivals: dict[tuple[str, ...], dict[str, Sample]] = {}
    for case, sample in found:
        if case["algorithm"] == second:
            rivals.setdefault(_scene(case), {})[case["setting"]] = sample
    rows: list[tuple[Any, ...]] = []
    weighed: list[Evidence] = []
    for case, sample in found:
        keys = changed_keys(case["setting"])
        keys.setdefault(TEST_SIZE, case.get(TEST_SIZE))
        test_size = held_out_part(keys, sample.family.reuses_rows)
        met = rivals.get(_scene(case), {}) if case["algorithm"] == first else {}
        settings = [case["setting"]] if case["setting"] in met else list(met)
        for setting in settings:
            about = (case["dataset"], first, case["setting"], second, setting)
            rows += [(*about, *key, *x) for key, x in comparisons(sample, met[setting]).items()]
            weighed += evidence(sample, met[setting], test_size).values()
    if not rows:
        raise checks.InputError(f"{first} and {second} share no dataset, setting and seed.")
    names = ["dataset", "first", "first_setting", "second", "second_setting"]
    rows = [(*row, *x) for row, x in zip(rows, with_holm(weighed), strict=True)]
    return pd.DataFrame(rows, columns=[*names, *KEY, *Comparison._fields, *Evidence._fields])


def _scene(case: Setting) -> tuple[str, ...]:
    """The dataset, and the parts of the setting's label that are not the algorithm's own."""
    keys = changed_keys(case["setting"])
    shared = (f"{key}={x}" for key, x in keys.items() if not key.startswith("algorithm."))
    return (case["dataset"], *sorted(shared))


def _case_columns(results: pd.DataFrame) -> list[str]:
    return [*CASE, *filter(is_swept, map(standard_name, results))]


def samples(results: pd.DataFrame, family_of: FindFamily) -> Iterator[tuple[Setting, Sample]]:
    """Each dataset, algorithm and setting in the table, with its runs."""
    table = checked(results)
    run, key = (table.groupby(x, sort=False).ngroup().to_numpy() for x in (SEEDS, KEY))
    keys = list(table[KEY].drop_duplicates().itertuples(index=False, name=None))
    figures = table[list(FIGURES)].to_numpy(float)
    counts = table[COUNT_COLUMNS].to_numpy(np.int64)
    audited = table.reindex(columns=["engine"])["engine"].isin([AUDIT]).to_numpy()
    is_own = has_own_metrics(table).to_numpy()
    cases = table.drop_duplicates(CASE)[_case_columns(table)].to_dict("records")
    by_case = table.groupby(CASE, sort=False).indices
    for case in cases:
        rows = by_case[tuple(case[name] for name in CASE)]
        _, first_rows, i = np.unique(run[rows], return_index=True, return_inverse=True)
        j, used = pd.factorize(key[rows])
        cells = np.full((len(first_rows), len(used), len(FIGURES)), np.nan)
        cells[i, j] = figures[rows]
        own_keys = [keys[k] for k in used]
        metrics = {metric for metric, _ in own_keys}
        family = NO_FAMILY if is_own[rows].all() else family_of(metrics)
        runs = counts[rows[first_rows]]
        yield case, Sample.of(own_keys, runs, cells, family, audited[rows].all())
