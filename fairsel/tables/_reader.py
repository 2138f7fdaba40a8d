"""Read a user's table: CSV or TSV (also gzipped), Excel or Parquet, known by its first bytes."""

import csv
import gzip
import io
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from fairsel.core import InputError, PrintOnly, counted
from fairsel.tables import _body as bodies, _header as headers, _limits as limits
from fairsel.tables._body import Body, repeats_note
from fairsel.tables._cells import row_list
from fairsel.tables._columns import find_columns
from fairsel.tables._files import Files
from fairsel.tables._header import Row, Start
from fairsel.tables._limits import HEADER_WITHIN
from fairsel.tables._spelling import clean, fold
from fairsel.tables._summaries import Summaries
from fairsel.tables._table import Table

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE = 2**15  # characters, from which the separator is found


def read_table(
    files: Files,
    path: Any,
    columns: Sequence[str],
    *,
    everything: bool = False,
    decimal: str = "auto",
    prefix: str = "dataset.",
    missing: Any = None,
    sheet: Any = None,
    marks_data: str | None = None,
    by_program: bool = False,
) -> Table:
    """The table under the first row that holds `columns`: those columns, or `everything`.

    Totals and averages are left out, but never a row with something in the column `marks_data`.
    In a table written `by_program`, 1.234 has a decimal point, unless semicolons part the cells.
    """
    path = files.own(path)
    if isinstance(missing, Mapping):
        columns = [*columns, *missing]
    reader = _Reader(path, [clean(column) for column in columns], everything)
    try:
        body = reader.read(sheet, prefix and f"{prefix}sheet")
    except InputError:
        raise
    except Exception as error:  # each parser has its own errors for a damaged file
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise InputError(f"Cannot read {path} as a table ({cause}).") from error
    header, notes = reader.header, reader.notes
    marker = next((at for at, name in enumerate(header) if fold(name) == marks_data), None)
    summaries = Summaries(body.suspects, body.frame, body.head, body.id_at, marker)
    totals, remarks = summaries.judge(reader.named())
    if again := summaries.headers:
        notes.append(f"Left out {counted(len(again), 'repeated header')} ({row_list(again)}).")
    notes += remarks
    left_out = [*totals, *again]
    frame = body.frame.drop(left_out) if left_out else body.frame
    if len(frame) == 0:
        raise InputError(f"There are no rows under the header of {reader.source}.")
    repeated = body.repeated[~np.isin(body.repeated, left_out)]
    if body.id_at is not None and len(repeated):
        notes.append(repeats_note(repeated, header[body.id_at]))
    files.notes += [PrintOnly(f"Read {len(frame):,} rows of {reader.source}."), *notes]
    table = Table(
        frame.set_axis([header[at] for at in frame.columns], axis=1),
        source=reader.source,
        decimal=decimal,
        point_is_usual=reader.point_is_usual or (by_program and reader.separator != ";"),
        prefix=prefix,
        notes=files.notes,
        missing=missing,
    )
    reasons = {"totals or averages": totals, "a repeated header": again}
    table.set_aside = {reason: len(rows) for reason, rows in reasons.items() if rows}
    table.sheet, table.repeated = reader.sheet, len(repeated)
    return table


class _Reader:
    """Gives raw cells, indexed by the row numbers that a spreadsheet would show."""

    def __init__(self, path: Path, wanted: list[str], everything: bool) -> None:
        self.path, self.wanted, self.everything = path, wanted, everything
        self.source = path.name
        self.sheet: str | None = None
        self.header: list[str] = []
        self.separator = ""
        self.point_is_usual = False
        self.notes: list[str] = []

    def read(self, sheet: Any, sheet_key: str) -> Body:
        with self.path.open("rb") as file:
            magic = file.read(4)
        if magic == b"PK\x03\x04":
            limits.check_zip(self.path)
        if magic in _WORKBOOKS:
            return self._workbook(sheet, sheet_key)
        if sheet is not None:
            raise InputError(f"{sheet_key} is for workbooks, but {self.source} is not one.")
        if magic == b"PAR1":
            return self._parquet()
        return self._text(packed=magic.startswith(b"\x1f\x8b"))

    def named(self) -> list[int]:
        """The positions of the wanted columns."""
        return [at for name in self.wanted for at in find_columns(name, self.header, self.source)]

    def _parquet(self) -> Body:
        from pyarrow.parquet import read_schema

        stored = [x for x in read_schema(self.path).names if not x.startswith("__index_level_")]
        self.header, self.point_is_usual = list(map(clean, stored)), True
        return bodies.of_parquet(self.path, stored, self._chosen())

    def _workbook(self, name: Any, key: str) -> Body:
        from fairsel.tables._workbook import read_sheet

        sheet = read_sheet(self.path, self.wanted, name, key)
        self.sheet = sheet.name
        if not sheet.is_alone:
            self.notes.append(f"The table is on sheet {sheet.name!r} of {self.source}.")
            self.source += f" (sheet {sheet.name})"
        return self._body(iter(sheet.rows[sheet.start.at :]), sheet.start, is_text=False)

    def _text(self, packed: bool) -> Body:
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
        head: list[Row] = [
            next(csv.reader(lines[at : at + 9], delimiter=separator, skipinitialspace=True))
            for at in range(len(lines))
        ]
        start = headers.find_start(head, self.wanted)
        if start is None:
            raise headers.refusal(head, self.wanted, self.source)
        self.separator, self.point_is_usual = separator, separator == ","
        text.seek(0)
        from_start = islice(text, start.at, None)
        rows = csv.reader(from_start, delimiter=separator, skipinitialspace=True, strict=True)
        return self._body(rows, start, is_text=True)

    def _chosen(self) -> list[int]:
        named = self.named()
        return [at for at in range(len(self.header)) if at in named or self.everything]

    def _body(self, rows: Iterator[Row], start: Start, is_text: bool) -> Body:
        """`rows` begin at `start`."""
        self.header = start.names
        if start.is_header:
            next(rows)
        if start.note:
            self.notes.append(start.note)
        first, chosen = start.at + start.is_header + 1, self._chosen()
        return bodies.of_rows(rows, first, self.header, chosen, self.path, self.source, is_text)
