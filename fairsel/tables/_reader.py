"""Read a user's table: CSV or TSV (also gzipped), Excel or Parquet, known by its first bytes."""

import csv
import gzip
import io
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core._checks import InputError
from fairsel.core._notes import PrintOnly
from fairsel.tables import _header as headers
from fairsel.tables import _limits as limits
from fairsel.tables._cells import clean, fold
from fairsel.tables._columns import find_columns
from fairsel.tables._files import Files
from fairsel.tables._header import Row, Start
from fairsel.tables._limits import HEADER_WITHIN
from fairsel.tables._table import Table

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt"}
_BATCH = 2**17  # cells
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE = 2**16  # characters, from which the separator is found


def read_table(
    files: Files,
    path: Any,
    columns: Sequence[str],
    *,
    everything: bool = False,
    decimal: str = "auto",
    prefix: str = "dataset.",
    missing: Any = None,
) -> Table:
    """The table under the first row that holds `columns`: those columns, or `everything`."""
    path = files.own(path)
    if isinstance(missing, Mapping):
        columns = [*columns, *missing]
    reader = _Reader(path, [clean(column) for column in columns], everything)
    try:
        frame = reader.read()
    except InputError:
        raise
    except Exception as error:  # each parser has its own errors for a damaged file
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise InputError(f"Cannot read {path} as a table ({cause}).") from error
    if len(frame) == 0:
        raise InputError(f"There are no rows under the header of {reader.source}.")
    files.notes += [PrintOnly(f"Read {len(frame):,} rows of {reader.source}."), *reader.notes]
    return Table(
        frame,
        source=reader.source,
        decimal=decimal,
        point_is_usual=reader.point_is_usual,
        prefix=prefix,
        notes=files.notes,
        missing=missing,
    )


