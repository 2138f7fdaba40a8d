"""A hash of an object's code and values, and of all that they reach.

Unlike a hash of its pickle, it is the same in every process: it leaves out file names, line
numbers, addresses and the order of sets. Installed code counts by its name alone.
"""

import dis
import hashlib
import sys
from collections.abc import Iterable, Iterator
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

import cloudpickle

from fairsel.core import global_generator_path
from fairsel.sweep._objects import Imports
from fairsel.sweep.isolate._sources import imports_of, is_users_module, nested_code

_ATOMS = (type(None), bool, int, float, complex, str)
# What Python keeps in a class for itself, some of it only after the class has been used.
_CLASS_INTERNALS = {"__dict__", "__weakref__", "__module__", "__doc__", "__firstlineno__"}
_CLASS_INTERNALS |= {"__slotnames__", "_abc_impl"}


class Fingerprint:
    """Of `value`. The code of the module `opened` is followed even if it is installed."""

    def __init__(self, value: Any, opened: str = "") -> None:
        self.users_modules: set[str] = set()  # those whose code and values were followed
        self._reached: set[str] = set()  # the other modules
        self._imports: list[Imports] = []  # of each function that was followed
        self._opened = opened
        self._depth = 0
        self._seen: dict[int, tuple[Any, bytes]] = {}  # holds each object, so its id stays its own
        self.digest = self._hash(value).hex()

    @property
    def imports(self) -> Imports:
        """The modules that it reaches but whose code was not followed, and all that it imports."""
        return Imports(
            frozenset(self._reached.union(*(each.names for each in self._imports))),
            any(each.sets_variables for each in self._imports),
            any(each.may_import_more for each in self._imports),
        )

    def _hash(self, value: Any) -> bytes:
        if type(value) in _ATOMS:
            return ascii(value).encode()
        if type(value) in (bytes, bytearray):
            return hashlib.sha256(value).digest()
        if id(value) not in self._seen:
            self._seen[id(value)] = value, b"cycle to depth %d" % self._depth
            self._depth += 1
            hashed = hashlib.sha256(type(value).__name__.encode())
            for part in map(self._hash, self._parts(value)):
                hashed.update(b"%d:%s" % (len(part), part))
            self._depth -= 1
            self._seen[id(value)] = value, hashed.digest()
        return self._seen[id(value)][1]

    def _parts(self, value: Any) -> Iterable[Any]:
        if type(value) in (list, tuple):
            return value
        if type(value) is dict:
            return [part for pair in value.items() for part in pair]
        if isinstance(value, set | frozenset):
            return [type(value), sorted(map(self._hash, value))]
        if isinstance(value, CodeType):
            return _code_parts(value)
        if isinstance(value, CellType):
            return _contents(value)
        if isinstance(value, FunctionType):
            return self._function_parts(value)
        if isinstance(value, type):
            return self._class_parts(value)
        if isinstance(value, ModuleType):
            return self._module_parts(value)
        if isinstance(value, TypeVar):  # its pickle holds a random number
            return [value.__name__]
        if path := global_generator_path(value):
            return [path]
        return self._pickled_parts(value)

    def _follows(self, module: str | None) -> bool:
        """Whether to look inside what this module defines. Notes the module either way."""
        module = module or "__main__"
        follows = module == self._opened or is_users_module(module)
        (self.users_modules if follows else self._reached).add(module)
        return follows

    def _function_parts(self, function: FunctionType) -> list[Any]:
        if not self._follows(function.__module__) and _is_importable(function):
            return [function.__module__, function.__qualname__]
        scope = function.__globals__
        used: dict[str, Any] = {}
        if self._follows(scope.get("__name__")):  # not so for a library's wrapper
            self._imports.append(imports_of(function.__code__, scope.get("__package__")))
            for code in nested_code(function.__code__):
                used |= {name: scope[name] for name in _global_names(code) if name in scope}
        defaults = [function.__defaults__, function.__kwdefaults__]
        return [function.__code__, defaults, function.__closure__, vars(function), used]

    def _class_parts(self, kind: type) -> list[Any]:
        if not self._follows(kind.__module__):
            return [kind.__module__, kind.__qualname__]
        own = {name: x for name, x in sorted(vars(kind).items()) if name not in _CLASS_INTERNALS}
        return [kind.__name__, type(kind), kind.__bases__, own]

    def _module_parts(self, module: ModuleType) -> list[Any]:
        if not self._follows(module.__name__):
            return [module.__name__]
        return [{name: x for name, x in sorted(vars(module).items()) if not name.startswith("__")}]

    def _pickled_parts(self, value: Any) -> list[Any]:
        """What pickle would build it from."""
        reducer = cloudpickle.Pickler.dispatch_table.get(type(value))
        reduced = reducer(value) if reducer else value.__reduce_ex__(4)
        if isinstance(reduced, str):  # it is found by its name, as a cached function is
            module = getattr(value, "__module__", None) or type(value).__module__
            wrapped = getattr(value, "__wrapped__", None) if self._follows(module) else None
            return [module, reduced, wrapped]
        return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _is_importable(function: FunctionType) -> bool:
    found: Any = sys.modules.get(function.__module__)
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is function


def _contents(cell: CellType) -> list[Any]:
    try:
        return [cell.cell_contents]
    except ValueError:  # the variable has no value yet
        return []


def _code_parts(code: CodeType) -> list[Any]:
    arguments = [code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags]
    names = [code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars]
    return [code.co_code, code.co_exceptiontable, code.co_consts, arguments, names]


def _global_names(code: CodeType) -> list[str]:
    return [
        s.argval for s in dis.get_instructions(code) if s.opname in ("LOAD_GLOBAL", "LOAD_NAME")
    ]
