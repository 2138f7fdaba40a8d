"""An input's name, and its state: a short text that differs whenever the input does.

A name is a kind, a colon, and a path or the name of a variable or a package. A path inside the
working folder is relative, so that a project can be moved. A file's state is a hash, and then a
stamp of its size and time, by which an unchanged file is known without reading it.
"""

import hashlib
import os
import re
import shutil
import stat
import time
from collections.abc import Collection, Iterator, Mapping

from fairsel.core import holds_secret
from fairsel.sweep._installed import package_version
from fairsel.sweep.inputs._trace import ALL_NAMES

FILE, FOLDER, VARIABLE, PACKAGE = "file", "folder", "variable", "package"
PROGRAM = "program"  # a name that is looked up on PATH
OUTPUT = "output"  # a file that the run wrote. Its state is the name of the run
CODE = "code"  # it is part of the run's identity, and is here only to tell what has changed
ABSENT = "absent"
NEVER_THE_SAME = "rewritten"  # a file that the run itself changed after reading it

_OURS = re.compile(r"mlflow\.db.*|.*\.db[-.](wal|shm|journal|lock)|mlruns|outputs|__pycache__|\..*")
# These tell of the terminal, the job or the worker, and differ each time that a command is given.
_VOLATILE = re.compile(
    r"_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|DISPLAY|STY|WINDOW(ID|PATH)|TMUX(_PANE)?|SSH_.*|DBUS_.*"
    r"|TERM(CAP|INFO.*|_PROGRAM.*|_SESSION_ID)?|XDG_SESSION.*|VSCODE_.*|JPY_.*|SLURM.*|PBS_.*"
    r"|RAY_.*|.*_VISIBLE_DEVICES|.*_THREADS|PYTHON(HASHSEED|UNBUFFERED)|_?MLFLOW_.*"
)
_CLOCK_TICK, _COARSE_TICK = 20 * 10**6, 2 * 10**9  # nanoseconds, of the times of files

Inputs = dict[str, str]  # states by name


def content_of(state: str) -> str:
    """A state without its stamp."""
    return state.partition(" ")[0]


def _stamp(status: os.stat_result) -> str:
    """Unlike the time of modification, that of the last change cannot be set back."""
    return f"{status.st_size:x}.{status.st_ctime_ns:x}"


def text_state(text: str | None) -> str:
    if text is None:
        return ABSENT
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:20]


def is_default_store(path: str) -> bool:
    """Every sweep changes the store, so it is never an input."""
    return "/mlflow.db" in path or "/mlruns/" in path


class States:
    """Works out states, and reads a file again only when it has changed."""

    def __init__(self, folder: str, variables: Mapping[str, str]) -> None:
        self._folder, self._variables = folder, variables
        self._inside = os.path.join(folder, "")
        self._files: dict[str, str] = {}  # states by absolute path

    def name(self, kind: str, path: str) -> str:
        return f"{kind}:{'.' if path == self._folder else path.removeprefix(self._inside)}"

    def path(self, name: str) -> str:
        return self.absolute(name.partition(":")[2])

    def absolute(self, path: str) -> str:
        return os.path.normpath(os.path.join(self._folder, path))

    def remember(self, inputs: Inputs) -> None:
        """Take over the hashes of files that were worked out before."""
        for name, state in inputs.items():
            if name.startswith(FILE) and " " in state:
                self._files.setdefault(self.path(name), state)

    def remembered(self, path: str) -> str:
        return self._files.get(path, "")

    def counts(self, variable: str) -> bool:
        """Whether an environment variable can be an input."""
        value = self._variables.get(variable, "")
        return not (_VOLATILE.fullmatch(variable) or holds_secret(variable, value))

    def of(self, name: str, outputs: Collection[str] = ()) -> str:
        """`outputs` are paths that a folder's state leaves out."""
        kind, _, rest = name.partition(":")
        if kind == VARIABLE and rest == ALL_NAMES:
            return text_state(" ".join(sorted(filter(self.counts, self._variables))))
        if kind == VARIABLE:
            return text_state(self._variables.get(rest))
        if kind == PACKAGE:
            return package_version(rest) or ABSENT
        if kind == PROGRAM:  # its place too, since the environments of Python share one file
            path = shutil.which(rest, path=self._variables.get("PATH"))
            return text_state(path and path + content_of(self.of_file(path)[0]))
        if kind == FOLDER:
            return self.of_folder(self.path(name), outputs)
        path = self.path(name)
        if state := self.of_file(path)[0]:
            return state
        # A folder is where a run may have looked and found nothing. Others are libraries' caches.
        return FOLDER if path.startswith(self._inside) and path not in outputs else ABSENT

    def of_all(self, names: Collection[str], known: Inputs, outputs: Collection[str]) -> Inputs:
        """The state of each name. Unlike in `of`, `outputs` holds names and not paths."""
        self.remember(known)
        paths = set(map(self.path, outputs))
        return {name: self.of(name, paths) for name in names}

    def of_file(self, path: str) -> tuple[str, int]:
        """Its state and when it last changed. The state is empty for a folder, a device or so."""
        try:
            status = os.stat(path)
            if not stat.S_ISREG(status.st_mode):
                return "", 0
            state, stamp = self._files.get(path, ""), _stamp(status)
            if state.partition(" ")[2] != stamp:
                state = self._files[path] = _read_state(path, status)
            return state, status.st_ctime_ns
        except (OSError, ValueError):
            return ABSENT, 0

    def of_folder(self, path: str, outputs: Collection[str]) -> str:
        try:
            names = [name for name in os.listdir(path) if not _OURS.fullmatch(name)]
        except OSError:
            return ABSENT
        if outputs:
            names = [name for name in names if os.path.join(path, name) not in outputs]
        return text_state("/".join(sorted(names)))


def _read_state(path: str, status: os.stat_result) -> str:
    tick = _CLOCK_TICK if status.st_ctime_ns % 10**9 else _COARSE_TICK
    could_change_unseen = time.time_ns() - status.st_ctime_ns < tick
    with open(path, "rb", buffering=0) as file:
        is_small = status.st_size < 2**20
        hashed = hashlib.sha256(file.read()) if is_small else hashlib.file_digest(file, "sha256")
    digest = hashed.hexdigest()[:20]
    return digest if could_change_unseen else f"{digest} {_stamp(status)}"


def tree(path: str) -> Iterator[tuple[str, str]]:
    """The kind and path of a file, or of a folder and all in it but hidden files and ours."""
    if not os.path.isdir(path):
        yield FILE, path
    seen = set()
    for folder, inner, files in os.walk(path, followlinks=True):
        is_new = os.path.realpath(folder) not in seen  # links may lead in a circle
        seen.add(os.path.realpath(folder))
        inner[:] = sorted(name for name in inner if is_new and not _OURS.fullmatch(name))
        yield FOLDER, folder
        yield from ((FILE, os.path.join(folder, x)) for x in files if not _OURS.fullmatch(x))
