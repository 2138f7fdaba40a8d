"""All of Pokec, from SNAP's raw files: followers, by BMI."""

import gzip
import hashlib
import io
import os
import re
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
from pyarrow import csv
from tqdm.utils import CallbackIOWrapper

from fairsel.core import progress, rising
from fairsel.selection import BMI_CLASSES, Candidates
from fairsel.tables import Files, Remote, expect_rows

PROFILES = Remote(
    "https://snap.stanford.edu/data/soc-pokec-profiles.txt.gz",
    "d4c6b0151cfa3571a7864ea12b06a7c5367e33ecbfe20358cf5420d76e40bad9",
)
RELATIONSHIPS = Remote(
    "https://snap.stanford.edu/data/soc-pokec-relationships.txt.gz",
    "1a23e0ec8a4e497752125f6b3f01696fea7fcdb696fa61d1e822faf4d0d69b14",
)
PROFILE_ROWS, RELATIONSHIP_ROWS = 1_632_803, 30_622_564
BMI_EDGES = [18.5, 25, 30, 35]

_BLOCK = 2**22  # bytes of text at a time
_LAST_ID = 2**24  # ten times the real one
_BODY = re.compile(rb"(?<![\d.,])(\d{3}) *cm\W*(\d{2,3}) *kg")


def pokec_full(files: Files, *, edges: Any) -> Candidates:
    """Each edge is the lowest BMI of the next group."""
    edges = rising("dataset.edges", edges)
    ids, heights, weights = _parsed_once(files, PROFILES, _bodies)
    followers = _parsed_once(files, RELATIONSHIPS, _followers)
    kept = len(ids)
    files.notes.append(
        f"Kept {kept:,} of {PROFILE_ROWS:,} Pokec profiles, and dropped {PROFILE_ROWS - kept:,} "
        "with no usable height and weight."
    )
    between = (f"{low:g}-{high:g}" for low, high in pairwise(edges))
    names = (f"under{edges[0]:g}", *between, f"from{edges[-1]:g}")
    bmi = 10_000.0 * weights / heights**2
    return Candidates(
        names=BMI_CLASSES if edges == BMI_EDGES else names,
        groups=np.searchsorted(edges, bmi, "right"),
        values=np.append(followers, 0.0).take(ids, mode="clip"),
    )


def _parsed_once(files: Files, remote: Remote, parse: Callable[[Path], np.ndarray]) -> np.ndarray:
    """The cache is named after the file's content and this module's, so it is never stale."""
    with files.public(remote) as path:
        key = hashlib.sha256(files.digests[-1].encode() + Path(__file__).read_bytes())
        name = f"{remote.name.partition('.')[0]}-{key.hexdigest()[:16]}.npz"
        for folder in (files.data_dir, files.writable_dir):
            with suppress(Exception), (folder / name).open("rb") as file:  # absent, or damaged
                return np.load(file)["table"]
        table = parse(path)
    _save(table, files.writable_dir / name)
    return table


def _bodies(path: Path) -> np.ndarray:
    """The id, height and weight of each usable profile. Only digits are read, so bytes will do."""
    found, rows = array("i"), 0
    with _reading(path) as text:
        while lines := text.readlines(_BLOCK):
            rows += len(lines)
            for line in lines:
                fields = line.split(b"\t", 9)
                if body := _BODY.search(fields[8]):
                    found.extend((int(fields[0]), int(body[1]), int(body[2])))
    expect_rows(rows, PROFILE_ROWS)
    ids, heights, weights = table = np.array(found).reshape(-1, 3).T
    _check_ids(ids)
    return table[:, (heights >= 100) & (heights <= 250) & (weights >= 20) & (weights <= 350)]


def _followers(path: Path) -> np.ndarray:
    """Each user's number of followers, by user id."""
    counts, rows = np.zeros(_LAST_ID + 1, np.int32), 0
    with _reading(path) as text:
        while block := text.read(_BLOCK) + text.readline():
            followed = csv.read_csv(
                pa.BufferReader(block),
                csv.ReadOptions(column_names=["u", "v"], use_threads=False),
                csv.ParseOptions(delimiter="\t"),
                csv.ConvertOptions(column_types={"v": pa.int32()}, include_columns=["v"]),
            )["v"].to_numpy()
            _check_ids(followed)
            np.add.at(counts, followed, np.int32(1))
            rows += len(followed)
    expect_rows(rows, RELATIONSHIP_ROWS)
    return np.trim_zeros(counts, "b")


def _check_ids(ids: np.ndarray) -> None:
    if not ((ids >= 0) & (ids <= _LAST_ID)).all():
        raise ValueError("a user id is missing or out of range")


@contextmanager
def _reading(path: Path) -> Iterator[IO[bytes]]:
    """The unpacked file, with a progress bar."""
    with path.open("rb") as file, progress(f"Reading {path.name}", path.stat().st_size) as bar:
        packed = CallbackIOWrapper(bar.update, file)
        yield io.BufferedReader(gzip.GzipFile(fileobj=packed), 2**20)


def _save(table: np.ndarray, path: Path) -> None:
    """Whole or not at all. Without a cache, the next sweep only takes longer."""
    draft = path.with_suffix(f".{os.getpid()}.npz")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            np.savez_compressed(draft, table=table)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
