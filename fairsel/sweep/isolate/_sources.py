"""Users' code, found by following its import statements and without running any of it."""

import dis
import hashlib
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec, resolve_name
from itertools import accumulate
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from fairsel.sweep._installed import (
    PACKAGE,
    STDLIB,
    is_installed,
    minor_version,
    package_version,
)
from fairsel.sweep._objects import Imports, PythonObject

_IMPORT_UNSEEN = {"__import__", "__builtins__", "exec", "eval"}
_SET_VARIABLES = {"putenv", "unsetenv", "load_dotenv"}


class Module(NamedTuple):
    """One of the user's modules, as it was when the sweep began."""

    file: str
    content: bytes
    compiled: bytes  # by `marshal`. Empty if it has a syntax error
    imports: Imports


Modules = dict[str, Module]  # by name


@dataclass
class Code:
    """The code behind some targets."""

    hashes: dict[str, str] = field(default_factory=dict)  # of modules; for a package, its version
    modules: Modules = field(default_factory=dict)
    libraries: set[str] = field(default_factory=set)  # the other modules that it imports
    sets_variables: bool = False  # in the environment, which a library may read as it is imported
    is_self_contained: bool = True  # it imports nothing but its own modules


def code_of(targets: Iterable[str], known: Modules) -> Code:
    """Follows imports inside functions too. A module is read once, and then kept in `known`."""
    code, waiting, seen = Code(), list[str](), set[str]()

    def add(imports: Imports) -> None:
        waiting.extend(name for imported in sorted(imports.names) for name in lineage(imported))
        code.sets_variables |= imports.sets_variables
        code.is_self_contained &= not imports.may_import_more

    for target in targets:
        add(target.imports if isinstance(target, PythonObject) else Imports(frozenset([target])))
    while waiting:
        name = waiting.pop()
        if name in seen:
            continue
        seen.add(name)
        top = name.partition(".")[0]
        file = Path(known[name].file) if name in known else _file_of(name)
        if top == PACKAGE.name or (file is None and top in sys.stdlib_module_names):
            code.libraries.add(name)
        elif file is None:  # a member of a module, or a module that cannot be found
            code.is_self_contained &= name != top
        elif is_installed(file) and (version := package_version(top)):
            code.hashes[top] = version
            code.libraries.add(name)
        elif file.suffix != ".py":
            code.hashes[name] = hashlib.sha256(file.read_bytes()).hexdigest()
            code.is_self_contained = False
        else:
            module = code.modules[name] = known[name] = known.get(name) or _read(name, file)
            code.hashes[name] = hashlib.sha256(module.content.replace(b"\r\n", b"\n")).hexdigest()
            add(module.imports)
    if PACKAGE.name in code.libraries:
        code.hashes[PACKAGE.name] = ".".join(minor_version(PACKAGE.name))
    code.is_self_contained &= not code.libraries
    return code


def _read(name: str, file: Path) -> Module:
    content = file.read_bytes()
    try:
        compiled = compile(content, str(file), "exec", dont_inherit=True)
    except (SyntaxError, ValueError):  # importing it will say so
        return Module(str(file), content, b"", Imports())
    package = name if file.stem == "__init__" else name.rpartition(".")[0]
    return Module(str(file), content, marshal.dumps(compiled), imports_of(compiled, package))


def imports_of(code: CodeType, package: str | None) -> Imports:
    """The imports of a module or a function, and of all that is defined inside it."""
    parts = list(nested_code(code))
    importing = [part for part in parts if dis.opmap["IMPORT_NAME"] in part.co_code[::2]]
    names = {name for part in parts for name in part.co_names}
    return Imports(
        names=frozenset(name for part in importing for name in _imported(part, package)),
        sets_variables=bool(names & _SET_VARIABLES) or any(map(_may_change_environ, parts)),
        may_import_more=bool(names & _IMPORT_UNSEEN),
    )


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of each function, class and comprehension inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def _imported(code: CodeType, package: str | None) -> Iterator[str]:
    """The modules that its import statements name."""
    steps = _steps(code)
    for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":  # the two steps before it load its arguments
            with suppress(ImportError):
                module = resolve_name("." * level.argval + step.argval, package)
                yield module
                yield from (f"{module}.{member}" for member in members.argval or ())


def _may_change_environ(code: CodeType) -> bool:
    """Whether it uses `environ` in any way but `environ.get(...)` and reading `environ[name]`."""
    if "environ" not in code.co_names:
        return False
    steps = _steps(code)
    return any(
        following.argval != "get" and after_that.opname != "BINARY_SUBSCR"
        for step, following, after_that in zip(steps, steps[1:], steps[2:], strict=False)
        if step.argval == "environ" and step.opname.startswith("LOAD_")
    )


def is_users_module(name: str) -> bool:
    """Whether an imported module is not installed, not Python's and not fairsel's."""
    if name == "__main__" or name not in sys.modules:
        return True
    if name.partition(".")[0] in (PACKAGE.name, *sys.stdlib_module_names):
        return False
    about = vars(sys.modules[name])
    places = [about["__file__"]] if about.get("__file__") else list(about.get("__path__", []))
    return any(not x.endswith(tuple(EXTENSION_SUFFIXES)) and not is_installed(x) for x in places)


def _file_of(module: str) -> Path | None:
    """None for the standard library, and for a name that is not a module with a file."""
    top, *inner = module.split(".")
    specs = (
        finder.find_spec(top, None) for finder in sys.meta_path if hasattr(finder, "find_spec")
    )
    try:  # where a new import would find it, or else where it was imported from
        spec = None if top == "__main__" else next(filter(None, specs), None) or find_spec(top)
    except ValueError:  # a module made in memory, such as a notebook's
        return None
    if spec is None:
        return None
    if top in sys.stdlib_module_names and Path(spec.origin or ".").is_relative_to(STDLIB):
        return None
    if not inner and spec.origin:
        return Path(spec.origin) if Path(spec.origin).is_file() else None
    for folder in spec.submodule_search_locations or []:
        for ending in ["/__init__.py", *EXTENSION_SUFFIXES, ".py"]:
            if inner and (file := Path(folder, "/".join(inner) + ending)).is_file():
                return file
    return None


def lineage(name: str) -> Iterator[str]:
    """`a`, `a.b` and `a.b.c`."""
    return accumulate(name.replace(":", ".").split("."), lambda head, part: f"{head}.{part}")
