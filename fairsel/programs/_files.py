"""Metrics in the JSON, JSON Lines and CSV files of a run's folder."""

import csv
import io
import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path
from typing import Any

from fairsel.core import BadResultError, Series, shown
from fairsel.programs._rows import Rows, as_float, is_number_or_null, leaves, row_of, step_kind

LARGEST, _LARGEST_UNNAMED = 100 * 10**6, 10**6  # bytes
_MOST_FILES = 100
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")
_OF_METRICS = re.compile(r"metric|result|score|histor|logs?(?![a-z])|eval|summary|progress|stats")
_OF_SETTINGS = re.compile(r"conf|cfg|args|param|opts|option|setting|token|vocab|meta")
_WRAPPED = re.compile(r"(?:tensor|np\.float\d+)\(([^,]+)(?:,.*)?\)")
_NAME_COLUMNS = {"metric", "name", "key", "tag"}


class NoStepsError(ValueError):
    """A table that is no log, such as one with a row for each example."""


def metrics_files(run_dir: Path, warnings: list[str]) -> Iterator[tuple[str, Series]]:
    """Each file's name and metrics. Only one that is named for metrics must be readable."""
    files = [x for x in run_dir.rglob("*") if x.suffix.lower() in _SUFFIXES and x.is_file()]
    if sum(map(_is_named, files)) > _MOST_FILES:
        raise BadResultError(
            f"it wrote over {_MOST_FILES} files of metrics. Write one, with a row for each step."
        )
    for file in sorted(files, key=lambda x: (not _is_named(x), len(x.parts), x))[:_MOST_FILES]:
        name, size = file.relative_to(run_dir).as_posix(), file.stat().st_size
        if not _is_named(file):
            if size <= _LARGEST_UNNAMED and not _OF_SETTINGS.search(name.lower()):
                with suppress(ValueError):
                    yield name, read_metrics(file.read_bytes(), file.suffix, takes_lists=False)
            continue
        try:
            if size > LARGEST:
                raise ValueError(f"it is over the limit of {LARGEST // 10**6} MB")
            yield name, read_metrics(file.read_bytes(), file.suffix)
        except NoStepsError as error:
            warnings.append(f"{name} was not read for metrics, since {error}.")
        except ValueError as error:
            raise BadResultError(f"its metrics file {name} cannot be read: {error}.") from None


def _is_named(file: Path) -> bool:
    return bool(_OF_METRICS.search(file.stem.lower()))


def read_metrics(content: bytes, suffix: str, takes_lists: bool = True) -> Series:
    """Raises `ValueError`, with the cause. With `takes_lists`, a list of numbers is a curve."""
    text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    try:
        records = _table(text) if suffix.lower() in (".csv", ".tsv") else _objects(text)
    except (csv.Error, RecursionError) as error:
        raise ValueError(error) from None
    rows = Rows()
    for record in records:
        for inner in _listed_rows(record) if takes_lists and len(records) == 1 else ():
            rows.add(inner)
        rows.add(row_of(_in_wide_form(record)))
    return rows.series()


def _objects(text: str) -> list[dict[str, Any]]:
    """One JSON value, or several in a row, whatever the file's suffix."""
    decoder, space = json.JSONDecoder(object_hook=_with_numbers), re.compile(r"\s*")
    values, place = [], 0
    while (place := space.match(text, place).end()) < len(text):  # type: ignore[union-attr]
        value, place = decoder.raw_decode(text, place)
        values += value if isinstance(value, list) else [value]
    if not text.strip():
        raise ValueError("it is empty")
    return [value for value in values if isinstance(value, dict)]


def _with_numbers(record: dict[str, Any]) -> dict[str, Any]:
    """Programs often round a number by making text of it."""
    return {key: _cell(x) if isinstance(x, str) else x for key, x in record.items()}


def _listed_rows(record: dict[str, Any]) -> Iterator[dict[str, float]]:
    """From lists of numbers, with an entry for each step, and from lists of objects with steps."""
    lists = {name: value for name, value in leaves(record) if isinstance(value, list)}
    columns = {k: x for k, x in lists.items() if all(map(is_number_or_null, x))}
    for length in sorted(set(map(len, columns.values()))):
        alike = {name: column for name, column in columns.items() if len(column) == length}
        for place in range(length):
            row = {name: as_float(column[place]) for name, column in alike.items()}
            yield row if any(map(step_kind, row)) else {"step": place} | row
    for items in lists.values():
        rows = (row_of(item) for item in items if isinstance(item, dict))
        yield from (row for row in rows if any(map(step_kind, row)))


def _table(text: str) -> list[dict[str, Any]]:
    separator = next((x for x in "\t;" if x in text.rstrip().rpartition("\n")[2]), ",")
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    rows = [[cell.strip() for cell in row] for row in lines if "".join(row).strip()]
    if not rows:
        raise ValueError("it is empty")
    if any(len(row) > 1 for row in rows):  # so a lone cell above them is a title or a comment
        rows = list(dropwhile(lambda row: not any(row[1:]), rows)) or rows
    header = rows[0]
    if len(header) == 2 and is_number_or_null(_cell(header[1], separator)):  # no header
        header = ["metric", "value"]
    rows = [row for row in rows if row != header]
    if uneven := [row for row in rows if len(row) != len(header)]:
        raise ValueError(f"a row has {len(uneven[0])} cells, and the header has {len(header)}")
    records = [
        {name: _cell(cell, separator) for name, cell in zip(header, row, strict=True) if name}
        for row in rows
    ]
    for name in filter(None, header):
        cells = [record[name] for record in records if record[name] != ""]
        texts = [cell for cell in cells if isinstance(cell, str)]
        if name.lower() != "value" and 0 < len(texts) < len(cells):
            raise ValueError(f"its column {shown(name)} holds numbers, and also {shown(texts[0])}")
    names = [name for record in records for name in row_of(_in_wide_form(record))]
    if len(names) > len(set(names)) and not any(map(step_kind, header)):
        raise NoStepsError("it has several rows and no column step or epoch")
    return records


def _cell(text: str, separator: str = ",") -> float | str:
    if text.upper() in ("NA", "N/A"):
        return math.nan
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    try:
        return float(text.replace(",", ".") if separator == ";" else text)
    except ValueError:
        return text


def _in_wide_form(record: dict[str, Any]) -> dict[str, Any]:
    """
    >>> _in_wide_form({"step": 1, "Metric": "loss", "Value": 0.5})
    {'step': 1, 'loss': 0.5}
    """
    keys = {key.lower(): key for key in record}
    names = [key for lower, key in keys.items() if lower in _NAME_COLUMNS]
    if "value" not in keys or not names or not isinstance(record[names[0]], str):
        return record
    others = {key: x for key, x in record.items() if step_kind(key) or isinstance(x, str)}
    del others[names[0]]
    return others | {record[names[0]]: record[keys["value"]]}
