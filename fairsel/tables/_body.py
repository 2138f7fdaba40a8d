"""The rows under a header: gathered in batches, with the suspects and the repeats among them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from fairsel.core import InputError, counted
from fairsel.tables import _limits as limits
from fairsel.tables._cells import row_list
from fairsel.tables._header import Row
from fairsel.tables._limits import HEADER_WITHIN
from fairsel.tables._spelling import clean
from fairsel.tables._suspects import Suspects

_BATCH = 2**15  # cells
_SHORT = 10_000  # rows, which is more than any table of counts has
_ID_WORDS = {"id", "uid", "uuid", "name", "surname", "email", "mail", "ssn", "ref", "reference"}
_LAST_ID_WORDS = {"no", "nr", "number", "key", "code"}
_CODE = re.compile(r"[^\W\d]+[\w-]*\d{2,}|[^\W\d]\d|\S+@\S+")  # such as A17, or an address
_FEWEST = 10  # rows, to tell an ID by its cells alone


class Body(NamedTuple):
    frame: pd.DataFrame  # the chosen columns under their positions, indexed by row number
    head: dict[int, Row]  # the first rows, whole
    suspects: Suspects
    id_at: int | None
    repeated: np.ndarray  # the numbers of the rows that repeat an earlier one


def of_rows(
    rows: Iterator[Row],
    first: int,
    header: list[str],
    chosen: list[int],
    path: Path,
    source: str,
    is_text: bool,
) -> Body:
    """`first` is the number of the first row. The cells of a workbook keep their types."""
    width, suspects = len(header), Suspects(header)
    parts: dict[int, list[Any]] = {at: [] for at in chosen}
    index, hashes, identified = [], [np.zeros(0, int)], [np.zeros(0, int)]
    head: dict[int, Row] = {}
    id_at = None
    for cells, numbers in _batches(rows, first, width, source):
        if not head:
            head = dict(zip(numbers.tolist()[:HEADER_WITHIN], _whole(cells, width), strict=False))
            id_at = id_column(header, list(head.values()))
        limits.check_rows(path, numbers[-1] - HEADER_WITHIN)
        # In a long table, the word Total is in a chosen column, or else it leads its row.
        search_all = numbers[0] <= _SHORT or "" in cells[::width]
        for at in range(width) if search_all else {0, *chosen}:
            column = cells[at::width]
            texts = column if is_text else [x if type(x) is str else "" for x in column]
            for i in suspects.find(at, texts, numbers[-1]):
                suspects.rows[int(numbers[i])] = cells[i * width : (i + 1) * width]
            if at in parts:
                parts[at] += [pa.array(column, pa.large_string())] if is_text else column
        if id_at is not None:
            ids, whole = cells[id_at::width], _whole(cells, width)
            has_id = np.array([x != "" for x in ids]) if "" in ids else slice(None)
            keys = map("\0".join, whole) if is_text else whole  # text is quicker to hash at once
            hashes.append(np.fromiter(map(hash, keys), int, len(ids))[has_id])
            identified.append(numbers[has_id])
        index.append(numbers)
    columns = {
        at: pd.Series(pa.chunked_array(x), dtype="str") if is_text else pd.Series(x, dtype=object)
        for at, x in parts.items()
    }
    frame = pd.DataFrame(columns).set_axis(pd.Index(np.concatenate(index)))
    repeated = repeated_rows(np.concatenate(hashes), np.concatenate(identified))
    return Body(frame, head, suspects, id_at, repeated)


def _whole(cells: list[Any], width: int) -> Iterator[Row]:
    return zip(*[iter(cells)] * width, strict=True)


def _batches(
    rows: Iterator[Row], first: int, width: int, source: str
) -> Iterator[tuple[list[Any], np.ndarray]]:
    """The cells of the rows that are not empty, and their numbers.

    The cells are one flat list, since a list of rows would keep the garbage collector busy.
    """
    size = max(_BATCH // width, HEADER_WITHIN)
    first_long_row, long_rows, all_rows = 0, 0, 0
    while True:
        cells: list[Any] = []
        empty: list[int] = []
        number = first - 1
        try:
            for number, row in enumerate(islice(rows, size), first):
                if len(row) != width or row[0] == "":
                    if not any(map(clean, row)):
                        empty.append(number - first)
                        continue
                    if any(map(clean, row[width:])):
                        raise _overflow(source, number, width)
                    if len(row) > width:
                        first_long_row = first_long_row or number
                        long_rows += 1
                    row = [*row, *[""] * width][:width]
                cells += row
        except csv.Error as error:
            raise InputError(
                f"In {source}, row {number + 1} has a stray or unclosed quote ({error})."
            ) from error
        if number < first:
            break
        if cells:
            yield cells, np.delete(np.arange(first, number + 1), empty)
        first, all_rows = number + 1, all_rows + len(cells) // width
    if not all_rows:
        raise InputError(f"There are no rows under the header of {source}.")
    if 0 < long_rows < all_rows:  # the extra cell is empty, but others may have moved along
        raise _overflow(source, first_long_row, width)


def _overflow(source: str, number: int, width: int) -> InputError:
    return InputError(
        f"In {source}, row {number} has more cells than the header's {width}. "
        "A cell that holds the separator, such as 1,5, needs quotes."
    )


def of_parquet(path: Path, stored: list[str], chosen: list[int]) -> Body:
    """`stored` names the file's columns. Those not chosen are read only to find repeats."""
    from pyarrow.parquet import ParquetFile

    names = list(dict.fromkeys(stored[at] for at in chosen))
    limits.check_parquet(path, names)
    with ParquetFile(path) as file:
        frame = _as_frame(file.read(names))
        if frame.empty:
            raise InputError(f"There are no rows under the header of {path.name}.")
        frame.columns = pd.Index([at for name in names for at in chosen if stored[at] == name])
        frame.index = pd.RangeIndex(1, len(frame) + 1)
        first = _as_frame(next(file.iter_batches(HEADER_WITHIN)))
        id_at = id_column(stored, _as_rows(first))
        repeated = np.zeros(0, int) if id_at is None else _parquet_repeats(file, stored[id_at])
    suspects, every = Suspects(list(map(clean, stored))), range(len(stored))
    for at in chosen:
        if frame[at].dtype in ("str", "category"):
            distinct = pa.array(frame[at].drop_duplicates().astype("str"))
            if not (matching := suspects.matching(at, distinct)):
                continue
            counts = frame[at].value_counts().loc[list(matching)].to_dict()
            found = frame[frame[at].isin(suspects.count(at, counts, len(frame)))]
            rows = _as_rows(found.reindex(columns=every))
            suspects.rows.update(zip(found.index, rows, strict=True))
    head = dict(enumerate(_as_rows(frame.head(HEADER_WITHIN).reindex(columns=every)), 1))
    return Body(frame, head, suspects, id_at, repeated)


