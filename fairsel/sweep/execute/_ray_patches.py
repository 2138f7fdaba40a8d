"""Every private name of Ray's that fairsel replaces, each only for the length of a block."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any

from fairsel.core import InputError, log


def _nothing(*arguments: Any, **keywords: Any) -> None:
    pass


_FOR_A_PRIVATE_RAY = {
    # Even without a dashboard, this process asks cloud metadata services where it is running.
    "ray._private.node:Node.start_api_server": _nothing,
    # Ray reads these two from the environment on import, which the caller may have done already.
    "ray._private.ray_constants:ENABLE_RAY_CLUSTER": False,
    "ray._private.ray_constants:RAY_DISABLE_FAILURE_SIGNAL_HANDLER": True,
}
# The autoscaler and the relay of logs each take a second to start, and a private Ray uses neither.
_UNUSED = ("ray._private.node:Node.start_monitor", "ray._private.node:Node.start_log_monitor")


@contextmanager
def on_loopback() -> Iterator[None]:
    """A Ray that starts in this block contacts no other host. If that is not sure, none starts."""
    with ExitStack() as stack:
        for name, value in _FOR_A_PRIVATE_RAY.items():
            if not _replace(name, value, stack):
                raise InputError(
                    f"{_lacks(name)}, which fairsel needs to keep it on this machine. "
                    "Upgrade fairsel, install an older Ray, or set ray.workers=0."
                )
        for name in _UNUSED:
            _replace(name, _nothing, stack)
        yield


@contextmanager
def without_raylet_lines() -> Iterator[None]:
    """Ray prints a paragraph for each lost worker, with no switch. The sweep has its own line."""
    name = "ray._private.worker:print_to_stdstream"
    with ExitStack() as stack:
        if not _replace(name, _nothing, stack):
            log.warning(f"{_lacks(name)}, so it may print messages of its own.")
        yield


def _replace(name: str, value: Any, stack: ExitStack) -> bool:
    """Until `stack` closes. False if Ray has no such name."""
    module, _, path = name.partition(":")
    inner, _, attribute = path.rpartition(".")
    try:
        owner = resolve_name(f"{module}:{inner}")
        stack.callback(setattr, owner, attribute, getattr(owner, attribute))
    except (ImportError, AttributeError):
        return False
    setattr(owner, attribute, value)
    return True


def _lacks(name: str) -> str:
    return f"Ray {version('ray')} has no {name.replace(':', '.')}"
