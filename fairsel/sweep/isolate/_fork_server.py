"""Call functions in fresh processes, which a server forks after it has imported some libraries."""

import atexit
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, NamedTuple

import psutil

from fairsel.sweep._installed import last_installs
from fairsel.sweep.isolate._orphans import kill_descendants
from fairsel.sweep.isolate._output import Output
from fairsel.sweep.isolate._sealed import Written, sealed, write_sealed
from fairsel.sweep.isolate._server import STARTED, Descriptors

# Native libraries get one thread, since the last bit of a sum depends on their number.
_THREADS = ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "BLIS_NUM", "VECLIB_MAXIMUM")
ONE_THREAD = {f"{prefix}_THREADS": "1" for prefix in _THREADS}
_USUAL = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "MLFLOW_DISABLE_TELEMETRY": "true"}
_MOST_IDLE = 4
_START = """import sys
sys.path[:] = sys.argv[2:]
from fairsel.sweep.isolate._server import Descriptors, serve
serve(Descriptors(*map(int, sys.argv[1].split())))"""


class Setup(NamedTuple):
    """How a server starts."""

    libraries: tuple[str, ...]
    variables: dict[str, str]
    catches_output: bool  # otherwise its children share this process's terminal


class Answer(NamedTuple):
    value: Any


class ChildDiedError(Exception):
    """The child ended without an answer, and its server with it."""

    def __init__(self, code: int, stack: str) -> None:
        self.signal = code - 128 if 128 < code < 128 + signal.NSIG else max(-code, 0)
        self.stack = stack
        how = signal.strsignal(self.signal) if self.signal else f"exit code {code}"
        super().__init__(f"its process ended with {how}")


class ForkServer:
    """Get one from `take_server`, and `release` or `close` it. It dies with this process."""

    def __init__(self, setup: Setup, key: Hashable) -> None:
        self.key, self.libraries = key, setup.libraries
        self.started_at: float | None = None  # when the present call said so
        self.is_busy = False
        self._has_used_child = False
        self._resources = hold = ExitStack()
        self.output, self._crashes = Output(), Output()
        hold.enter_context(self.output.file)
        hold.enter_context(self._crashes.file)
        self._shared = hold.enter_context(TemporaryFile())  # noqa: SIM115
        self._written: dict[Hashable, Written] = {}
        ours, theirs = socket.socketpair()
        self._calls = hold.enter_context(Connection(ours.detach()))
        lifeline, self._lifeline = os.pipe()
        hold.callback(os.close, self._lifeline)
        crashes = self._crashes.file.fileno()
        files = Descriptors(theirs.fileno(), lifeline, self._shared.fileno(), crashes)
        path = [os.path.abspath(folder) for folder in sys.path]
        output = self.output.file if setup.catches_output else None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, " ".join(map(str, files)), *path],
            env=_USUAL | setup.variables | ONE_THREAD,
            stdin=subprocess.DEVNULL if setup.catches_output else None,
            stdout=output,
            stderr=output,
            pass_fds=files,
            start_new_session=True,  # Ctrl-C is for the driver, which then ends these processes
        )
        theirs.close()
        os.close(lifeline)
        self._calls.send(setup.libraries)

    def share(self, key: Hashable, value: Callable[[], Any]) -> Written:
        """Write a value once, for any number of children to open with `shared_value`."""
        if key not in self._written:
            self._written[key] = write_sealed(sealed(value()), self._shared)
        return self._written[key]

    def send(self, function: Callable[..., Any], *arguments: Any, is_last: bool) -> None:
        """Begin a call. After a child's last call, the next goes to a fresh one."""
        self.is_busy, self.started_at, self._has_used_child = True, None, not is_last
        with suppress(OSError):  # it has died, as `receive` will say
            self._calls.send((function, arguments, is_last))

    def receive(self, seconds: float) -> Answer | None:
        """The answer to the call, if it comes so soon. Raises `ChildDiedError`."""
        with suppress(EOFError, OSError):
            while self._calls.poll(seconds):
                message = self._calls.recv()
                if message != STARTED:
                    self.is_busy = False
                    return Answer(*message)
                self.started_at = time.monotonic()
            if self.is_alive():
                return None
        raise ChildDiedError(self._process.wait(), self._crashes.take())

    def call(self, function: Callable[..., Any], *arguments: Any, is_last: bool) -> Any:
        self.send(function, *arguments, is_last=is_last)
        while (answer := self.receive(1)) is None:
            self.output.trim()
        return answer.value

    def renew_child(self) -> None:
        """See that the next call goes to a fresh child."""
        if self._has_used_child:
            with suppress(ChildDiedError):  # the next call will say so
                self.call(os.getpid, is_last=True)

    def memory(self) -> int:
        """The bytes that the child and all that it started hold, without what they share."""
        total = 0
        with suppress(psutil.Error):
            for process in psutil.Process(self._process.pid).children(recursive=True):
                used = process.memory_info()
                total += used.rss - getattr(used, "shared", 0)
        return total

    def stack(self) -> str:
        """Where the child is now. This ends it."""
        with suppress(psutil.Error, subprocess.TimeoutExpired):
            for child in psutil.Process(self._process.pid).children():
                child.send_signal(signal.SIGUSR2)
            self._process.wait(1)
        return self._crashes.take()

    def release(self) -> None:
        """Keep it for a later sweep, unless it is in the middle of a call."""
        if self.is_busy or not self.is_alive():
            self.close()
            return
        self.renew_child()
        self._written.clear()
        self._shared.truncate(0)
        self.output.take()
        with _idle_lock:
            _idle.append(self)
            while len(_idle) > _MOST_IDLE:
                _idle.pop(0).close()

    def close(self) -> None:
        if self._shared.closed:
            return
        if self.is_alive():
            kill_descendants(self._process.pid)
        with suppress(OSError):
            os.write(self._lifeline, b"end")
        self._process.kill()
        self._process.wait()
        self._resources.close()

    def is_alive(self) -> bool:
        return self._process.poll() is None


_idle: list[ForkServer] = []
_idle_lock = Lock()


def take_server(setup: Setup) -> ForkServer:
    """An idle server with the same setup, or else a new one."""
    terminal = [] if setup.catches_output else [os.fstat(stream).st_ino for stream in (1, 2)]
    key = repr([setup.libraries, sorted(setup.variables.items()), terminal, last_installs()])
    with _idle_lock:
        for server in _idle:
            if server.key == key and server.is_alive():
                _idle.remove(server)
                return server
    return ForkServer(setup, key)


@atexit.register
def close_idle_servers() -> None:
    with _idle_lock:
        while _idle:
            _idle.pop().close()