class _Reader:
    """Gives raw cells, indexed by the row numbers that a spreadsheet would show."""

    def __init__(self, path: Path, wanted: list[str], everything: bool) -> None:
        self.path, self.wanted, self.everything = path, wanted, everything
        self.source = path.name
        self.point_is_usual = False
        self.notes: list[str] = []

    def read(self) -> pd.DataFrame:
        with self.path.open("rb") as file:
            magic = file.read(4)
        if magic == b"PAR1":
            return self._parquet()
        if magic == b"PK\x03\x04":
            limits.check_zip(self.path)
        if magic in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
            return self._workbook()
        return self._text(packed=magic.startswith(b"\x1f\x8b"))

    def _parquet(self) -> pd.DataFrame:
        from pyarrow.parquet import ParquetFile

        with ParquetFile(self.path) as file:
            header = file.schema_arrow.names
            header = [name for name in header if not name.startswith("__index_level_")]
            chosen = self._chosen([clean(name) for name in header])
            names = list(dict.fromkeys(header[at] for at in chosen))
            limits.check_parquet(self.path, names)
            table = file.read(names)
        positions = [str(at) for at in range(table.num_columns)]  # since names may repeat
        frame = table.rename_columns(positions).to_pandas(ignore_metadata=True)
        nested = [str(at) for at, field in enumerate(table.schema) if field.type.num_fields]
        frame = frame.astype(dict.fromkeys(nested, "str")).set_axis(table.column_names, axis=1)
        self.point_is_usual = True
        return frame.set_axis(pd.RangeIndex(1, len(frame) + 1))

    def _workbook(self) -> pd.DataFrame:
        from python_calamine import CalamineWorkbook

        heads: list[list[Row]] = []
        with self.path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            for name in book.sheet_names:
                rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                heads.append(list(rows[:HEADER_WITHIN]))
                if start := headers.find_start(heads[-1], self.wanted):
                    if len(book.sheet_names) > 1:
                        self.source += f" (sheet {name})"
                    return self._body(iter(rows[start.at :]), start, object)
        raise headers.refusal([row for head in heads for row in head], self.wanted, self.source)

    def _text(self, packed: bool) -> pd.DataFrame:
        import chardet
        import clevercsv

        limits.check_text(self.path, packed)
        with gzip.open(self.path) if packed else self.path.open("rb") as file:
            raw = file.read()
        encoding = chardet.detect(
            raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
        )["encoding"]
        if encoding is None:
            raise InputError(
                f"{self.source} is not text in UTF-8, UTF-16 or Windows-1252, nor an Excel or "
                "Parquet file. Save it as CSV UTF-8."
            )
        if encoding == "Windows-1252":
            self.notes.append("Its text is read as Windows-1252. If names look wrong, use UTF-8.")
        text = io.TextIOWrapper(io.BytesIO(raw), encoding, newline="")
        lines = list(islice(text, HEADER_WITHIN))
        sample = "".join(lines)[:_SAMPLE].replace("\0", "")
        dialect = clevercsv.Detector().detect(sample, _SEPARATORS)
        separator = (dialect and dialect.delimiter) or ","  # a single column has none
        # Each line starts a row of its own, since a title may hold a lone quote.
        head = [
            next(csv.reader(lines[at : at + 9], delimiter=separator, skipinitialspace=True))
            for at in range(len(lines))
        ]
        start = headers.find_start(head, self.wanted)
        if start is None:
            raise headers.refusal(head, self.wanted, self.source)
        self.point_is_usual = separator == ","
        text.seek(0)
        from_start = islice(text, start.at, None)
        rows = csv.reader(from_start, delimiter=separator, skipinitialspace=True, strict=True)
        return self._body(rows, start, "str")

    def _chosen(self, header: list[str]) -> list[int]:
        found = {at for name in self.wanted for at in find_columns(name, header, self.source)}
        return [at for at in range(len(header)) if at in found or self.everything]

    def _body(self, rows: Iterator[Row], start: Start, dtype: Any) -> pd.DataFrame:
        """`rows` begin at `start`."""
        header, row_number = start.names, start.at
        if start.is_header:
            next(rows)
            row_number += 1
        if start.note:
            self.notes.append(start.note)
        chosen, width = self._chosen(header), len(header)
        parts: list[pd.DataFrame] = []
        cells: list[Any] = []  # flat, since a list of rows would keep the garbage collector busy
        numbers: list[int] = []
        recent: deque[Row] = deque(maxlen=HEADER_WITHIN)
        pick = itemgetter(*chosen, chosen[0])  # a tuple, even for one column
        first_long_row, long_rows = 0, 0

        def store_batch() -> None:
            limits.check_rows(self.path, row_number - HEADER_WITHIN)
            step = len(chosen) + 1
            columns = {i: pd.array(cells[i::step], dtype) for i in range(len(chosen))}
            parts.append(pd.DataFrame(columns, pd.Index(np.array(numbers, int))))
            cells.clear()
            numbers.clear()

        try:
            for row in rows:
                row_number += 1
                if len(row) != width or row[0] == "":
                    if not any(map(clean, row)):
                        continue
                    if any(map(clean, row[width:])):
                        raise self._overflow(row_number, width)
                    if len(row) > width:
                        first_long_row = first_long_row or row_number
                        long_rows += 1
                    row = [*row, *[""] * (width - len(row))]
                cells += pick(row)
                numbers.append(row_number)
                recent.append(row)
                if len(cells) > _BATCH:
                    store_batch()
        except csv.Error as error:
            raise InputError(
                f"In {self.source}, row {row_number + 1} has a stray or unclosed quote ({error})."
            ) from error
        store_batch()
        frame = pd.concat(parts).set_axis([header[at] for at in chosen], axis=1)
        if 0 < long_rows < len(frame):  # the extra cell is empty, but others may have moved along
            raise self._overflow(first_long_row, width)
        if recent and _holds_totals(recent.pop(), recent):
            self.notes.append(f"Left out row {frame.index[-1]}, which holds totals.")
            return frame.iloc[:-1]
        return frame

    def _overflow(self, row_number: int, width: int) -> InputError:
        return InputError(
            f"In {self.source}, row {row_number} has more cells than the header's {width}. "
            "A cell that holds the separator, such as 1,5, needs quotes."
        )


def _holds_totals(last: Row, above: Iterable[Row]) -> bool:
    at, label = next(((at, fold(cell)) for at, cell in enumerate(last) if clean(cell)), (0, ""))
    return label.rstrip(":") in _TOTALS and all(fold(row[at]) != label for row in above)
