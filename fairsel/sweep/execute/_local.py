"""A private Ray on this machine, which stays on loopback and starts in the background."""

import os
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from threading import Event, Thread

from fairsel.core import InputError, describe
from fairsel.sweep.execute._machine import memory_in_use, usable_cpus, usable_memory
from fairsel.sweep.execute._ray import NO_LOGS, ray_variables
from fairsel.sweep.execute._ray_patches import on_loopback

_SETTINGS = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # binds to 127.0.0.1, on Linux too
    "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": "1",  # or native code takes over SIGTERM
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(32),  # Ray keeps the first that a process gives it
}
_LONGEST_TMPDIR = 32  # bytes. Ray adds about 70 for its sockets, whose paths may have 103
_SHORT_FOLDERS = ("/tmp", "/var/tmp", "/dev/shm")
_MEMORY_FOR_RUNS = 0.7  # of what is free. As in Ray's own default, the rest is for shared data


class LocalRay:
    """Begins to start at once, and calls `then` as soon as it has.

    `cpus` of None is all that we were given.
    It has a thread of its own, since Linux ends Ray's processes with the thread that started them.
    """

    def __init__(self, cpus: int | None, then: Callable[[], None]) -> None:
        with ray_variables(_SETTINGS):
            import ray  # noqa: F401 (it reads them now, and two threads should not import at once)
        self.cpus = cpus
        self._node: Future[str] = Future()
        self._stopping = Event()
        self._thread = Thread(target=self._live, args=[then], daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Returns once Ray has started, or raises what kept it from starting."""
        self._node.result()

    def is_usable(self) -> bool:
        """Whether it is starting or running. The caller may have shut it down."""
        if self._stopping.is_set():
            return False
        if not self._node.done():
            return True
        return self._node.exception() is None and self._node.result() == _present_node()

    def stop(self) -> None:
        """Waits for the end, since Ray exits the process if a reference is freed meanwhile."""
        self._stopping.set()
        self._thread.join()

    def _live(self, then: Callable[[], None]) -> None:
        import ray

        with ExitStack() as stack:
            node = None
            try:
                _start(self.cpus or usable_cpus(), _short_tmpdir(stack))
                node = _present_node()
                then()
                self._node.set_result(node)
            except BaseException as error:
                self._node.set_exception(error)
            self._stopping.wait()
            if node == _present_node():
                ray.shutdown()


def _present_node() -> str:
    import ray

    return ray.get_runtime_context().get_node_id() if ray.is_initialized() else ""


def _short_tmpdir(stack: ExitStack) -> dict[str, str]:
    """The variable that moves Ray's own files, if the usual folder's path is too long for them."""
    usual = os.environ.get("RAY_TMPDIR", os.environ.get("TMPDIR", ""))
    writable = [folder for folder in _SHORT_FOLDERS if os.access(folder, os.W_OK)]
    if len(os.fsencode(usual)) <= _LONGEST_TMPDIR or not writable:
        return {}
    folder = TemporaryDirectory(prefix="fairsel-", dir=writable[0], ignore_cleanup_errors=True)
    return {"RAY_TMPDIR": stack.enter_context(folder)}


def _start(cpus: int, variables: dict[str, str]) -> None:
    import ray

    memory = int(_MEMORY_FOR_RUNS * max(usable_memory() - memory_in_use(), 0))
    with ray_variables(_SETTINGS | variables), on_loopback():
        try:
            ray.init("local", num_cpus=cpus, _memory=memory, include_dashboard=False, **NO_LOGS)
        except Exception as error:
            ray.shutdown()
            advice = "ray.workers=0 runs without it"
            raise InputError(f"Cannot start Ray ({advice}): {describe(error)}") from error
