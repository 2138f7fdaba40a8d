"""Messages, which go to `log`, and progress bars."""

import logging
import sys
import threading

from tqdm import tqdm

from fairsel.core._secrets import masked


def _mask(record: logging.LogRecord) -> bool:
    record.msg, record.args = masked(record.getMessage()), None
    return True


log = logging.getLogger("fairsel")
log.addFilter(_mask)


class Bar(tqdm):
    monitor_interval = 0  # no thread of its own
    _lock = threading.RLock()  # tqdm's lock would fix the start method of `multiprocessing`


def progress(title: str, total: float = 1.000001) -> Bar:
    """A bar in a terminal or a notebook, for fractions that add up to 1 but for rounding."""
    is_watched = "ipykernel" in sys.modules or sys.stderr.isatty()
    layout = "{l_bar}{bar}| {remaining}"
    return Bar(desc=title, total=total, leave=False, bar_format=layout, disable=not is_watched)
