"""A plain function as the sweep sees it: one call for each run."""

import inspect
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from fairsel.core import InputError, Outcome, UnfitError
from fairsel.functions._returned import outcome_of


def no_data(files: object) -> None:
    """The loader of `dataset=none`."""


class Experiment:
    """One function with its `algorithm.*` keys. See `fairsel.core._family.Experiment`."""

    engine = "call"
    trials = 1
    shard_size = 1
    takes_seed = True

    def __init__(
        self, data: Any, algorithm: partial[Any], *, engine: str = "auto", trials: int | None = None
    ) -> None:
        if inspect.isclass(algorithm.func):
            raise UnfitError("it is a class, where a function is needed")
        self._was_given = {"trials": trials is not None, "engine": engine != "auto"}
        self._has_data = data is not None
        offered = ["seed", "data_seed", "rng", "run_dir"]
        if self._has_data:
            offered.append("data")
        signature = inspect.signature(partial(algorithm.func, *algorithm.args))
        self._wanted = [name for name in offered if name in signature.parameters]
        try:
            signature.bind(**dict.fromkeys(self._wanted), **algorithm.keywords)
        except TypeError as error:
            raise InputError(f"it cannot be called with these keys: {error}.") from None
        self._function, self._data = algorithm, data
        self.takes_run_dir = "run_dir" in self._wanted

    def remarks(self) -> list[str]:
        unused = [key for key, given in self._was_given.items() if given]
        lines = [f"A plain function does not use `{key}`." for key in unused]
        if self._has_data and "data" not in self._wanted:
            lines.append("A function gets what the loader returns only if it names `data`.")
        return lines

    def prepare(self, data_seed: int) -> int:
        return data_seed

    def run_shard(
        self,
        instance: int,
        trials: int,
        rng: np.random.Generator,
        seed: int = 0,
        run_dir: Path | None = None,
    ) -> Outcome:
        offered = {"seed": seed, "data_seed": instance, "rng": rng, "data": self._data}
        offered["run_dir"] = run_dir
        returned = self._function(**{name: offered[name] for name in self._wanted})
        return returned if isinstance(returned, Outcome) else outcome_of(returned)

    @staticmethod
    def merge(first: Outcome, second: Outcome) -> Outcome:
        raise AssertionError("A function's run has one shard.")

    def measure(self, instance: int, tally: Outcome) -> Outcome:
        return tally
