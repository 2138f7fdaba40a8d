"""Python values become axes of a grid, as overrides do."""

import functools
import inspect
import io
import os
import pickle
import pkgutil
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice
from typing import Any

import cloudpickle
import numpy as np

from fairsel.core import MAX_RUNS, InputError, describe, global_generator_path, short_name, shown
from fairsel.sweep._build import escaped
from fairsel.sweep._faults import users_targets
from fairsel.sweep._objects import Prototype, PythonObject
from fairsel.sweep.configure._config import takes_a_list
from fairsel.sweep.configure._overrides import SEEDS, Axis, Grid
from fairsel.sweep.examine._fingerprint import Fingerprint
from fairsel.sweep.isolate._sources import is_users_module

_CACHED = type(functools.cache(print))  # of a function under `functools.cache`


def python_axes(keys: Mapping[str, Any], grid: Mapping[str, Any]) -> Grid:
    """`keys` are top-level keys, with a mapping for those below one. `grid` has dotted keys."""
    given = dict(grid)
    for key, value in keys.items():
        is_section = isinstance(value, Mapping) and key not in ("algorithm", "dataset")
        flat = {f"{key}.{inner}": x for inner, x in value.items()} if is_section else {key: value}
        if twice := flat.keys() & given.keys():
            raise InputError(f"{twice.pop()} is given both as a keyword and in grid.")
        given |= flat
    axes: list[Axis] = []
    for element, value in given.items():
        key = str(element).lstrip("+")
        if key in ("algorithm", "dataset"):
            axes += _choices(key, value)
            continue
        is_one_list = takes_a_list(key) and isinstance(value, list | tuple | set | Iterator)
        values = [list(value)] if is_one_list else _values(key, value)
        if key not in SEEDS:
            values = [_config_value(key, item) for item in values]
            _number_alike_objects(values)
        axes.append(Axis(key, str(element).removesuffix(key), values, typed=True))
    return {axis.key: axis for axis in axes}


def _values(key: str, value: Any) -> list[Any]:
    """Each value to sweep over. Anything but a sequence or an iterator is one value."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple | range | Iterator):
        return [value]
    values = list(islice(value, MAX_RUNS + 1))
    if not 1 <= len(values) <= MAX_RUNS:
        raise InputError(f"{key} must hold 1 to {MAX_RUNS:,} values.")
    return values


def _choices(part: str, value: Any) -> list[Axis]:
    """An axis of the configs that are chosen by name, and one of the targets."""
    if isinstance(value, Mapping):
        paths, items = [str(name) for name in value], _values(part, list(value.values()))
        names = paths
    else:
        items = _values(part, value)
        paths = _numbered([_path(item) for item in items])
        names = [short_name(path) for path in paths]
    configs, targets = [], []
    for name, path, item in zip(names, paths, items, strict=True):
        if isinstance(item, str) and "." not in item:
            configs.append((item, name))
        else:
            targets.append((item if isinstance(item, str) else _target(part, path, item), name))
    chosen = {part: configs or [("custom", "custom")], f"{part}._target_": targets}
    return [
        Axis(key, "", [item for item, _ in pairs], True, [name for _, name in pairs])
        for key, pairs in chosen.items()
        if pairs
    ]


def _target(part: str, name: str, item: Any) -> PythonObject:
    is_ready = not inspect.isclass(item) and (hasattr(item, "fit") or not callable(item))
    if part == "dataset" and is_ready:
        raise InputError(
            f"dataset takes a name or a loader, not a {type(item).__name__}. "
            "To give data that you hold, write dataset=lambda: data."
        )
    if is_ready and type(item).__module__ == "builtins":
        raise InputError(
            f"algorithm takes a function, a rule, an estimator or a name, not {shown(item)}."
        )
    return _packed(name, name, Prototype(item) if is_ready else item)


def _path(item: Any) -> str:
    """As a `_target_` would name it, such as `cnn.fit`. A library's class has only its name."""
    if isinstance(item, str):
        return item
    if isinstance(item, functools.partial):
        return _path(item.func)
    if inspect.ismethod(item):
        return f"{_path(item.__self__)}.{item.__name__}"
    named = item if hasattr(item, "__name__") else type(item)
    name, module = named.__name__, getattr(named, "__module__", None) or "__main__"
    if name == "<lambda>" or not users_targets([module]):
        return name.strip("<>")
    outer = getattr(named, "__qualname__", name).split(".")[:-1]
    words = [word for word in (*module.split("."), *outer) if word not in ("__main__", "<locals>")]
    return ".".join([*words, name])


def _numbered(names: Sequence[str]) -> list[str]:
    """Names that are alike are numbered."""
    totals, so_far = Counter(names), Counter[str]()
    distinct = []
    for name in names:
        so_far[name] += 1
        distinct.append(f"{name} #{so_far[name]}" if totals[name] > 1 else name)
    return distinct


def _number_alike_objects(values: list[Any]) -> None:
    """An object that reads like another value would pass for its setting, so it is numbered."""
    places = [place for place, value in enumerate(values) if isinstance(value, str)]
    for place, name in zip(places, _numbered([values[place] for place in places]), strict=True):
        if isinstance(values[place], PythonObject):
            values[place] = values[place].called(name)


def _config_value(key: str, value: Any) -> Any:
    """A plain value, in which text stays text, or else an object."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if value is None or type(value) in (bool, int, float):
        return value
    if type(value) is str:
        return escaped(value)
    if type(value) is list:
        items = [_config_value(key, item) for item in value]
        if not any(isinstance(item, PythonObject) for item in items):
            return items
    if type(value) is dict and all(type(name) is str for name in value):
        named = {name: _config_value(key, item) for name, item in value.items()}
        if "_target_" in named or not any(isinstance(x, PythonObject) for x in named.values()):
            return named
    is_code = inspect.isroutine(value) or inspect.isclass(value)
    name = short_name(_path(value)) if is_code else re.sub(" at 0x[0-9a-f]+", "", shown(value))
    return _packed(key, name, value)


def _packed(subject: str, name: str, value: Any) -> PythonObject:
    """Users' modules go by value, so that workers run the code that is in memory and was hashed."""
    try:
        fingerprint = Fingerprint(value)
        with ExitStack() as stack, io.BytesIO() as file:
            modules = fingerprint.users_modules - cloudpickle.list_registry_pickle_by_value()
            for module in filter(None, map(sys.modules.get, modules)):
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
            _Pickler(file).dump(value)
            pickled = file.getvalue()
    except (TypeError, ValueError, RuntimeError, pickle.PicklingError) as error:
        raise InputError(
            f"{subject} cannot be pickled ({describe(error)}). Make that object inside the "
            "function, and not in a variable that the function uses."
        ) from error
    packed = PythonObject(name, pickled, fingerprint.digest, fingerprint.imports)
    packed.value = value  # opening the pickle in this process would rewrite the caller's classes
    return packed


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if path := global_generator_path(value):
            return pkgutil.resolve_name, (path,)
        if type(value) is _CACHED and is_users_module(value.__module__):
            value.cache_clear()  # it is not hashed, so a run in this process must not see it either
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
