"""Which run wrote which file. The workers of one machine share a list of that, in a file."""

from __future__ import annotations

import json
import math
import os
from contextlib import suppress
from typing import NamedTuple

_ENDED = ""  # in place of a path


class _Write(NamedTuple):
    run: str
    when: int


def add_write(ledger: str, run: str, path: str, when: int) -> None:
    """This comes before the write itself, so no run can read the file without finding it here."""
    file = os.open(ledger, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    try:
        os.write(file, json.dumps([run, path, when]).encode() + b"\n")
    finally:
        os.close(file)


class Ledger:
    """`earlier` names the run that wrote each of some files in an earlier sweep."""

    def __init__(self, file: str, earlier: dict[str, str]) -> None:
        self.file, self._position = file, 0
        self.writes = {path: [_Write(run, 0)] for path, run in earlier.items()}
        self._ended: dict[str, int] = {}

    def add_end(self, run: str, when: int) -> None:
        add_write(self.file, run, _ENDED, when)

    def catch_up(self) -> None:
        with suppress(FileNotFoundError), open(self.file, "rb") as file:
            file.seek(self._position)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                self._position += len(line)
                run, path, when = json.loads(line)
                if path == _ENDED:
                    self._ended[run] = when
                else:
                    self.writes.setdefault(path, []).append(_Write(run, when))

    def other_writer(self, path: str, run: str, own_write: int | None) -> str | None:
        """A run whose writing this one may have read, given when it first wrote there itself."""
        for other, when in self.writes.get(path, ()):
            ended = self._ended.get(other, math.inf) if when else 0
            is_overwritten = own_write is not None and when <= ended < own_write
            if other != run and not is_overwritten:
                return other
        return None
