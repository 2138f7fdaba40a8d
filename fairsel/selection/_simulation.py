"""What the experiments of the selection families share, and an early estimate of a run's time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from operator import add
from time import process_time
from typing import Any

import numpy as np

from fairsel.core import InputError, Outcome, PrintOnly, one_of, stream

_SLOW = 10.0  # seconds for one run, from which the user is told
_PROBE = 0.1  # seconds


def choose_engine(rule: object, asked: str, *, fast: bool, records: bool = False) -> str:
    """The engine that was asked for or, for `auto`, the quickest that can run the rule."""
    can_run = {"fast": fast, "records": records, "stream": True}
    valid = [engine for engine, possible in can_run.items() if possible]
    if one_of("engine", asked, ["auto", *can_run]) == "auto":
        return valid[0]
    if asked not in valid:
        raise InputError(
            f"{type(rule).__name__} cannot run on engine={asked}, only on {' or '.join(valid)}. "
            "`fast` is for the built-in rules, and `records` needs a secretary rule with "
            "`records_only = True`, one seat and no predictions."
        )
    return asked


class Simulation(ABC):
    """One rule on one instance, with all that the shards of a run can share."""

    @abstractmethod
    def tally(self, trials: int, rng: np.random.Generator) -> Any:
        """A named tuple of sums over that many trials."""

    @property
    @abstractmethod
    def exact(self) -> Any:
        """The exact law, as the tally of one trial. It is NaN where the law is unknown."""

    @abstractmethod
    def measure(self, tally: Any) -> Outcome: ...


def add_tallies(first: Any, second: Any) -> Any:
    return type(first)(*map(add, first, second))


class SelectionExperiment(ABC):
    """Sets up a simulation for each data seed, or one for all. See `fairsel.Experiment`."""

    _fixed: bool  # whether every data seed gives the same instance

    def prepare(self, data_seed: int) -> Any:
        return self._only_simulation if self._fixed else self._simulation(data_seed)

    def run_shard(self, simulation: Simulation, trials: int, rng: np.random.Generator) -> Any:
        return simulation.tally(trials, rng)

    @staticmethod
    def merge(first: Any, second: Any) -> Any:
        return add_tallies(first, second)

    def measure(self, simulation: Simulation, tally: Any) -> Outcome:
        outcome = simulation.measure(tally)
        shared = {"fixed": self._fixed, "thresholds": self._threshold_rows(simulation)}
        return replace(outcome, details=outcome.details | shared)

    @cached_property
    def _only_simulation(self) -> Simulation:
        return self._simulation(0)

    @abstractmethod
    def _simulation(self, data_seed: int) -> Simulation: ...

    @abstractmethod
    def _threshold_rows(self, simulation: Any) -> list[dict[str, Any]]: ...


def seconds_per_trial(run: Callable[[int], object]) -> float:
    """Times `run(trials)` on ever more trials, for about a tenth of a second in all."""
    start, done = process_time(), 0
    while not done or process_time() - start < _PROBE:
        run(done + 1)
        done += done + 1
    return (process_time() - start) / done


def slow_run_remarks(
    experiment: Any, sample: Simulation, size: int, advice: str, scale: float = 1.0
) -> list[str]:
    """A remark if a run on `size` candidates is slow. Its trials take `scale` times `sample`'s."""
    try:
        _ = sample.exact  # with the rule's plan, it is made once for a run, so it is not timed
        run = partial(sample.tally, rng=stream("pace"))
        seconds = seconds_per_trial(run) * scale * experiment.trials
    except Exception:  # a rule's fault shows when the runs start, where `on_error` applies
        return []
    if seconds < _SLOW:
        return []
    work = f"{experiment.trials:,} trials of {size:,} candidates, engine={experiment.engine}"
    needs = f"{type(experiment.rule).__name__} needs about {_duration(seconds)} of one core"
    return [PrintOnly(f"{needs} for each run ({work}). {advice}")]


def _duration(seconds: float) -> str:
    """A time in round words.

    >>> _duration(45), _duration(200), _duration(1e6)
    ('45 seconds', '3 minutes', '12 days')
    """
    for unit, length in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} seconds"
