"""Messages and progress. Messages go to `log`, and progress to the `watcher` if one is set."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

from fairsel.core._secrets import masked


def _mask(record: logging.LogRecord) -> bool:
    record.msg, record.args = masked(record.getMessage()), None
    return True


log = logging.getLogger("fairsel")
log.addFilter(_mask)

Advance = Callable[[float], None]  # called with each further fraction of the work that is done
watcher: ContextVar[Callable[[str], AbstractContextManager[Advance]]] = ContextVar("watcher")


def progress(title: str) -> AbstractContextManager[Advance]:
    """A long piece of work. Nothing is shown unless a `watcher` is set."""
    watch = watcher.get(None)
    return watch(title) if watch else nullcontext(lambda fraction: None)
