"""What the experiments of the selection families share."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from operator import add
from typing import Any

import numpy as np

from fairsel.core import _checks as checks
from fairsel.core._metric import Outcome


def choose_engine(rule: object, asked: str, *, fast: bool, records: bool = False) -> str:
    """The engine that was asked for or, for `auto`, the quickest that can run the rule."""
    can_run = {"fast": fast, "records": records, "stream": True}
    valid = [engine for engine, possible in can_run.items() if possible]
    if checks.one_of("engine", asked, ["auto", *can_run]) == "auto":
        return valid[0]
    if asked not in valid:
        raise checks.InputError(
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
