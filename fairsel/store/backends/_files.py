"""Artifacts in a folder, which may be on another machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from fairsel.core import log


def read_text(path: str) -> str | None:
    """None if the file is lost to this machine."""
    try:
        with open(path, "rb") as file:
            return file.read().decode(errors="replace")
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return None


@contextmanager
def writing_artifacts(optional: bool) -> Iterator[None]:
    """Artifacts are optional where the database itself holds the records."""
    try:
        yield
    except OSError as error:
        if not optional:
            raise
        _warn_once(error.strerror)


@cache
def _warn_once(reason: str | None) -> None:
    log.warning(
        f"Cannot write to the experiment's artifact folder ({reason}). The results are in the "
        "database, but MLflow will not show these runs' files."
    )
