"""The inside of a fork server: it imports some libraries, and then forks one child after another.

A child answers calls until it is told to end. The server itself never runs users' code, so each
child begins as a new process would, without the time that the imports take.
"""

import atexit
import faulthandler
import fcntl
import gc
import mmap
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, NoReturn

from fairsel.sweep.inputs._trace import install_hooks
from fairsel.sweep.isolate._orphans import adopt_orphans, end_orphans
from fairsel.sweep.isolate._sealed import Written, read_sealed
from fairsel.sweep.isolate._seeding import install_seeding

STARTED = "started"  # a message that a call may send before its answer

_EXIT_SECONDS = 10
_exit = os._exit


class Descriptors(NamedTuple):
    """The open files that a server shares with the process that started it."""

    calls: int
    lifeline: int  # the child is killed when this pipe is written to or closed
    shared: int  # holds large values
    crashes: int  # gets the stack of a child that dies


_files: Descriptors
_calls: Connection
preloaded_packages: set[str] = set()


def serve(files: Descriptors) -> NoReturn:
    """If a child dies, the server exits with the child's code, or 128 more than its signal."""
    global _files, _calls
    _files, _calls = files, Connection(files.calls)
    for number in files:
        os.set_inheritable(number, False)
    sys.argv = ["fairsel"]  # or `parse_args()` would see ours
    _die_with_the_caller()
    for name in _calls.recv():
        with suppress(BaseException):  # if it matters, the code that needs it will fail
            _preload(name)
    preloaded_packages.update(name.partition(".")[0] for name in sys.modules)
    preloaded_packages.difference_update(sys.stdlib_module_names)
    adopt_orphans()
    install_hooks()
    install_seeding()
    _flush()
    faulthandler.enable(files.crashes, all_threads=False)
    faulthandler.register(signal.SIGUSR2, files.crashes, all_threads=False, chain=True)
    gc.freeze()  # or a collection in a child would copy every page
    ended_well = mmap.mmap(-1, 1)
    while True:
        ended_well[0] = False
        if (child := os.fork()) == 0:
            _answer_calls(ended_well)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        with suppress(OSError):
            os.killpg(child, signal.SIGTERM)  # whatever it has left running
        end_orphans()
        if not ended_well[0]:
            _exit(code if code >= 0 else 128 - code)


def _preload(name: str) -> None:
    module = import_module(name)
    if name.startswith("fairsel."):  # our packages import a name only when it is used
        for member in getattr(module, "__all__", ()):
            getattr(module, member)


def shared_value(written: Written) -> Any:
    """In a child: its own copy of what `ForkServer.share` was given."""
    return read_sealed(written, _files.shared)


def say_started() -> None:
    """In a child: tell the caller that the work itself begins now."""
    _calls.send(STARTED)


def _answer_calls(ended_well: mmap.mmap) -> NoReturn:
    try:
        os.setpgid(0, 0)
        _die_with_the_caller()
        _log_exits()
        is_last = False
        while not is_last:
            function, arguments, is_last = pickle.loads(_calls.recv_bytes())
            answer = pickle.dumps([function(*arguments)])
            if is_last:
                _run_exit_handlers()
            _flush()
            ended_well[0] = is_last
            _calls.send_bytes(answer)
    finally:
        _exit(1)  # without waiting for threads that users' code has started


def _run_exit_handlers() -> None:
    """Do what Python does as it exits, but give up on a thread or a handler that takes long."""

    def give_up(number: int, frame: object) -> NoReturn:
        raise TimeoutError("The run had ended, and this was still going on.")

    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, _EXIT_SECONDS, _EXIT_SECONDS)
    with suppress(TimeoutError):
        threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    signal.setitimer(signal.ITIMER_REAL, 0)


def _die_with_the_caller() -> None:
    """The kernel kills this group when the pipe closes or is written to, even in native code."""
    fcntl.fcntl(_files.lifeline, fcntl.F_SETOWN, -os.getpid())
    if hasattr(fcntl, "F_SETSIG"):
        fcntl.fcntl(_files.lifeline, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(_files.lifeline, fcntl.F_SETFL, os.O_ASYNC)


def _log_exits() -> None:
    """`os._exit` leaves its stack where a crash does."""
    process = os.getpid()

    def logged_exit(status: int) -> NoReturn:
        if os.getpid() == process:  # a process that it forks always ends this way
            faulthandler.dump_traceback(_files.crashes, all_threads=False)
        _exit(status)

    os._exit = logged_exit


def _flush() -> None:
    for stream in sys.stdout, sys.stderr:
        with suppress(Exception):  # users' code may have closed or replaced it
            stream.flush()
