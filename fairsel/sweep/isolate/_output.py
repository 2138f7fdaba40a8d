"""What a process prints: caught in a file, from native code too, and cut to a bounded length."""

import fcntl
import os
from tempfile import TemporaryFile

_ENDS = 250_000  # bytes kept from the start of the output, and as many from its end
_MOST_ON_DISK = 10**6


class Output:
    """A file with no name, to which other processes append."""

    def __init__(self) -> None:
        self.file = TemporaryFile(buffering=0)  # noqa: SIM115
        fcntl.fcntl(self.file, fcntl.F_SETFL, os.O_APPEND)
        self._trimmed = 0

    def trim(self) -> int:
        """Keep the file small. Returns the bytes printed since the last `take`."""
        size = self._size()
        printed = self._trimmed + size
        if size > _MOST_ON_DISK:
            ends = self._ends()
            self.file.truncate(_ENDS)  # its start stays, whatever is being written
            self.file.write(ends[_ENDS:])
            self._trimmed += size - len(ends)
        return printed

    def take(self) -> str:
        """What has been printed since the last call, without its middle if it is long."""
        if not self._size():
            return ""
        text = self._ends().decode(errors="replace")
        self.file.truncate(0)
        self._trimmed = 0
        return text

    def _size(self) -> int:
        return os.fstat(self.file.fileno()).st_size

    def _ends(self) -> bytes:
        size, number = self._size(), self.file.fileno()
        if size <= 2 * _ENDS:
            return os.pread(number, size, 0)
        return os.pread(number, _ENDS, 0) + b"\n[...]\n" + os.pread(number, _ENDS, size - _ENDS)
