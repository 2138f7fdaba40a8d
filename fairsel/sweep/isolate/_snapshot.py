"""Users' modules are imported from the very text that is hashed into a run's identity.

A plain import could give older code, from `sys.modules` or from cached bytecode, or newer code,
from a file that was edited in mid-sweep. A cluster's node may not have the file at all.
"""

import marshal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType, ModuleType

from fairsel.sweep.isolate._sources import Modules


class Snapshot(MetaPathFinder):
    """Once it is installed, importing one of its modules runs the text that it was given."""

    def __init__(self, modules: Modules) -> None:
        self.modules = modules

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name in self.modules:
            loader = _Loader(name, self.modules)
            return spec_from_file_location(name, loader.path, loader=loader)
        is_folder = any(known.startswith(f"{name}.") for known in self.modules)
        if is_folder and name not in sys.modules:  # a package with no __init__.py
            return PathFinder.find_spec(name, path) or ModuleSpec(name, None, is_package=True)
        return None


@contextmanager
def imported_anew(modules: Modules) -> Iterator[None]:
    """Within the block these are imported anew. After it, the process has its own again."""
    snapshot = Snapshot(modules)
    snapshot.install()
    set_aside = {name: _forget(name) for name in sorted(modules, reverse=True)}
    try:
        yield
    finally:
        sys.meta_path.remove(snapshot)
        for name in set_aside:
            _forget(name)
        for name in sorted(set_aside):  # packages come first
            if module := set_aside[name]:
                _restore(name, module)


def _forget(name: str) -> ModuleType | None:
    module = sys.modules.pop(name, None)
    package, _, member = name.rpartition(".")
    if module and package in sys.modules and vars(sys.modules[package]).get(member) is module:
        del vars(sys.modules[package])[member]
    return module


def _restore(name: str, module: ModuleType) -> None:
    sys.modules[name] = module
    package, _, member = name.rpartition(".")
    if package in sys.modules:
        vars(sys.modules[package]).setdefault(member, module)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, modules: Modules) -> None:
        self._module = modules[name]
        super().__init__(name, self._module.file)

    def get_code(self, name: str) -> CodeType | None:
        if self._module.compiled:
            return marshal.loads(self._module.compiled)
        return compile(self._module.content, self.path, "exec", dont_inherit=True)
