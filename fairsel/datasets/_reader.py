"""Read a user's table: CSV or TSV (also gzipped), Excel or Parquet, known by its first bytes."""

import csv
import gzip
import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from charset_normalizer import from_bytes

from fairsel._cells import clean, fold
from fairsel._checks import MAX_CANDIDATES, InputError
from fairsel._table import Table, find_column
from fairsel.datasets._files import Files

MAX_BYTES = 2**32  # of text, once unzipped
HEADER_WITHIN = 200  # rows

# Of the encodings that fit a file, the one with the lowest number wins.
_ENCODINGS = {"utf_8": 0, "utf_32": 1, "utf_16": 2, "cp1252": 3, "utf_16_le": 4, "utf_16_be": 4}
_MESS = 2.0  # the library's limit is for prose, and labels such as ≤30 exceed it
_SEPARATORS = "\t;,|"
_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt"}
_BATCH = 2**17  # cells

Row = Sequence[Any]


def read_table(
    files: Files,
    path: Any,
    columns: Sequence[str],
    *,
    everything: bool = False,
    decimal: str = "auto",
    prefix: str = "dataset.",
) -> Table:
    """The table under the first row that holds `columns`: those columns, or `everything`."""
    path = files.own(path)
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
    files.notes += [f"Read {len(frame):,} rows of {reader.source}.", *reader.notes]
    return Table(
        frame,
        source=reader.source,
        decimal=decimal,
        point_is_usual=reader.point_is_usual,
        prefix=prefix,
        notes=files.notes,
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
        if magic in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
            return self._workbook()
        return self._text(gzip.open if magic.startswith(b"\x1f\x8b") else open)

    def _parquet(self) -> pd.DataFrame:
        from pyarrow.parquet import ParquetFile

        with ParquetFile(self.path) as file:
            self._limit(file.metadata.num_rows)
            header = file.schema_arrow.names
            header = [name for name in header if not name.startswith("__index_level_")]
            names = [header[at] for at in self._chosen([clean(name) for name in header])]
            frame = file.read(names).to_pandas(ignore_metadata=True)
        nested = [name for name in names if file.schema_arrow.field(name).type.num_fields]
        frame = frame.astype(dict.fromkeys(nested, "str"))
        self.point_is_usual = True
        return frame.set_axis(pd.RangeIndex(1, len(frame) + 1))

    def _workbook(self) -> pd.DataFrame:
        from python_calamine import CalamineWorkbook

        heads: list[Row] = []
        with self.path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            for name in book.sheet_names:
                rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for at, row in enumerate(rows[:HEADER_WITHIN]):
                    if self._is_header(row):
                        self.source += f" (sheet {name})" * (len(book.sheet_names) > 1)
                        return self._body(iter(rows[at:]), at + 1, object)
                    heads.append(row)
        raise self._no_header(heads)

    def _text(self, opener: Any) -> pd.DataFrame:
        with opener(self.path, "rb") as file:
            raw = io.BytesIO()
            while raw.write(file.read(2**20)):
                if raw.tell() > MAX_BYTES:
                    raise InputError(f"{self.source} is over 4 GiB of text. Save it as Parquet.")
        encoding = _encoding(raw.getvalue())
        if encoding is None:
            raise InputError(
                f"{self.source} is not text in UTF-8, UTF-16 or Windows-1252, nor an Excel or "
                "Parquet file. Save it as CSV UTF-8."
            )
        if encoding == "cp1252":
            self.notes.append("Its text is read as Windows-1252. If names look wrong, use UTF-8.")
        raw.seek(0)
        text = io.TextIOWrapper(raw, encoding.replace("utf_8", "utf_8_sig"), newline="")
        lines = list(islice(text, HEADER_WITHIN))
        heads: list[Row] = []
        for at, line in enumerate(lines):
            separator = _separator(line)
            dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": True}
            heads.append(next(csv.reader(lines[at : at + 9], **dialect)))
            if self._is_header(heads[-1]):
                text.seek(0)
                self.point_is_usual = separator == ","
                rows = csv.reader(islice(text, at, None), strict=True, **dialect)
                return self._body(rows, at + 1, "str")
        raise self._no_header(heads)

    def _is_header(self, row: Row) -> bool:
        return set(map(fold, self.wanted)) <= set(map(fold, row))

    def _no_header(self, rows: list[Row]) -> InputError:
        """Names the columns of the row that looks most like a header."""

        def likeness(row: list[str]) -> tuple[int, int]:
            return len(set(map(fold, self.wanted)) & set(map(fold, row))), sum(map(bool, row))

        header = max(([clean(cell) for cell in row] for row in rows), key=likeness, default=[])
        if any(header):
            self._chosen(header)
        return InputError(f"{self.source} is empty.")

    def _chosen(self, header: list[str]) -> list[int]:
        found = {find_column(column, header, self.source) for column in self.wanted}
        return [at for at, name in enumerate(header) if at in found or (self.everything and name)]

    def _body(self, rows: Iterator[Row], row_number: int, dtype: Any) -> pd.DataFrame:
        """`rows` starts with the header, which is row `row_number` of the file."""
        header = [clean(cell) for cell in next(rows)]
        chosen, width = self._chosen(header), len(header)
        parts: list[pd.DataFrame] = []
        cells: list[Any] = []  # flat, since a list of rows would keep the garbage collector busy
        numbers: list[int] = []
        recent: deque[Row] = deque(maxlen=HEADER_WITHIN)
        pick = itemgetter(*chosen, chosen[0])  # a tuple, even for one column
        too_long, long_rows = 0, 0

        def flush() -> None:
            self._limit(row_number - HEADER_WITHIN)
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
                        too_long, long_rows = too_long or row_number, long_rows + 1
                    row = [*row, *[""] * (width - len(row))]
                cells += pick(row)
                numbers.append(row_number)
                recent.append(row)
                if len(cells) > _BATCH:
                    flush()
        except csv.Error as error:
            raise InputError(
                f"In {self.source}, row {row_number + 1} has a stray or unclosed quote ({error})."
            ) from error
        flush()
        frame = pd.concat(parts).set_axis([header[at] for at in chosen], axis=1)
        if 0 < long_rows < len(frame):  # the extra cell is empty, but others may have moved along
            raise self._overflow(too_long, width)
        if recent and _holds_totals(recent.pop(), recent):
            self.notes.append(f"Left out row {frame.index[-1]}, which holds totals.")
            return frame.iloc[:-1]
        return frame

    def _overflow(self, row_number: int, width: int) -> InputError:
        return InputError(
            f"In {self.source}, row {row_number} has more cells than the header's {width}. "
            "A cell that holds the separator, such as 1,5, needs quotes."
        )

    def _limit(self, rows: int) -> None:
        if rows > MAX_CANDIDATES:
            raise InputError(f"{self.source} is over the limit of {MAX_CANDIDATES:,} rows.")


def _holds_totals(last: Row, above: Iterable[Row]) -> bool:
    at, label = next(((at, fold(cell)) for at, cell in enumerate(last) if clean(cell)), (0, ""))
    return label.rstrip(":") in _TOTALS and all(fold(row[at]) != label for row in above)


def _encoding(raw: bytes) -> str | None:
    fits = from_bytes(raw, cp_isolation=[*_ENCODINGS], threshold=_MESS, preemptive_behaviour=False)
    return min((fit.encoding for fit in fits), key=_ENCODINGS.__getitem__, default=None)


def _separator(line: str) -> str:
    """Of the header alone, which has no decimal commas to mislead the sniffer."""
    sniffer = csv.Sniffer()
    sniffer.preferred = sorted(_SEPARATORS, key=line.count, reverse=True)
    try:
        return sniffer.sniff(line[:2000].rstrip("\r\n"), _SEPARATORS).delimiter
    except csv.Error:  # a line of one cell
        return ","
