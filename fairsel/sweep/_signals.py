"""Ctrl-C and SIGTERM both end a sweep in order, and neither lands in the middle of a write."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = (signal.SIGINT, signal.SIGTERM)

# Kept here and not in the exception, which Ray replaces with its own while it waits.
_last_signal: int = signal.SIGINT


def _stop(number: int, frame: FrameType | None) -> None:
    global _last_signal
    _last_signal = number
    raise KeyboardInterrupt


def stop_on_signals() -> None:
    """Makes either signal raise `KeyboardInterrupt`."""
    for number in _SIGNALS:
        signal.signal(number, _stop)


def stopped_exit_code() -> int:
    """The exit code for the signal behind a `KeyboardInterrupt`."""
    return 128 + _last_signal


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Holds a signal back until the block has ended, and then gives it to its own handler."""
    if threading.current_thread() is not threading.main_thread():  # no signal lands elsewhere
        yield
        return
    received: list[int] = []
    before = [signal.signal(number, lambda n, _: received.append(n)) for number in _SIGNALS]
    try:
        yield
    finally:
        for number, handler in zip(_SIGNALS, before, strict=True):
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
    if received:
        signal.raise_signal(received[0])
