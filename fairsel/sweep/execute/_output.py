"""What runs print on a worker: caught there, cut to a bounded length, and gathered."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_ENDS = 8_000  # bytes kept from the start of a task's output, and as many from its end
_MOST_ON_DISK = 10**6
_MOST_FOR_A_SWEEP = 20 * 10**6


class Capture:
    """Sends this process's output and errors to a file, from native code too."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._trimmed = 0
        self._flush()
        os.dup2(self._file, 1)
        os.dup2(self._file, 2)

    def trim(self) -> int:
        """Keep the file small. Returns the bytes printed since the last `take`."""
        size = os.fstat(self._file).st_size
        printed = self._trimmed + size
        if size > _MOST_ON_DISK:
            ends = _ends(self._path)
            os.ftruncate(self._file, _ENDS)  # its start stays, whatever is being written
            os.write(self._file, ends[_ENDS:])
            self._trimmed += size - len(ends)
        return printed

    def take(self) -> str:
        """What has been printed since the last call."""
        self._flush()
        if os.fstat(self._file).st_size == 0:
            return ""
        text = read_ends(self._path)
        os.ftruncate(self._file, 0)
        self._trimmed = 0
        return text

    @staticmethod
    def _flush() -> None:
        for stream in sys.stdout, sys.stderr:
            with suppress(Exception):  # users' code may have closed or replaced it
                stream.flush()


def read_ends(path: Path) -> str:
    """A file's text, without its middle if it is long. Empty if there is no such file."""
    return _ends(path).decode(errors="replace") if path.exists() else ""


def _ends(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(2 * _ENDS + 1)
        if len(content) > 2 * _ENDS:
            file.seek(-_ENDS, os.SEEK_END)
            content = content[:_ENDS] + b"\n[...]\n" + file.read(_ENDS)
    return content


class Transcript:
    """What the runs of a sweep have printed, each under its name."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0

    def add(self, name: str, text: str) -> None:
        if self._length > _MOST_FOR_A_SWEEP:
            return
        self._pieces.append(f"==> {name} <==\n{text.rstrip()}\n\n")
        self._length += len(self._pieces[-1])
        if self._length > _MOST_FOR_A_SWEEP:
            self._pieces.append("What later runs printed is left out.\n")

    def text(self) -> str:
        return "".join(self._pieces)
