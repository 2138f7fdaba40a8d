"""Values that are passed on unopened, since opening them would import users' code."""

import io
import mmap
import os
import pickle
from dataclasses import dataclass
from typing import IO, Any, NamedTuple

import cloudpickle
import numpy as np

_ALIGNMENT = 64
_LARGEST_COPIED = 2**26  # bytes


@dataclass(frozen=True, eq=False)
class Sealed:
    """A pickle, and then the contents of its arrays, which need not be copied to open it."""

    parts: list[np.ndarray]


class Written(NamedTuple):
    """Where a sealed value lies in a file: its first byte, and the span of each part from there."""

    start: int
    spans: list[tuple[int, int]]


def sealed(value: Any) -> Sealed:
    if isinstance(value, Sealed):
        return value
    file, buffers = io.BytesIO(), list[pickle.PickleBuffer]()
    _Pickler(file, protocol=5, buffer_callback=buffers.append).dump(value)
    parts = [file.getbuffer(), *(buffer.raw() for buffer in buffers)]
    return Sealed([np.frombuffer(part, np.uint8) for part in parts])


def unsealed(value: Any) -> Any:
    if not isinstance(value, Sealed):
        return value
    return pickle.loads(value.parts[0].data, buffers=[part.data for part in value.parts[1:]])


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A run may write to its data, even to an array that pandas gave out as read-only."""
        is_read_only = type(value) is np.ndarray and not value.flags.writeable
        if is_read_only and value.nbytes <= _LARGEST_COPIED:
            return value.copy("K").__reduce_ex__(5)
        return super().reducer_override(value)


def write_sealed(value: Sealed, file: IO[bytes]) -> Written:
    """Add it to the end of a file."""
    start = _rounded_up(file.seek(0, os.SEEK_END), mmap.ALLOCATIONGRANULARITY)
    spans, end = [], 0
    for part in value.parts:
        first = _rounded_up(end, _ALIGNMENT) if len(part) else 0
        file.seek(start + first)
        file.write(part.data)
        spans.append((first, first + len(part)))
        end = max(end, first + len(part))
    file.flush()
    return Written(start, spans)


def read_sealed(written: Written, file: int) -> Any:
    """A copy of the value. Its arrays take memory of their own only where they are changed."""
    size = max(stop for _, stop in written.spans)
    mapped = memoryview(mmap.mmap(file, size, offset=written.start, access=mmap.ACCESS_COPY))
    pickled, *buffers = (mapped[first:stop] for first, stop in written.spans)
    return pickle.loads(pickled, buffers=buffers)


def _rounded_up(number: int, step: int) -> int:
    return (number + step - 1) // step * step
