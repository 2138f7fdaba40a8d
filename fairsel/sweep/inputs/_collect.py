"""On a worker, after a run: what it touched becomes its inputs, or a reason to fail it."""

import os
import time
from collections.abc import Collection, Iterator, Sequence

from fairsel.sweep._installed import library_folders, package_version
from fairsel.sweep.inputs._context import SweepContext
from fairsel.sweep.inputs._ledger import Ledger, add_write
from fairsel.sweep.inputs._states import (
    ABSENT,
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
    is_default_store,
    tree,
)
from fairsel.sweep.inputs._trace import Touched

RUN_DIR_ADVICE = (
    "Keep each run's files in its own folder: a function's argument run_dir, or {run_dir} in a "
    "command."
)
_RUNNER = {"fairsel", "cloudpickle", "psutil", "threadpoolctl", "wrapt"}


class InputConflictError(Exception):
    """What a run read is not what it would have read alone."""


class Collector:
    """Works out the inputs of the runs of one sweep on one worker."""

    def __init__(
        self, context: SweepContext, states: States, ledger: str, run_folders: str
    ) -> None:
        self._context, self._states = context, states
        earlier = {states.path(name): run for name, run in context.outputs.items()}
        self._ledger = Ledger(ledger, earlier)
        self._run_folders = os.path.join(run_folders, "")
        self._versions: dict[str, str] = {}
        self._looked_at: set[str] = set()  # files that were inputs of earlier runs
        states.remember(context.known)

    def inputs(
        self, run: str, touched: Touched, began: int, named: Sequence[str], code: Collection[str]
    ) -> Inputs:
        """Raises `InputConflictError`.

        `named` are the paths in its keys and data. `code` are the files of the user's modules,
        which count as code and not as inputs.
        """
        states = self._states
        self._ledger.catch_up()
        opened = {
            path: when
            for path, when in touched.read.items()
            if not (path in code or is_default_store(path) or path.startswith(self._run_folders))
        }
        inputs = dict(self._opened_files(run, opened, touched, began))
        if touched.programs:
            self._ledger.catch_up()
        for path in touched.looked_at.keys() - touched.read.keys() - set(code):
            if self._could_be_an_input(path, touched):
                state, changed_at = states.of_file(path)
                # One that changed meanwhile is the run's own, unless other runs have read it.
                if state and (changed_at < began or path in self._looked_at):
                    if state != ABSENT:
                        self._looked_at.add(path)
                    inputs[states.name(FILE, path)] = state
        for path in touched.listed:
            if self._could_be_an_input(path, touched):
                inputs[states.name(FOLDER, path)] = states.of_folder(path, self._ledger.writes)
        for kind, path in self._declared(named, touched):
            name = states.name(kind, path)
            if name not in inputs and path not in code and self._could_be_an_input(path, touched):
                inputs[name] = states.of(name, self._ledger.writes)
        for variable in touched.variables:
            if states.counts(variable):
                inputs[f"{VARIABLE}:{variable}"] = states.of(f"{VARIABLE}:{variable}")
        for program in {*touched.on_path, *map(os.path.basename, touched.pythons)}:
            inputs[f"{PROGRAM}:{program}"] = states.of(f"{PROGRAM}:{program}")
        if touched.packages:
            own = library_folders()
            inputs |= self.versions(
                {os.path.basename(x) if x.startswith(own) else x for x in touched.packages}
            )
        for path in touched.written:
            if not path.startswith(self._run_folders) and os.path.lexists(path):
                inputs[states.name(OUTPUT, path)] = run
        return inputs

    def versions(self, packages: set[str]) -> Inputs:
        """The versions of the installed packages, apart from those that fairsel itself loads."""
        for name in packages - self._versions.keys():
            is_ours = name in _RUNNER or name.startswith("_")
            self._versions[name] = "" if is_ours else package_version(name)
        return {f"{PACKAGE}:{x}": self._versions[x] for x in sorted(packages) if self._versions[x]}

    def end(self, run: str) -> None:
        """Say that a run will write no more."""
        self._ledger.add_end(run, time.time_ns())

    def _opened_files(
        self, run: str, opened: dict[str, int], touched: Touched, began: int
    ) -> Iterator[tuple[str, str]]:
        states, written, writes = self._states, touched.written, self._ledger.writes
        for path, when in opened.items():
            if path in writes or path in written:
                self._check_alone(
                    run, path, None if path in touched.rewritten else written.get(path)
                )
                if path in touched.rewritten:
                    yield states.name(FILE, path), NEVER_THE_SAME
                if path in written:
                    continue
            before = states.remembered(path)
            state, changed_at = states.of_file(path)
            if changed_at >= began and content_of(state) != content_of(before):
                if changed_at > when and path not in touched.cached:
                    raise InputConflictError(
                        f"{self._shown(path)} changed while the run was reading it. Run the same "
                        f"command again. Or do the runs write it? {RUN_DIR_ADVICE}"
                    )
                if touched.programs and path not in touched.cached:  # so a program wrote it
                    self._check_alone(run, path, began)
                    written[path] = began
                    add_write(self._ledger.file, run, path, began)
                    continue
            if state:
                yield states.name(FILE, path), state

    def _check_alone(self, run: str, path: str, own_write: int | None) -> None:
        if os.path.isdir(path):
            return
        if other := self._ledger.other_writer(path, run, own_write):
            raise InputConflictError(
                f"It read {self._shown(path)}, which another run wrote ({other}). "
                f"{RUN_DIR_ADVICE} Data that all runs share belongs in a loader."
            )

    def _could_be_an_input(self, path: str, touched: Touched) -> bool:
        is_output = path in self._ledger.writes or path in touched.written or path in touched.cached
        return not (is_output or is_default_store(path) or f"{path}/".startswith(self._run_folders))

    def _declared(self, named: Sequence[str], touched: Touched) -> Iterator[tuple[str, str]]:
        """A named folder counts whole only if nothing shows which of its files the run reads."""
        for path in map(self._states.absolute, named):
            inside = os.path.join(path, "")
            is_seen = any(x.startswith(inside) for x in (*touched.read, *touched.written))
            if os.path.exists(path) and not is_seen and path not in touched.written:
                yield from tree(path)
        for path in map(self._states.absolute, self._context.depends):
            if os.path.exists(path):  # a cluster's node may lack it
                yield from tree(path)

    def _shown(self, path: str) -> str:
        return self._states.name(FILE, path).partition(":")[2]
