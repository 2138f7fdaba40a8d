"""Inside a run's process: note each file, folder and environment variable that it touches.

Python's audit events show what is opened, listed and started. They do not show what native code
opens for itself, so a look at a file's size or existence counts too: it often comes first.

A program's own Python imports this too, which `startup/sitecustomize.py` explains.
"""

from __future__ import annotations

import json
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, wraps
from os.path import lexists  # as it is before `install_hooks`
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from ._after_import import after_import
from ._ledger import add_write
from ._mlflow_calls import catch_mlflow_calls
from ._native import trace_native_calls

STDLIB = os.path.dirname(os.__file__)
_SYSTEM: tuple[str, ...] = (
    "/bin/",
    "/dev/",
    "/etc/",
    "/run/",
    "/usr/bin/",
    "/usr/lib/",
    "/usr/share/",
)
_SYSTEM += (f"{sys.base_prefix}/share/",)
ALL_NAMES = "*"  # in place of a variable, for code that goes through the whole environment
_WRITES = os.O_WRONLY | os.O_TRUNC | os.O_APPEND | os.O_EXCL
# A function's name. The last one is Python's, and runs a module that is being imported.
_FILLS_A_CACHE = re.compile("download|fetch|retrieve|cache|_with_frames_removed", re.IGNORECASE)
_CHANGES = {"os.remove": [0], "os.rmdir": [0], "os.mkdir": [0], "os.truncate": [0]}
_CHANGES |= {"os.rename": [0, 1], "os.link": [1], "os.symlink": [1]}  # by the places of the paths


class TraceSetup(NamedTuple):
    run: str
    ledger: str
    libraries: tuple[str, ...]  # the folders of installed code, whose files are no inputs
    own_code: tuple[str, ...]  # those of users' packages among them
    side_file: str  # for what the run's own child processes touch
    is_program: bool

    @property
    def mlflow_folder(self) -> str:
        return f"{self.side_file}.mlflow"


@dataclass
class Touched:
    """Paths are absolute. Times are in nanoseconds, and are those of the first touch."""

    read: dict[str, int] = field(default_factory=dict)
    written: dict[str, int] = field(default_factory=dict)
    rewritten: dict[str, int] = field(default_factory=dict)  # read, and then changed
    appended: dict[str, int] = field(default_factory=dict)  # written, keeping what was there
    cached: dict[str, int] = field(default_factory=dict)  # written by a library for any run to use
    looked_at: dict[str, int] = field(default_factory=dict)
    listed: dict[str, int] = field(default_factory=dict)
    programs: dict[str, int] = field(default_factory=dict)
    variables: dict[str, int] = field(default_factory=dict)
    variables_set: dict[str, int] = field(default_factory=dict)
    # Of a program: names that it finds on PATH, its interpreters, and their packages as paths.
    on_path: dict[str, int] = field(default_factory=dict)
    pythons: dict[str, int] = field(default_factory=dict)
    packages: dict[str, int] = field(default_factory=dict)


