"""The contract of a family, checked on a few runs in this process."""

import pickle
from functools import reduce
from typing import Any

import cloudpickle

from fairsel.core import (
    MAX_TRIALS,
    Experiment,
    Family,
    InputError,
    Outcome,
    Record,
    Results,
    family_named,
    listed,
    named_by,
    one_thread,
    run_shard,
    run_whole,
    shard_count,
    whole,
)
from fairsel.report import Finding, Runs, Section

_SEEDS = 3


def check_family(
    family: str, data: Any, algorithm: Any, *, trials: int | None = None, **options: Any
) -> None:
    """Check that a family keeps the contract of `Family` and `Experiment`.

    Parameters
    ----------
    family : str
        As a dataset's `_family_` names it, such as "bandits.FAMILY".
    data
        What one of its loaders returns.
    algorithm
        One of its algorithms, ready built.
    trials : int, optional
        Of each run. Give enough for several shards.
    **options
        Further keys for the experiment.

    Raises
    ------
    InputError
        If the family breaks the contract. The message says how.

    Examples
    --------
    >>> from fairsel.prophet import SC, datasets
    >>> check_family("prophet", datasets.uniform(None, n=5), SC(), trials=100)
    """
    declared = family_named(family)

    def build(data: Any) -> Experiment:
        return declared.experiment(data, algorithm, engine="auto", trials=trials, **options)

    experiment = build(data)
    whole("The experiment's trials", experiment.trials, 1, MAX_TRIALS)
    whole("The experiment's shard_size", experiment.shard_size, 1, MAX_TRIALS)
    if not isinstance(experiment.remarks(), list):
        raise InputError("remarks must return a list of lines.")
    outcomes = [run_whole(experiment, seed, seed) for seed in range(_SEEDS)]
    if repr(_run_backwards(build(_sent(data)), _SEEDS - 1).metrics) != repr(outcomes[-1].metrics):
        raise InputError(
            "A run gave other values when it ran alone, with its shards in another order. Draw "
            "the instance from data_seed and the trials from rng, and keep no state between calls."
        )
    for outcome in outcomes:
        _check_metrics(declared, outcome)
    runs = Runs(Results([_stored(family, experiment, *run) for run in enumerate(outcomes)]))
    _check_report(declared, runs)
    if not declared.needs_details:
        try:
            _check_report(declared, Runs(runs.table))
        except LookupError as error:
            raise InputError(
                f"A section fails on results.csv alone ({error!r}). Set needs_details=True."
            ) from error


def _sent(value: Any) -> Any:
    """As another process would get it."""
    return pickle.loads(cloudpickle.dumps(value))


def _run_backwards(experiment: Experiment, seed: int) -> Outcome:
    key, last_first = (seed, seed, "", ""), reversed(range(shard_count(experiment)))
    with one_thread():
        instance = experiment.prepare(seed)
        tallies = [_sent(run_shard(experiment, instance, key, index)) for index in last_first]
        return experiment.measure(instance, reduce(experiment.merge, reversed(tallies)))


def _check_metrics(family: Family, outcome: Outcome) -> None:
    if len({(m.metric, m.group) for m in outcome.metrics}) < len(outcome.metrics):
        raise InputError("A run gave one metric twice for the same group.")
    if not family.metrics:  # its algorithms name their own
        return
    names = {*family.headline, *(m.metric for m in outcome.metrics)}
    if undeclared := sorted(names - set(family.metrics)):
        raise InputError(f"Family.metrics does not declare {listed(undeclared)}.")
    for metric in outcome.metrics:
        info = family.metrics[metric.metric]
        if metric.value < info.low or metric.value > info.high:
            raise InputError(
                f"{metric.metric} is {metric.value:g}, outside its range of {info.low:g} to "
                f"{info.high:g}."
            )


def _stored(family: str, experiment: Experiment, seed: int, outcome: Outcome) -> Record:
    """The run as a store would give it back."""
    about = (family, "data", "algorithm", seed, seed, experiment.engine, experiment.trials)
    record = Record(*about, {}, {}, outcome.metrics, outcome.details, {})
    try:
        return Record.loads(record.dumps())
    except TypeError as error:
        raise InputError(f"A run's metrics and details must be plain JSON: {error}.") from error


def _check_report(family: Family, runs: Runs) -> None:
    kinds: dict[str, type] = dict.fromkeys(family.opening_sections + family.sections, Section)
    for path, kind in (kinds | dict.fromkeys(family.answers, Finding)).items():
        if not all(isinstance(made, kind) for made in named_by(path)(runs)):
            raise InputError(f"{path} must yield only {kind.__name__}s.")
