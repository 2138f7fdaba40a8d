"""Act on a library once it is imported, with nothing but the standard library."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any


def after_import(name: str, hook: Callable[[ModuleType], None]) -> None:
    """Call back once the module is imported, or now if it already is."""
    if name in sys.modules:
        hook(sys.modules[name])
    else:
        sys.meta_path.insert(0, _Finder(name, hook))


class _Finder:
    def __init__(self, name: str, hook: Callable[[ModuleType], None]) -> None:
        self._name, self._hook, self._is_asking_the_others = name, hook, False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != self._name or self._is_asking_the_others:
            return None
        self._is_asking_the_others = True
        try:
            spec: Any = find_spec(name)
        finally:
            self._is_asking_the_others = False
        if spec and spec.loader:
            spec.loader = _Loader(spec.loader, self._hook)
        return spec


class _Loader:
    def __init__(self, loader: Any, hook: Callable[[ModuleType], None]) -> None:
        self._loader, self._hook = loader, hook

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        self._hook(module)
