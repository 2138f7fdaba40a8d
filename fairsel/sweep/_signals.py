"""Ctrl-C and SIGTERM both end a sweep in order, and neither lands in the middle of a write."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


def _stop(number: int, frame: FrameType | None = None) -> None:
    raise Stopped(number)


def stop_on_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, _stop)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Holds a signal back until the block has ended."""
    heard: list[int] = []
    before = [signal.signal(number, lambda n, _: heard.append(n)) for number in _SIGNALS]
    try:
        yield
    finally:
        for number, handler in zip(_SIGNALS, before, strict=True):
            signal.signal(number, handler)
    if heard:
        _stop(heard[0])
