"""On the driver: which stored runs are still valid, and whether new runs all read the same."""

import os
import secrets
import sys
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from fairsel.core import Record, listed
from fairsel.sweep.inputs._collect import RUN_DIR_ADVICE
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._project import Project, read_project
from fairsel.sweep.inputs._states import (
    ABSENT,
    CODE,
    FILE,
    FOLDER,
    NEVER_THE_SAME,
    OUTPUT,
    PACKAGE,
    PROGRAM,
    VARIABLE,
    Inputs,
    States,
    content_of,
    tree,
)
from fairsel.sweep.inputs._trace import ALL_NAMES

# Gives the states of some inputs. It is also told known states, and which files are outputs.
StateFinder = Callable[[Collection[str], Inputs, Collection[str]], Inputs]

_WORDS = {FOLDER: "the folder ", VARIABLE: "the environment variable ", PACKAGE: "the package "}
_WORDS[PROGRAM] = "the program "


class InputTracker:
    """The first state in which a sweep meets an input holds for all of its runs.

    `named` are paths in keys, which count as they are on this machine, as those of `depends` do.
    """

    def __init__(self, named: Iterable[str], depends: Iterable[Path], out: Path) -> None:
        self._folder, self._variables = os.getcwd(), dict(os.environ)
        self._path = [os.path.abspath(folder) for folder in sys.path]
        self._states = states = States(self._folder, self._variables)
        self._depends = tuple(_shortest(path) for path in depends)
        trees = (tree(os.path.abspath(path)) for path in self._depends)
        self._depended_on = {states.name(*each) for one in trees for each in one}
        files = (os.path.abspath(path) for path in named if os.path.isfile(path))
        self._declared = self._depended_on | {states.name(FILE, path) for path in files}
        self._out, self._ledger_name = out, f"fairsel-{secrets.token_hex(8)}"
        self._present: Inputs = {}
        self._outputs = {states.name(FILE, os.path.abspath(out)): "fairsel"}
        self._verdicts: dict[int, tuple[Inputs, list[str]]] = {}  # each is held, to keep its id
        # By seeds and setting: what has changed since the nearest of the stored runs.
        self._changes: dict[tuple[tuple[int, int], str], list[str]] = {}
        self.ask_elsewhere: StateFinder | None = None  # if the runs are not on this machine
        self._project: Project | None = None

    def send_project(self, named: Iterable[str]) -> None:
        """Have nodes get the working folder's code, these files, and those of `depends`."""
        self._project = read_project([*named, *map(self._states.path, sorted(self._depended_on))])

    def is_fresh(self, record: Record) -> bool:
        """Whether all that a stored run read is still as it was."""
        inputs: Inputs = record.inputs
        if not (inputs or self._depended_on):
            return True
        if id(inputs) not in self._verdicts:
            self._verdicts[id(inputs)] = inputs, self._changed_since(inputs)
        changed = self._verdicts[id(inputs)][1]
        run = (
            (record.seed, record.data_seed),
            f"{record.dataset} {record.algorithm} {record.setting}",
        )
        self._changes[run] = min(self._changes.get(run, changed), changed, key=len)
        return not changed

    def changed(self, seeds: Collection[tuple[int, int]]) -> list[str]:
        """The inputs that made stored runs stale, of those with these seeds and data seeds."""
        lists = {id(names): names for (pair, _), names in self._changes.items() if pair in seeds}
        return [name for names in lists.values() for name in names]

    def forget_changed_folders(self) -> bool:
        """Whether to ask again: a folder may have seemed changed by a later run's own output."""
        folders = {k for k, x in self._present.items() if k.startswith(FOLDER) or x == FOLDER}
        changed = (names for _, names in self._verdicts.values())
        if len(self._outputs) == 1 or all(map(folders.isdisjoint, changed)):
            return False
        self._present = {k: x for k, x in self._present.items() if k not in folders}
        self._verdicts, self._changes = {}, {}
        return True

    def context(self, sweep: str, is_local: bool) -> SweepContext:
        self._look_up(self._declared, {})
        return SweepContext(
            self._folder,
            self._path if is_local else None,
            self._variables if is_local else None,
            self._ledger_name,
            str(self._out / "runs" / sweep),
            self._depends,
            self._present,
            self._outputs,
            self._project,
        )

    def conflict(self, inputs: Inputs) -> str | None:
        """Why a new run's inputs do not go with the rest of the sweep, if they do not."""
        present = self._present
        for name, state in inputs.items():
            if present.setdefault(name, state) != state and name.startswith(FILE):
                contents = {content_of(state), content_of(present[name])}
                if len(contents) == 2 and not contents & {ABSENT, NEVER_THE_SAME}:
                    return (
                        f"{described(name)} changed during the sweep, or is not the same on every "
                        "machine. Run the same command again once it is settled. Or do the runs "
                        f"write it? {RUN_DIR_ADVICE}"
                    )
        return None

    def with_depends(self, inputs: Inputs) -> Inputs:
        """A run depends on these even if it runs where they are not."""
        lacking = self._depended_on - inputs.keys()
        return inputs | {name: self._present[name] for name in sorted(lacking)}

    def close(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(os.path.join(gettempdir(), self._ledger_name))

    def _changed_since(self, inputs: Inputs) -> list[str]:
        read = [name for name in inputs if not name.startswith((OUTPUT, CODE))]
        for name in inputs.keys() - read:
            if name.startswith(OUTPUT):
                self._outputs.setdefault(name.replace(OUTPUT, FILE, 1), inputs[name])
        self._look_up(read, inputs)
        present = self._present
        changed = [x for x in read if content_of(present[x]) != content_of(inputs[x])]
        return changed + sorted(self._depended_on - inputs.keys())

    def _look_up(self, names: Iterable[str], known: Inputs) -> None:
        new = {name for name in names if name not in self._present}
        self._present |= self._states.of_all(new & self._declared, known, self._outputs)
        if others := new - self._declared:
            self._present |= (self.ask_elsewhere or self._states.of_all)(
                others, known, self._outputs
            )


def _shortest(path: Path) -> str:
    """Relative if it is in the working folder, which may be elsewhere on a cluster's node."""
    whole = Path(os.path.abspath(path))
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def described(name: str) -> str:
    kind, _, rest = name.partition(":")
    if (kind, rest) == (VARIABLE, ALL_NAMES):
        return "which environment variables are set"
    return _WORDS.get(kind, "") + rest


def changes_line(names: Iterable[str]) -> str:
    return f"Changed since the stored runs: {listed(dict.fromkeys(map(described, names)), most=5)}."
