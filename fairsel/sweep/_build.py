"""From a plain recipe to its data and its experiment, in whichever process needs them."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import Any

from fairsel.core import (
    Experiment,
    InputError,
    describe,
    family_named,
    masked_config,
    remember_secrets,
    seeded_globals,
)
from fairsel.sweep._command import PROGRAM, filled
from fairsel.sweep._fields import with_fields_set
from fairsel.sweep._objects import PythonObject
from fairsel.tables import Files

MISSING = "???"
HYDRA_KEYS = {"_args_", "_partial_", "_recursive_", "_convert_"}


@dataclass(frozen=True)
class Recipe:
    """One setting of one algorithm on one dataset, as resolved config."""

    dataset: str
    algorithm: str
    stream_names: tuple[str, str]  # those two, as if no other had the same name; they seed `rng`
    dataset_config: dict[str, Any]
    algorithm_config: dict[str, Any]
    trials: int | None
    engine: str
    choices: dict[str, Any]  # in the user's groups and top-level keys, as `config.experiment`
    changed: dict[str, Any]  # what differs from the defaults
    implied: bool  # chosen by `algorithm=all`, not by name

    def __post_init__(self) -> None:
        """The configs keep their secrets, for the runs. From here on, no text shows them."""
        self.remember_secrets()
        object.__setattr__(self, "changed", masked_config(self.changed))

    def remember_secrets(self) -> None:
        remember_secrets({"dataset": self.dataset_config, "algorithm": self.algorithm_config})

    @property
    def family(self) -> str:
        return self.dataset_config["_family_"]

    @property
    def name(self) -> str:
        return f"{self.algorithm} on {self.dataset}"

    @property
    def is_program(self) -> bool:
        return self.algorithm_config["_target_"] == PROGRAM

    def command_parts(self) -> list[str]:
        """The words of a program's command, and what follows `=` in each. Any may be a path."""
        words = filled(self.algorithm_config["command"], self.algorithm_config)
        return [*words, *(word.partition("=")[2] for word in words if "=" in word)]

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
        if self.dataset_config.get("_plain_loader_"):
            keys = call_keys(self.dataset_config)
        return {
            **self.choices,
            **{f"dataset.{key}": value for key, value in keys.items()},
            **{f"algorithm.{key}": x for key, x in call_keys(self.algorithm_config).items()},
        }

    def experiment(self, data: Any) -> Experiment:
        _, options = split_dataset_keys(self.dataset_config)
        if self.is_program:  # its keys become text, so nothing is built from them
            algorithm = partial(locate(PROGRAM), public(self.algorithm_config))
        else:
            algorithm = with_arguments(self.algorithm_config)
        is_called_in_runs = "_supplies_" in self.dataset_config
        return family_named(self.family).experiment(
            data,
            algorithm if is_called_in_runs else algorithm(),
            engine=self.engine,
            trials=self.trials,
            **build(options),
        )


def split_dataset_keys(dataset: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A dataset's keys that its loader names, and the others, which are for the experiment."""
    if dataset.get("_plain_loader_"):
        return call_keys(dataset), {}
    named = inspect.signature(locate(dataset["_target_"])).parameters
    keys = public(dataset) | dataset.get("_linked_", {})
    return {k: keys[k] for k in keys if k in named}, {k: keys[k] for k in keys if k not in named}


def load(dataset: dict[str, Any], files: Files) -> Any:
    """A key that links to another dataset reaches the loader as (its data, its other keys)."""
    if dataset.get("_plain_loader_"):
        with seeded_globals(0):
            call = with_arguments(dataset)
            return call if dataset.get("_partial_") else call()

    def argument(value: Any) -> Any:
        if isinstance(value, dict) and "_family_" in value:
            return load(value, files), build(split_dataset_keys(value)[1])
        return build(value)

    arguments = {key: argument(value) for key, value in split_dataset_keys(dataset)[0].items()}
    return locate(dataset["_target_"])(files, **arguments)


def public(config: dict[str, Any]) -> dict[str, Any]:
    """The config without its special keys, such as `_target_`."""
    return {key: value for key, value in config.items() if not str(key).startswith("_")}


def call_keys(config: dict[str, Any]) -> dict[str, Any]:
    """The keys that decide what is called, and with what."""
    special = {key: config[key] for key in ("_target_", *sorted(HYDRA_KEYS)) if key in config}
    return special | public(config)


def escaped(value: Any) -> Any:
    """So that Hydra leaves its text as it is, and fills in no `${...}`."""
    if isinstance(value, dict):
        return {key: escaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return [escaped(item) for item in value]
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", value) if type(value) is str else value


def locate(target: Any) -> Callable[..., Any]:
    if isinstance(target, PythonObject):
        return target.value
    if callable(target):
        return target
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
    """Call each `_target_`, innermost first. Hydra is slow, so it gets only what uses its keys."""
    if isinstance(config, PythonObject):
        return config.value
    if isinstance(config, list):
        return [build(item) for item in config]
    if not isinstance(config, dict):
        return config
    if "_target_" not in config:
        return {key: build(item) for key, item in config.items()}
    return _instantiate(config) if HYDRA_KEYS & config.keys() else with_arguments(config)()


def with_arguments(config: dict[str, Any]) -> partial[Any]:
    """The config's `_target_`, ready to be called with its other keys."""
    target = locate(config["_target_"])
    if "_recursive_" in config or "_convert_" in config:
        collect = {"_target_": lambda *args, **keywords: (args, keywords), "_partial_": False}
        args, keywords = _instantiate(call_keys(config) | collect)
    else:
        args, keywords = build(config.get("_args_", [])), build(public(config))
    return partial(target, *args, **with_fields_set(target, keywords, config.get("_declared_", ())))


def _instantiate(config: dict[str, Any]) -> Any:
    """Lists and mappings arrive plain, but as Hydra's own in a target that builds them itself."""
    from hydra.errors import InstantiationException
    from hydra.utils import instantiate
    from omegaconf import OmegaConf

    usual = {"_convert_": "all" if config.get("_recursive_", True) else "none"}
    node = OmegaConf.create(_for_hydra(usual | config), flags={"allow_objects": True})
    try:
        return instantiate(node)
    except InstantiationException as error:
        raise error.__cause__ or InputError(" ".join(str(error).split())) from None


def _for_hydra(config: Any, is_built: bool = True) -> Any:
    """Objects, and text that Hydra would read as more than text, pass through it unchanged."""
    if isinstance(config, list):
        return [_for_hydra(item, is_built) for item in config]
    if isinstance(config, dict):
        builds = is_built and config.get("_recursive_", True)
        node = {key: _for_hydra(item, builds) for key, item in config.items()}
        if is_built and "_target_" in config:
            node["_target_"] = _hydra_target(config)
        return node
    if not (isinstance(config, PythonObject) or (isinstance(config, str) and "${" in config)):
        return config
    # Where nothing is built, Hydra fills text in twice: at the start, and when it is read.
    return {"_target_": lambda: build(config)} if is_built else escaped(escaped(build(config)))


def _hydra_target(config: dict[str, Any]) -> Any:
    """Its name if that is all Hydra needs, since it would take a dataclass itself for a config."""
    target = locate(config["_target_"])
    if type(config["_target_"]) is str and not any("." in str(key) for key in config):
        return config["_target_"].replace(":", ".")
    return lambda *args, **keywords: target(*args, **with_fields_set(target, keywords))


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
