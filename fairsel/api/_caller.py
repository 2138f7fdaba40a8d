"""A sweep inside someone else's program: it shows only progress, and puts back what it changes."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fairsel.core import log
from fairsel.sweep import variables, variables_set

_LOGGERS = ("mlflow", "alembic", "urllib3")  # which the store silences
_mlflow_settings: dict[str, str] = {}  # that the store made when it was imported, and relies on


@contextmanager
def quietly() -> Iterator[None]:
    """Messages still reach a caller who has set up logging."""
    handler = logging.NullHandler()
    log.addHandler(handler)
    try:
        with _mlflow_put_back():
            yield
    finally:
        log.removeHandler(handler)


@contextmanager
def _mlflow_put_back() -> Iterator[None]:
    levels = {name: logging.getLogger(name).level for name in _LOGGERS}
    if "mlflow" not in sys.modules:
        levels["mlflow"] = levels["mlflow"] or logging.INFO  # as its import would leave it
    before = variables("MLFLOW_")
    with variables_set(_mlflow_settings, "MLFLOW_"):
        try:
            yield
        finally:
            _mlflow_settings.update(variables("MLFLOW_").items() - before.items())
            for name, level in levels.items():
                logging.getLogger(name).setLevel(level)
