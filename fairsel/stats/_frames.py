"""The statistics as DataFrames, from the tidy table of results.

`fairsel.report` offers these functions to users, and describes their columns.
"""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from fairsel.core import _checks as checks
from fairsel.core._records import grouped, show
from fairsel.results._columns import KEY, SETTING
from fairsel.results._setting import Setting
from fairsel.results._table import ResultsTable
from fairsel.stats._evidence import Evidence, evidence, with_holm
from fairsel.stats._means import Summary, summaries
from fairsel.stats._needed import needed
from fairsel.stats._paired import Comparison, comparisons
from fairsel.stats._sample import Sample
from fairsel.stats._variance import splits
from fairsel.stats._verdict import judge, strongest


def summarize(results: ResultsTable) -> pd.DataFrame:
    rows = [
        (*case.values(), *key, *summary)
        for case, sample in samples(results)
        for key, summary in sample.by_key(summaries(sample)).items()
    ]
    columns = [*_case_columns(results), *KEY, *Summary._fields]
    table = pd.DataFrame(rows, columns=columns, dtype=object)
    seeds = [name for name in Summary._fields if name.endswith("_seed")]
    return table.astype(dict.fromkeys(seeds, "Int64")).infer_objects()


def split_variance(results: ResultsTable, precision: float) -> pd.DataFrame:
    checks.positive("precision", precision)
    rows = []
    for case, sample in samples(results):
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


def verdicts(results: ResultsTable, together: bool) -> pd.DataFrame:
    checks.flag("together", together)
    rows = []
    for case, sample in samples(results):
        metrics = grouped(sample.keys, lambda key: key[0])
        joint = sample.keys if together else sample.headline_keys
        judged = judge(sample.by_key(splits(sample)), joint)
        if together:
            metrics = {", ".join(metrics): sample.keys}
        for metric, keys in metrics.items():
            rows.append((*case.values(), metric, strongest(judged[key] for key in keys)))
    return pd.DataFrame(rows, columns=[*_case_columns(results), "metric", "verdict"])


def compare(results: ResultsTable, first: str, second: str) -> pd.DataFrame:
    for name in (first, second):
        if not isinstance(name, str):
            raise checks.InputError(f"Name each algorithm by text, not a {type(name).__name__}.")
    found = [setting for setting in results.settings if setting.value.size]
    algorithms = dict.fromkeys(setting.algorithm for setting in found)
    for name in (first, second):
        checks.one_of("algorithm", name, algorithms)
    if first == second:
        raise checks.InputError(f"Name two different algorithms, not {first} twice.")
    rivals: dict[tuple[str, ...], dict[str, Sample]] = {}
    for setting in found:
        if setting.algorithm == second:
            rivals.setdefault(_scene(setting), {})[setting.label] = Sample.of(setting)
    rows: list[tuple[Any, ...]] = []
    weighed: list[Evidence] = []
    for setting in found:
        sample = Sample.of(setting)
        met = rivals.get(_scene(setting), {}) if setting.algorithm == first else {}
        for label in [setting.label] if setting.label in met else list(met):
            about = (setting.dataset, first, setting.label, second, label)
            rows += [(*about, *key, *x) for key, x in comparisons(sample, met[label]).items()]
            weighed += evidence(sample, met[label], setting.held_out).values()
    if not rows:
        raise checks.InputError(f"{first} and {second} share no dataset, setting and seed.")
    names = ["dataset", "first", "first_setting", "second", "second_setting"]
    rows = [(*row, *x) for row, x in zip(rows, with_holm(weighed), strict=True)]
    return pd.DataFrame(rows, columns=[*names, *KEY, *Comparison._fields, *Evidence._fields])


def _scene(setting: Setting) -> tuple[str, ...]:
    """The dataset, and the changed keys that are not the algorithm's own."""
    shared = (f"{key}={show(x)}" for key, x in setting.conditions.items())
    return (setting.dataset, *sorted(shared))


def _case_columns(results: ResultsTable) -> list[str]:
    return [*SETTING, *results.key_columns]


def samples(results: ResultsTable) -> Iterator[tuple[dict[str, Any], Sample]]:
    """The cells that name each setting with a finished run, and its runs."""
    for case, setting in zip(results.names().to_dict("records"), results.settings, strict=True):
        if setting.value.size:
            yield case, Sample.of(setting)
