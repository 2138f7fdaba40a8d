"""Messages. They go to standard error, which leaves the output to results."""

import logging

from rich.console import Console

from fairsel.core import Bar, log, printable

_STYLES = {logging.WARNING: "yellow", logging.ERROR: "red"}
_console = Console(stderr=True, markup=False, emoji=False, highlight=False)


def watch() -> None:
    """From now on, show fairsel's messages."""
    log.addHandler(_Messages())
    log.setLevel(logging.INFO)
    log.propagate = False


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        text = printable(record.getMessage())
        with Bar.external_write_mode():  # above any progress bar
            _console.print(text, style=_STYLES.get(record.levelno), soft_wrap=True)
