"""The results table of the runs that a sweep made, or that a store holds."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from fairsel.core import Curve, Record, Results, declared, grouped, show
from fairsel.results._setting import FailedRun, Key, Setting, declared_by, matrices
from fairsel.results._table import ResultsTable

_LONGEST_FAILURE = 400  # characters, since each of a failed run's rows repeats its message


def by_setting(records: Sequence[Record]) -> dict[tuple[str, str, str], list[Record]]:
    return grouped(records, lambda record: (record.dataset, record.algorithm, record.setting))


def table_of(source: Results | ResultsTable) -> ResultsTable:
    if isinstance(source, Results):
        table = table_of_runs(source.records, source.failed, source.looks)
        return table.with_directions(source.question.higher, source.question.lower)
    return source


def table_of_runs(
    records: Sequence[Record], failed: Sequence[Record] = (), looks: int = 1
) -> ResultsTable:
    """The settings keep their order. Those in which every run failed come last."""
    finished, missing = by_setting(records), by_setting(failed)
    firsts = {name: runs[0] for name, runs in (finished | missing).items()}
    swept = _swept_keys(list(firsts.values()))
    settings = []
    usual_keys: dict[tuple[str, str], list[Key]] = {}
    for name, first in firsts.items():
        runs = finished.get(name, [])
        keys = list(dict.fromkeys(metric[:2] for run in runs for metric in run.metrics))
        if runs:
            usual_keys.setdefault((first.family, first.dataset), keys)
            usual_keys.setdefault((first.family, ""), keys)
        else:  # it lacks what its rivals have
            keys = usual_keys.get((first.family, first.dataset), [])
            keys = keys or usual_keys.get((first.family, ""), [])
        settings.append(_setting(runs, missing.get(name, []), keys, swept, looks))
    return ResultsTable(settings, swept)


def _swept_keys(records: Sequence[Record]) -> list[str]:
    """The `dataset.*` and `algorithm.*` keys that were set, and to more than one value."""
    changed = dict.fromkeys(key for record in records for key in record.changed)
    return [
        key
        for key in changed
        if len({show(record.params[key]) for record in records if key in record.params}) > 1
    ]


def _setting(
    runs: list[Record], failed: list[Record], keys: list[Key], swept: list[str], looks: int
) -> Setting:
    first = (runs or failed)[0]
    column = {key: j for j, key in enumerate(keys)}
    rows = np.repeat(np.arange(len(runs)), [len(run.metrics) for run in runs])
    places = np.fromiter((column[m[:2]] for run in runs for m in run.metrics), int)
    cells = np.fromiter(chain.from_iterable(m[2:] for run in runs for m in run.metrics), float)
    return Setting(
        dataset=first.dataset,
        algorithm=first.algorithm,
        label=first.setting,
        engine=first.engine,
        changed=first.changed,
        params={key: x for key, x in first.params.items() if key in swept} | first.changed,
        family=first.family,
        **declared_by(declared(first.family), column, first.params),
        looks=looks,
        keys=keys,
        run_ids=[run.run_id for run in runs],
        seeds=np.array([run.seed for run in runs], np.int64),
        data_seeds=np.array([run.data_seed for run in runs], np.int64),
        trials=np.array([run.trials for run in runs], np.int64),
        **matrices((len(runs), len(keys)), rows, places, cells),
        failed=[
            FailedRun(r.seed, r.data_seed, r.failure[:_LONGEST_FAILURE], r.trials, r.run_id)
            for r in failed
        ],
        curves=_curves(runs, keys),
    )


def _curves(runs: list[Record], keys: list[Key]) -> dict[Key, list[Curve | None]]:
    if not any(run.curves for run in runs):
        return {}
    by_run = [{(c.metric, c.group): c for c in run.curves if len(c.steps) > 1} for run in runs]
    present = set().union(*by_run)
    return {key: [curves.get(key) for curves in by_run] for key in keys if key in present}
