"""The files and folders that users' arguments and data name."""

import inspect
import io
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle
import numpy as np

from fairsel.sweep._build import locate
from fairsel.sweep._objects import PythonObject


def existing_paths(values: Iterable[Any]) -> set[str]:
    """Those that are the path of a file or a folder, but for folders that hold everything."""
    paths = {os.path.expanduser(value) for value in values if isinstance(value, str)}
    everything = {Path.cwd(), *Path.cwd().parents, Path.home(), Path(gettempdir())}
    return {x for x in paths if os.path.exists(x) and Path(os.path.abspath(x)) not in everything}


def paths_in_targets(targets: Iterable[str]) -> set[str]:
    """Named anywhere inside an object from Python, or inside the default of an argument."""
    collector = _TextCollector()
    for target in targets:
        with suppress(Exception):  # it may be no function, or have no signature
            found = target.value if isinstance(target, PythonObject) else locate(target)
            collector.search(found)
            for parameter in inspect.signature(found).parameters.values():
                collector.search(parameter.default)
    return existing_paths(collector.texts)


def paths_in_data(data: Any) -> set[str]:
    collector = _TextCollector()
    collector.search(data)
    return existing_paths(collector.texts)


class _TextCollector(cloudpickle.Pickler):
    """Pickling visits every part of a value. This notes the texts and paths, and skips code."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), protocol=5, buffer_callback=lambda buffer: None)
        self.texts: set[Any] = set()

    def search(self, value: Any) -> None:
        with suppress(Exception):  # a default, such as a lock, need not be picklable
            self.dump(value)

    def persistent_id(self, value: Any) -> int | None:
        if isinstance(value, str | os.PathLike):
            self.texts.add(os.fspath(value))
            return 0
        return 0 if isinstance(value, FunctionType | ModuleType | type | np.ndarray) else None
