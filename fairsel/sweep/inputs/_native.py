"""Common libraries that open files in native code, where Python's audit events do not see it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ._after_import import after_import

# By module. Each takes a path or a list of them first. pandas reads Parquet folders through these.
_READERS = {
    "pyarrow.csv": ["read_csv", "open_csv"],
    "pyarrow.dataset": ["dataset"],
    "pyarrow.feather": ["read_table"],
    "pyarrow.json": ["read_json"],
    "pyarrow.parquet": ["ParquetDataset.__init__", "ParquetFile.__init__"],
    "h5py": ["File.__init__"],
    "cv2": ["imread"],
}

if TYPE_CHECKING:  # it gets a function, and the place of the path among its arguments
    Wrap = Callable[[Callable[..., Any], int], Callable[..., Any]]


def trace_native_calls(as_reader: Wrap) -> None:
    for module, names in _READERS.items():
        after_import(module, partial(_wrap_readers, names, as_reader))


def _wrap_readers(names: list[str], as_reader: Wrap, module: ModuleType) -> None:
    for name in names:
        class_name, _, last = name.rpartition(".")
        owner = getattr(module, class_name, None) if class_name else module
        if owner and hasattr(owner, last):  # another version may lack it
            reader = as_reader(getattr(owner, last), 1 if class_name else 0)
            reader.__module__ = module.__name__  # where pickle will find it
            setattr(owner, last, reader)