def _parquet_repeats(file: Any, id_name: str) -> np.ndarray:
    """Only the rows that share an ID are compared whole."""
    ids = _as_frame(file.read([id_name])).iloc[:, 0]
    shared = np.zeros(len(ids), bool)
    if not pd.Index(ids).is_unique:
        shared = (ids.duplicated(keep=False) & ids.notna() & (ids != "")).to_numpy()
    hashes, start = [np.zeros(0, np.uint64)], 0
    for batch in file.iter_batches() if shared.any() else []:
        rows = _as_frame(batch.filter(shared[start : start + len(batch)]))
        hashes.append(pd.util.hash_pandas_object(rows.astype("str"), index=False).to_numpy())
        start += len(batch)
    return repeated_rows(np.concatenate(hashes), np.flatnonzero(shared) + 1)


def _as_frame(table: pa.Table | pa.RecordBatch) -> pd.DataFrame:
    positions = [str(at) for at in range(table.num_columns)]  # since names may repeat
    frame = table.rename_columns(positions).to_pandas(ignore_metadata=True)
    nested = [str(at) for at, field in enumerate(table.schema) if field.type.num_fields]
    return frame.astype(dict.fromkeys(nested, "str"))


def _as_rows(frame: pd.DataFrame) -> list[Row]:
    return frame.astype(object).fillna("").to_numpy().tolist()


def id_column(header: list[str], head: Sequence[Row]) -> int | None:
    """The first column that tells the first rows apart, and is named or written as an ID.

    Only an ID tells a row that is repeated from different people who are alike.
    """
    rows = list(dict.fromkeys(tuple(map(str, row)) for row in head))
    for at, name in enumerate(header):
        distinct = {row[at] for row in rows} - {""}
        if len(distinct) <= 2 / 3 * len(rows):
            continue
        words = [x.lower() for x in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
        if _ID_WORDS.intersection(words) or _LAST_ID_WORDS.intersection(words[-1:]):
            return at
        if len(distinct) >= max(_FEWEST, 0.9 * len(rows)):
            cells = {clean(row[at]) for row in head}
            counting = {str(number) for number in range(len(cells) + 1)}
            if len(distinct) < sum(row[at] != "" for row in rows):
                counting = set()  # small numbers that different rows share are measurements
            if sum(x in counting or bool(_CODE.fullmatch(x)) for x in cells) >= 0.9 * len(cells):
                return at
    return None


def repeated_rows(hashes: np.ndarray, numbers: np.ndarray) -> np.ndarray:
    """The numbers of the rows whose hash an earlier row has."""
    ordered = np.sort(hashes)
    if not (ordered[1:] == ordered[:-1]).any():
        return numbers[:0]
    return numbers[pd.Index(hashes).duplicated()]


def repeats_note(rows: np.ndarray, id_name: str) -> str:
    verb = "repeats" if len(rows) == 1 else "repeat"
    return (
        f"Warning: {counted(len(rows), 'row')} {verb} an earlier row whole, {id_name or 'ID'} "
        f"included ({row_list(rows)}). Each counts again: delete any that are copies."
    )
