"""Refuse a file that is too large once unpacked, without holding it in memory."""

import gzip
import re
import zipfile
from pathlib import Path
from typing import IO

import numpy as np
import pyarrow as pa
from pyarrow import compute

from fairsel.core import MAX_CANDIDATES, InputError

MAX_BYTES = 2**32  # once unpacked
HEADER_WITHIN = 200  # rows

_BLOCK = 2**20  # bytes
_CELL_BYTES = 32  # that the workbook's reader takes for a cell, even an empty one
_DECLARED_CORNER = re.compile(rb'<dimension ref="\w+:([A-Z]+)([0-9]+)"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]+)([0-9]+)"[^>/]*>')


def check_rows(path: Path, rows: int) -> None:
    if rows > MAX_CANDIDATES:
        raise InputError(f"{path.name} is over the limit of {MAX_CANDIDATES:,} rows.")


def check_cells(path: Path, cells: int) -> None:
    _check_bytes(path, cells * _CELL_BYTES)


def check_text(path: Path, packed: bool) -> None:
    """Counts bytes and lines. The size that a gzip file declares wraps around at 4 GiB."""
    _check_bytes(path, path.stat().st_size)
    size, newlines, returns = 0, 0, 0
    with gzip.open(path) if packed else path.open("rb") as file:
        while block := file.read(_BLOCK):
            size += len(block)
            codes = np.frombuffer(block, np.uint8)  # faster to count in than bytes
            newlines += int(np.count_nonzero(codes == ord("\n")))
            returns += int(np.count_nonzero(codes == ord("\r")))
            _check_bytes(path, size)
            check_rows(path, max(newlines, returns) - HEADER_WITHIN)


def check_zip(path: Path) -> None:
    """A part that is longer than it declares fails its checksum."""
    with zipfile.ZipFile(path) as archive:
        _check_bytes(path, sum(part.file_size for part in archive.infolist()))
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"its part {damaged} is damaged")
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                with archive.open(name) as sheet:
                    _check_sheet(path, sheet)


def _check_sheet(path: Path, sheet: IO[bytes]) -> None:
    """A sheet unpacks to a full rectangle. Its declared corner may be an empty cell."""
    block = sheet.read(_BLOCK)
    declared = _DECLARED_CORNER.search(block)
    if declared and _column_number(declared[1]) * int(declared[2]) * _CELL_BYTES <= MAX_BYTES:
        return
    columns, rows = 0, 0
    while block:
        for letters, row in _FILLED_CELL.findall(block):
            columns, rows = max(columns, _column_number(letters)), max(rows, int(row))
        if columns * rows * _CELL_BYTES > MAX_BYTES:
            raise InputError(
                f"A sheet of {path.name} spans {rows:,} rows and {columns:,} columns, which is "
                f"over the limit of {MAX_BYTES / 2**30:g} GiB. Delete any stray cells."
            )
        more = sheet.read(_BLOCK)
        block = block[-200:] + more if more else b""  # a cell may straddle two blocks


def _column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def check_parquet(path: Path, names: list[str]) -> None:
    """Measures the named columns. Text that the file stores once counts in each of its rows."""
    from pyarrow import parquet

    metadata = parquet.read_metadata(path)
    check_rows(path, metadata.num_rows)
    leaves = [metadata.schema.column(at).path for at in range(metadata.num_columns)]
    read = [at for at, leaf in enumerate(leaves) if leaf in names or leaf.split(".")[0] in names]
    groups = [metadata.row_group(at) for at in range(metadata.num_row_groups)]
    _check_bytes(path, sum(g.column(at).total_uncompressed_size for g in groups for at in read))
    size = 0
    with parquet.ParquetFile(path, read_dictionary=[leaves[at] for at in read]) as file:
        for batch in file.iter_batches(columns=names):
            size += sum(_unpacked_size(column) for column in batch.columns)
            _check_bytes(path, size)


def _unpacked_size(column: pa.Array) -> int:
    if pa.types.is_dictionary(column.type):
        lengths = compute.binary_length(column.dictionary).take(column.indices)
        return compute.sum(lengths).as_py() or 0
    if pa.types.is_struct(column.type):
        return sum(_unpacked_size(field) for field in column.flatten())
    if pa.types.is_nested(column.type):
        return _unpacked_size(column.values)
    return column.nbytes


def _check_bytes(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{path.name} is over the limit of {MAX_BYTES / 2**30:g} GiB, once unpacked. "
            "Save only the columns that you need."
        )