class _Trace:
    def __init__(self, setup: TraceSetup, is_side: bool) -> None:
        self.setup, self.touched, self.is_side = setup, Touched(), is_side
        self._ignored = (*setup.libraries, "/proc/", "/sys/", setup.ledger)
        self._ignored += _SYSTEM if setup.is_program else ()
        self.is_in_program = setup.is_program and is_side
        self._folder = ""  # the working folder with a separator, while it is known

    def note(self, kind: str, name: str) -> None:
        names = getattr(self.touched, kind)
        if name not in names:
            names[name] = time.time_ns()
            if self.is_side:
                with open(self.setup.side_file, "a", encoding="utf-8") as file:
                    file.write(json.dumps([kind, name, names[name]]) + "\n")

    def path(self, given: Any) -> str | None:
        """None for a descriptor, and for a file that cannot be an input."""
        if type(given) is not str:
            if not isinstance(given, (bytes, str, os.PathLike)):
                return None
            given = os.fsdecode(given)
        if not given.startswith("/"):
            self._folder = self._folder or os.path.join(os.getcwd(), "")
            given = self._folder + given
        if "/." in given or "//" in given or given.endswith("/"):
            given = os.path.normpath(given)
        if given.startswith(self._ignored) or "__pycache__" in given:
            return None
        return None if self.is_in_program and self._is_importing_a_library() else given

    def on_module(self, file: str) -> None:
        """A program's module is an input like any file, though Python may read only its cache."""
        folders = [folder for folder in self.setup.libraries if file.startswith(folder)]
        if not folders:
            if lexists(file):
                self.note("read", os.path.abspath(file))
        elif (folder := max(folders, key=len)).endswith("-packages/"):
            self.note("packages", folder + re.split("[/.]", file.removeprefix(folder))[0])

    def on_open(self, given: Any, mode: Any, flags: int) -> None:
        if path := self.path(given):
            if flags & _WRITES or (flags & os.O_CREAT and flags & os.O_RDWR):
                is_new = path not in self.touched.written
                if flags & os.O_APPEND and is_new and lexists(path):
                    self.note("appended", path)
                self.on_write(path)
            else:
                if path in self.touched.appended and path in self.touched.written:
                    self.note("rewritten", path)
                self.note("read", path)

    def on_write(self, path: str) -> None:
        touched = self.touched
        if path in touched.written or path in touched.cached or path == os.devnull:
            return
        if self._is_filling_a_cache():
            self.note("cached", path)
            return
        if path in touched.read and lexists(path):
            self.note("rewritten", path)
        elif path in touched.read:  # it looked for a result of its own, and found none
            del touched.read[path]
        self.note("written", path)
        add_write(self.setup.ledger, self.setup.run, path, touched.written[path])

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "os.chdir":
            self._folder = ""
        elif event in _CHANGES:
            self._on_change(event, arguments)
        elif event in ("os.listdir", "os.scandir"):
            if not self._is_importing():
                self.look("listed", arguments[0] or ".")
        elif event == "sqlite3.connect":
            self.look("looked_at", arguments[0])
        elif event == "os.system":
            self._on_program(os.fsdecode(arguments[0]).split())
        elif event == "subprocess.Popen":
            self._on_program(list(map(os.fsdecode, arguments[1])))
        else:
            self.note("variables_set", os.fsdecode(arguments[0]))

    def look(self, kind: str, given: Any) -> None:
        if (path := self.path(given)) and f"{path}/" not in self._ignored:
            self.note(kind, path)

    def _on_change(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "os.truncate" and arguments[-1] >= 0:
            return  # its path starts at a descriptor, as in `rmtree`, and not in the working folder
        for path in filter(None, (self.path(arguments[place]) for place in _CHANGES[event])):
            if event != "os.mkdir" or not lexists(path):
                self.on_write(path)

    def _on_program(self, words: list[str]) -> None:
        """Any word of the command may name a file that the program reads."""
        self.note("programs", words[0] if words else "")
        for word in words:
            for part in {word, word.partition("=")[2], *word.split()}:
                if "\0" not in part and lexists(part):
                    self.look("looked_at", part)

    def on_variable(self, name: str, depth: int = 2) -> None:
        """Libraries read many that decide nothing, so only users' own code counts."""
        frame: FrameType | None = sys._getframe(depth)
        while frame and _is_python(frame) and frame.f_code.co_name in _PASS_ON_VARIABLES:
            frame = frame.f_back
        is_new = name not in self.touched.variables_set
        if frame and is_new and (self._is_users(frame) or "omegaconf" in frame.f_code.co_filename):
            self.note("variables", name)

    def _is_users(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        is_library = _is_python(frame) or file.startswith(self.setup.libraries)
        return not is_library or file.startswith(self.setup.own_code)

    def _is_filling_a_cache(self) -> bool:
        frame: FrameType | None = sys._getframe()
        while frame and not self._is_users(frame):
            if frame.f_globals is not globals() and _FILLS_A_CACHE.search(frame.f_code.co_name):
                return True
            frame = frame.f_back
        return False

    def _is_importing_a_library(self) -> bool:
        """Files that a library touches as it is imported, such as a font cache, are no inputs."""
        frame: FrameType | None = sys._getframe()
        while frame and not self._is_users(frame):
            if frame.f_code.co_name == "_call_with_frames_removed":
                return True
            frame = frame.f_back
        return False

    def _is_importing(self) -> bool:
        """Python lists each folder of `sys.path`, and so does a search for a package's version."""
        return "importlib" in sys._getframe(3).f_code.co_filename


_PASS_ON_VARIABLES = {"get", "getenv", "__contains__", "__iter__", "setdefault", "pop"}
_PASS_ON_VARIABLES |= {"copy", "expandvars", "repl"}
_EVENTS = {*_CHANGES, "os.chdir", "os.listdir", "os.scandir", "sqlite3.connect"}
_EVENTS |= {"os.system", "subprocess.Popen", "os.putenv", "os.unsetenv"}
_trace: _Trace | None = None


def start_trace(setup: TraceSetup) -> None:
    global _trace
    install_hooks()
    _trace = _Trace(setup, is_side=False)
    catch_mlflow_calls(setup.mlflow_folder)


def trace_into_file(setup: TraceSetup) -> None:
    """In a process that a run has started. It may end at any moment, so it writes as it goes."""
    global _trace
    install_hooks()
    if _trace is None or _trace.setup != setup or not _trace.is_side:
        _trace = _Trace(setup, is_side=True)
        catch_mlflow_calls(setup.mlflow_folder)


def note(kind: str, name: str) -> None:
    """Add a name to one of the fields of `Touched`."""
    assert _trace
    _trace.note(kind, name)


def present_setup() -> TraceSetup | None:
    return _trace.setup if _trace else None


def touched_so_far() -> Touched:
    """What this process, and those that it started, have touched."""
    assert _trace
    with suppress(FileNotFoundError), open(_trace.setup.side_file, encoding="utf-8") as file:
        os.unlink(file.name)
        for kind, name, when in (json.loads(line) for line in file if line.endswith("\n")):
            getattr(_trace.touched, kind).setdefault(name, when)
    return _trace.touched


def end_trace() -> Touched:
    global _trace
    touched, _trace = touched_so_far(), None
    return touched


def _is_python(frame: FrameType) -> bool:
    file = frame.f_code.co_filename
    return file.startswith("<frozen") or (file.startswith(STDLIB) and "-packages" not in file)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if _trace is None:
        return
    try:
        if event == "open":
            _trace.on_open(*arguments)
        elif event in _EVENTS:
            _trace.on_event(event, arguments)
        elif event == "exec" and _trace.is_in_program:
            _trace.on_module(getattr(arguments[0], "co_filename", ""))
        elif event == "import" and _trace.is_in_program and arguments[1]:  # native code
            _trace.on_module(arguments[1])
    except (OSError, TypeError, ValueError):  # the call itself will say what is wrong
        return


def _before(function: Callable[..., Any], note: Callable[..., None]) -> Callable[..., Any]:
    """The function, which now first tells the trace of its arguments."""

    @wraps(function)
    def traced(*arguments: Any, **keywords: Any) -> Any:
        if _trace:
            with suppress(OSError, TypeError, ValueError):
                note(_trace, *arguments, **keywords)
        return function(*arguments, **keywords)

    return traced


def _note_save(trace: _Trace, obj: Any, f: Any, *others: Any, **options: Any) -> None:
    if path := trace.path(f):
        trace.on_write(path)


def _as_reader(function: Callable[..., Any], place: int) -> Callable[..., Any]:
    """It reads the files, or all in the folders, that its argument in this place names."""

    def note_paths(trace: _Trace, *arguments: Any, **keywords: Any) -> None:
        for given in [*arguments, *keywords.values()][place : place + 1]:
            for path in filter(None, map(trace.path, given if type(given) is list else [given])):
                trace.look("looked_at", path)
                for folder, _, files in os.walk(path) if os.path.isdir(path) else ():
                    for file in files:
                        trace.look("looked_at", os.path.join(folder, file))

    return _before(function, note_paths)


def _trace_forked_child() -> None:
    if _trace:
        trace_into_file(_trace.setup)


def _trace_torch(torch: ModuleType) -> None:
    """`torch.save` writes in native code."""
    vars(torch)["save"] = _before(torch.save, _note_save)


@cache
def install_hooks() -> None:
    """Hook into files and the environment. The hooks do nothing until a trace starts."""
    sys.addaudithook(_audit)
    stat = _before(os.stat, lambda trace, path, **_: trace.look("looked_at", path))
    for able in os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks:
        if os.stat in able:
            able.add(stat)
    os.stat = stat
    os.path.lexists = _before(lexists, lambda trace, path: trace.look("looked_at", path))  # glob's
    read_variable = os._Environ.__getitem__

    def get_variable(environ: Any, name: Any) -> Any:
        if _trace and isinstance(name, str):
            _trace.on_variable(name)
        return read_variable(environ, name)

    os._Environ.__iter__ = _before(  # type: ignore[method-assign]
        os._Environ.__iter__, lambda trace, _: trace.on_variable(ALL_NAMES, depth=3)
    )
    os._Environ.__getitem__ = get_variable  # type: ignore[method-assign]
    after_import("torch", _trace_torch)
    trace_native_calls(_as_reader)
    os.register_at_fork(after_in_child=_trace_forked_child)
