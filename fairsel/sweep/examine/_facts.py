"""What the driver needs to know of a recipe. Each function may run users' code: see `Checker`."""

import inspect
import pickle
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from fairsel.core import (
    InputError,
    OtherKindError,
    UnfitError,
    describe,
    one_thread,
    picklable_note,
    shard_count,
)
from fairsel.sweep._build import MISSING, Recipe, load, locate, targets, with_arguments
from fairsel.sweep._faults import package_of, users_targets
from fairsel.sweep._installed import PACKAGE
from fairsel.sweep._objects import Prototype
from fairsel.sweep.examine._fingerprint import Fingerprint
from fairsel.sweep.examine._paths import paths_in_data
from fairsel.sweep.isolate._sealed import sealed
from fairsel.sweep.isolate._sources import code_of
from fairsel.tables import Files


class Loaded(NamedTuple):
    data: Any  # `Sealed` if users' code made it in another process
    sha256: str
    notes: list[str]
    paths: set[str]  # of the files and folders that a user's loader has put in the data


class ExperimentFacts(NamedTuple):
    engine: str
    trials: int
    shard_size: int
    shards: int


class Unfit(NamedTuple):
    """Why an algorithm cannot run on a dataset."""

    reason: str
    other_kind: bool  # it was never meant for such data, so `algorithm=all` need not say so


def declared_parameters(target: str) -> tuple[dict[str, Any], list[str]]:
    """The plain defaults of a target, `MISSING` where it has none, and every parameter's name."""
    made = locate(target)
    signature = inspect.signature(made.__init__ if inspect.isclass(made) else made)
    named = [
        p
        for p in signature.parameters.values()
        if p.name != "self" and p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)
    ]
    required = {p.name: MISSING for p in named if p.default is p.empty}
    defaults = {p.name: p.default for p in named if _is_plain(p.default)}
    return required | defaults, [p.name for p in named]


def _is_plain(value: Any) -> bool:
    """A member of a user's enum is not, since the driver would import its module to hold it."""
    is_scalar = isinstance(value, bool | int | float | str | None)
    return is_scalar and type(value).__module__ in ("builtins", "numpy")


def is_plain_function(algorithm: dict[str, Any], supplied: list[str]) -> bool:
    """Whether its `_target_` is a function to call in each run, and not one that makes a rule.

    A call may take hours, so it is tried only if the signature and the code leave that open.
    """
    function = locate(algorithm["_target_"])
    called = function.func if isinstance(function, partial) else function
    if inspect.isclass(called) or isinstance(function, Prototype):
        return False
    defaults, _ = declared_parameters(algorithm["_target_"])
    if any(defaults.get(name) == MISSING and name not in algorithm for name in supplied):
        return True
    if not _may_reach_fairsel(function):  # where every rule's base class is
        return True
    try:
        returned = with_arguments(algorithm)()
    except Exception:  # it is reported when the rule is built
        return False
    return isinstance(returned, Mapping) or hasattr(returned, "__float__")


def _may_reach_fairsel(function: Any) -> bool:
    module = getattr(function, "__module__", "")
    try:
        imports = Fingerprint(function, opened=module).imports.names
    except Exception:  # it holds something that cannot be looked into, so go by its whole module
        imports = frozenset([module])
    return PACKAGE.name in map(package_of, code_of(imports, {}).libraries)


def load_dataset(dataset: dict[str, Any], data_dir: Path, seal: bool) -> Loaded:
    """A user's loader may read anything, so it counts by what it returns."""
    files = Files(data_dir)
    data = load(dataset, files)
    notes = list(map(picklable_note, files.notes))
    if not (dataset.get("_plain_loader_") or users_targets(targets(dataset))):
        return Loaded(data, files.sha256, notes, set())
    try:
        sha256 = Fingerprint(data).digest
        return Loaded(sealed(data) if seal else data, sha256, notes, paths_in_data(data))
    except (TypeError, pickle.PicklingError, RecursionError) as error:
        raise InputError(f"what it returns cannot be pickled ({describe(error)}).") from None


def examine(recipe: Recipe, data: Any = None) -> ExperimentFacts | Unfit:
    try:
        experiment = recipe.experiment(data)
    except UnfitError as error:
        return Unfit(str(error).rstrip("."), isinstance(error, OtherKindError))
    return ExperimentFacts(
        experiment.engine, experiment.trials, experiment.shard_size, shard_count(experiment)
    )


def remarks(recipe: Recipe, data: Any = None) -> list[str]:
    experiment = recipe.experiment(data)
    with one_thread():  # anew, for the libraries that the experiment has just loaded
        return experiment.remarks()
