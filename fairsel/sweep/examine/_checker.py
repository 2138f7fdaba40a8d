"""Ask questions of users' code before the runs, in a process that it may safely end.

That process is the driver's own descendant and not a Ray actor. So it sees the driver's files, and
bad input is refused before Ray starts.
"""

import atexit
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext
from functools import cache
from tempfile import gettempdir
from threading import Timer
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from fairsel.core import (
    InputError,
    UnfitError,
    known_secrets,
    listed,
    log,
    masked_output,
    one_thread,
    remember_secrets,
)
from fairsel.sweep._faults import explain, named_targets, place_in_stack, users_targets
from fairsel.sweep._objects import identities
from fairsel.sweep.inputs._mlflow_calls import catch_mlflow_calls
from fairsel.sweep.isolate._fork_server import ChildDiedError, ForkServer, Setup, take_server
from fairsel.sweep.isolate._own_code import OwnCode, own_code
from fairsel.sweep.isolate._sealed import Written, unsealed
from fairsel.sweep.isolate._seeding import seed_process
from fairsel.sweep.isolate._server import shared_value
from fairsel.sweep.isolate._snapshot import Snapshot, imported_anew
from fairsel.sweep.isolate._sources import Code, Modules, code_of

T = TypeVar("T")

_PATIENCE_SECONDS = 15


class ExitedError(InputError):
    """Users' code ended its process, or tried to."""


class _Question(NamedTuple):
    subject: str
    targets: Sequence[str]
    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def answer(self, data: Callable[[], Any], is_apart: bool = False) -> Any:
        """Whatever goes wrong while users' config meets code is bad input, and names its place."""
        try:
            keywords = {} if (opened := data()) is None else {"data": opened}
            # What it computes may be cached, and so reach a result.
            with nullcontext() if is_apart else one_thread():
                return self.function(*self.arguments, **keywords)
        except KeyboardInterrupt:
            raise
        except UnfitError as error:
            raise UnfitError(str(error)) from error  # a subclass could be the user's
        except BaseException as error:
            kind = InputError if isinstance(error, Exception) else ExitedError
            message = explain(error, self.targets)
            if not (isinstance(error, InputError) and self.subject in self.targets):
                message = f"{self.subject}: {message}"
            raise kind(message) from error


class Checker:
    """Calls functions that may reach users' code. It reads each of their modules only once.

    If `isolated`, it leaves this process's modules as they were, and must be closed.
    """

    def __init__(self, isolated: bool, modules: Modules | None = None) -> None:
        """`modules` are those that have been read already."""
        self.catches_output = True
        self._is_isolated = isolated
        self._variables = dict(os.environ)
        self._modules: Modules = dict(modules or {})
        self._codes: dict[tuple[str, ...], Code] = {}
        self._server: ForkServer | None = None
        self._in_child: set[str] = set()  # the modules that it has been sent
        self._in_driver: set[str] = set()
        self._imports = ExitStack()
        self._announced: set[str] = set()

    def code(self, targets: Sequence[str]) -> Code:
        """The code behind the users' targets among these."""
        own = users_targets(targets)
        key = identities(own)
        if key not in self._codes:
            self._codes[key] = code_of(own, self._modules)
        return self._codes[key]

    def isolates(self, targets: Sequence[str]) -> bool:
        """Whether a question about these targets is answered in another process.

        Objects from Python are in this one already.
        """
        return self._is_isolated and bool(named_targets(targets))

    def ask(
        self,
        subject: str,
        targets: Sequence[str],
        function: Callable[..., T],
        *arguments: Any,
        data: Any = None,
        alone: bool = False,
    ) -> T:
        """`function(*arguments)`, with `data=` if that is given. It must return plain values.

        `targets` are the `_target_`s that it may run. Any fault is an `InputError` about `subject`.
        A question that is asked `alone` has a process to itself.
        """
        question = _Question(subject, targets, function, arguments)
        if not users_targets(targets):
            return question.answer(lambda: data)
        named = dict.fromkeys(named_targets(targets))
        if new := [target for target in named if target not in self._announced]:
            self._announced.update(new)
            log.info(f"Checking {listed(new)}.")
        still = f"Still checking {subject} after {_PATIENCE_SECONDS} s. Ctrl-C stops the sweep."
        reminder = Timer(_PATIENCE_SECONDS, log.warning, [still])
        reminder.daemon = True
        reminder.start()
        try:
            code = own_code(targets, self.code(targets))
            if self.isolates(targets):
                return self._ask_child(question, code, data, alone)
            if self._is_isolated and (modules := _new(code.modules, self._in_driver)):
                self._imports.enter_context(imported_anew(modules))
            return question.answer(lambda: unsealed(data))
        finally:
            reminder.cancel()

    def close(self) -> None:
        self.end_child()
        self._imports.close()

    def end_child(self) -> None:
        """A further question starts another."""
        if self._server:
            self._server.release()
        self._server = None

    def _ask_child(self, question: _Question, code: OwnCode, data: Any, alone: bool) -> Any:
        if self._server is None or (alone and self._server.libraries != code.preloaded):
            self.end_child()
            self._server = take_server(Setup(code.preloaded, self._variables, self.catches_output))
            self._in_child.clear()
        server = self._server
        try:
            if alone:
                server.renew_child()
                self._in_child.clear()
            shared = None if data is None else server.share(id(data), lambda: data)
            modules = _new(code.modules, self._in_child)
            place = os.getcwd(), [os.path.abspath(folder) for folder in sys.path]
            arguments = question, modules, *place, shared, known_secrets(), alone
            answer, secrets = server.call(_answer, *arguments, is_last=alone)
            remember_secrets(secrets)  # a module may have loaded some, as from a file .env
        except ChildDiedError as death:
            self.end_child()
            place_in_code = place_in_stack(death.stack, question.targets)
            raise ExitedError(f"{question.subject}: {death}{place_in_code}") from None
        if alone:
            self._in_child.clear()
        if isinstance(answer, InputError):
            raise answer
        return answer


def _new(modules: Modules, seen: set[str]) -> Modules:
    """Return the modules that are not in `seen`, and add them to it."""
    new = {name: module for name, module in modules.items() if name not in seen}
    seen.update(new)
    return new


@cache
def _discarded_folder() -> str:
    """For what a module logs as it is imported. Each run imports it again."""
    folder = os.path.join(gettempdir(), f"fairsel-{uuid4().hex}")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@masked_output()
def _answer(
    question: _Question,
    modules: Modules,
    folder: str,
    path: list[str],
    data: Written | None,
    secrets: dict[str, Any],
    is_loader: bool,
) -> tuple[Any, dict[str, Any]]:
    """In the child. With the answer come the secrets that it has come to know."""
    remember_secrets(secrets)
    os.chdir(folder)
    sys.path[:] = path + [entry for entry in sys.path if entry not in path]
    if modules:
        Snapshot(modules).install()
    seed_process(0)
    catch_mlflow_calls("" if is_loader else _discarded_folder())  # a loader may search a store
    try:
        answer = question.answer(lambda: data and shared_value(data), is_apart=True)
    except InputError as error:
        answer = error
    return answer, known_secrets()
