"""From a plain recipe to its data and its experiment, in whichever process needs them."""

import inspect
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import Any, Self

import cloudpickle

from fairsel.core._checks import InputError
from fairsel.core._family import Experiment, family_named
from fairsel.core._global_random import seeded_globals
from fairsel.store._errors import describe
from fairsel.sweep._objects import PythonObject
from fairsel.tables._files import Files

MISSING = "???"


@dataclass(frozen=True)
class Recipe:
    """One setting of one algorithm on one dataset, as resolved config."""

    dataset: str
    algorithm: str
    dataset_config: dict[str, Any]
    algorithm_config: dict[str, Any]
    trials: int | None
    engine: str
    changed: dict[str, Any]  # what differs from the defaults
    implied: bool  # chosen by `algorithm=all`, not by name

    @property
    def family(self) -> str:
        return self.dataset_config["_family_"]

    @property
    def name(self) -> str:
        return f"{self.algorithm} on {self.dataset}"

    @property
    def targets(self) -> list[str]:
        """Every class, function or object that it names, and its family if that is not built in."""
        named = targets([self.dataset_config, self.algorithm_config])
        return [*named, self.family] if "." in self.family else named

    @property
    def params(self) -> dict[str, Any]:
        keys = public(self.dataset_config)
        optional = {} if "." in self.family else family_named(self.family).optional_keys
        if all(keys.get(key, default) is default for key, default in optional.items()):
            keys = {key: value for key, value in keys.items() if key not in optional}
        return {
            **{f"dataset.{key}": value for key, value in keys.items()},
            "algorithm._target_": self.algorithm_config["_target_"],
            **{f"algorithm.{key}": value for key, value in public(self.algorithm_config).items()},
        }

    def experiment(self, data: Any) -> Experiment:
        _, options = divide(self.dataset_config)
        algorithm = with_arguments(self.algorithm_config)
        is_called_in_runs = "_supplies_" in self.dataset_config
        return family_named(self.family).experiment(
            data,
            algorithm if is_called_in_runs else algorithm(),
            engine=self.engine,
            trials=self.trials,
            **build(options),
        )


@dataclass(frozen=True, eq=False)
class Sealed:
    """Data that the driver passes on unopened, since opening it would import users' code."""

    pickled: bytes

    @classmethod
    def of(cls, data: Any) -> Self:
        return cls(cloudpickle.dumps(data))


def unsealed(data: Any) -> Any:
    return pickle.loads(data.pickled) if isinstance(data, Sealed) else data


def divide(dataset: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A dataset's keys that its loader names, and the others, which are for the experiment."""
    if dataset.get("_plain_loader_"):
        return public(dataset), {}
    named = inspect.signature(locate(dataset["_target_"])).parameters
    keys = public(dataset) | dataset.get("_linked_", {})
    return {k: keys[k] for k in keys if k in named}, {k: keys[k] for k in keys if k not in named}


def load(dataset: dict[str, Any], files: Files) -> Any:
    """A key that links to another dataset reaches the loader as (its data, its other keys)."""
    if dataset.get("_plain_loader_"):
        with seeded_globals(0):
            return build(dataset)

    def argument(value: Any) -> Any:
        if isinstance(value, dict) and "_family_" in value:
            return load(value, files), build(divide(value)[1])
        return build(value)

    arguments = {key: argument(value) for key, value in divide(dataset)[0].items()}
    return locate(dataset["_target_"])(files, **arguments)


def public(config: dict[str, Any]) -> dict[str, Any]:
    """Without keys such as `_target_`."""
    return {key: value for key, value in config.items() if not str(key).startswith("_")}


def locate(target: Any) -> Callable[..., Any]:
    if isinstance(target, PythonObject):
        return target.value
    if str(target).startswith(("__main__.", "__main__:")):
        raise InputError(
            f"{target} is in no module that a worker could import. Pass the object itself to "
            "fairsel.run, or move it to a module."
        )
    try:
        found = resolve_name(target)
    except Exception as error:  # importing runs the user's code
        raise InputError(
            f"Cannot import {target} ({describe(error)}). A _target_ has the form module.Class "
            "or module.function, with module.py in the working folder."
        ) from error
    if not callable(found):
        raise InputError(f"{target} is not a class or a function, as a _target_ must be.")
    return found


def build(config: Any) -> Any:
    """Call each `_target_`, innermost first. Unlike Hydra's, this never reads text as `${...}`."""
    if isinstance(config, PythonObject):
        return config.value
    if isinstance(config, list):
        return [build(item) for item in config]
    if not isinstance(config, dict):
        return config
    if "_target_" not in config:
        return {key: build(item) for key, item in config.items()}
    return with_arguments(config)()


def with_arguments(config: dict[str, Any]) -> partial[Any]:
    """The config's `_target_`, ready to be called with its other keys."""
    return partial(locate(config["_target_"]), **build(public(config)))


def targets(config: Any) -> list[str]:
    """Each `_target_` in a config, and each object from Python."""
    return [x for key, x in leaves(config) if key == "_target_" or isinstance(x, PythonObject)]


def leaves(config: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each plain value in a config, with the nearest key above it."""
    if isinstance(config, dict):
        for name, value in config.items():
            yield from leaves(value, name)
    elif isinstance(config, list):
        for item in config:
            yield from leaves(item, key)
    else:
        yield key, config
