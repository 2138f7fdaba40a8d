"""Find the rows that hold a word such as Total or Average, or the name of their column."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import pyarrow as pa
from pyarrow import compute

from fairsel.tables._header import Row
from fairsel.tables._spelling import fold

_WORDS = {
    "total": "(?:sub-? ?)?totals?|totale|totaal|(?:zwischen|gesamt)?summe|sum|(?:ins)?gesamt"
    "|(?:gesamt)?ergebnis",
    "mean": "average|avg|mean|mittelwert|durchschnitt|moyenne|promedio",
    "other": r"all|overall|count|median|min|max|minimum|maximum|sd|std|st(?:d|andard)?\.? ?dev\w*",
}
_ALONE = {kind: re.compile(f"(?:grand |overall )?(?:{x})") for kind, x in _WORDS.items()}
_IN_A_PHRASE = {
    kind: re.compile(rf"(?:{x}):? (?:for |of |- )?(.+)|(.+?)(?::| -)? (?:{x})")
    for kind, x in _WORDS.items()
    if kind != "other"
}
_ANY_WORD = rf"\b(?:{_WORDS['total']}|{_WORDS['mean']})\b|^\W*(?:{_WORDS['other']})\W*$"
_NO_LETTERS = bytes(range(ord("A")))
_FEW_ROWS = 1000  # a label of more rows, and of over one row in twenty, is data


class Label(NamedTuple):
    column: int
    text: str
    kind: str  # a key of _WORDS
    subject: str  # the Female of "Female Total"; empty if the word stands alone


def label_of(column: int, cell: Any) -> Label | None:
    text = fold(cell).strip("*:.= ")
    for kind, pattern in _ALONE.items():
        if pattern.fullmatch(text):
            return Label(column, text, kind, "")
    for kind, pattern in _IN_A_PHRASE.items():
        if match := pattern.fullmatch(text):
            return Label(column, text, kind, (match[1] or match[2]).strip("()"))
    return None


class Suspects:
    """Collects the rows that hold one of the words, or their column's name, from all cells."""

    def __init__(self, header: list[str]) -> None:
        self._header = header
        self._patterns = list(map(_pattern, header))
        self._counts: Counter[tuple[int, str]] = Counter()
        self._cleared: list[set[str]] = [set() for _ in header]  # texts that need no second look
        self._common: set[tuple[int, str]] = set()
        self.rows: dict[int, Row] = {}  # by their numbers

    def find(self, column: int, texts: list[str], rows_so_far: int) -> list[int]:
        """The positions of the suspects among a batch of one column's cells."""
        if not "".join(texts).encode().translate(None, _NO_LETTERS):
            return []
        cleared = self._cleared[column]
        if not (unseen := list(set(texts) - cleared)):
            return []
        found = self.matching(column, pa.array(unseen, pa.large_string()))
        counts = Counter(filter(found.__contains__, texts)) if found else {}
        rare = self.count(column, counts, rows_so_far)
        if len(cleared) < _FEW_ROWS:
            cleared.update(set(unseen) - rare)
        return [i for i, text in enumerate(texts) if text in rare] if rare else []

    def matching(self, column: int, distinct: pa.Array) -> set[str]:
        matches = compute.match_substring_regex(distinct, self._patterns[column])
        return set(distinct.filter(matches).to_pylist())

    def count(self, column: int, counts: Mapping[str, int], rows_so_far: int) -> set[str]:
        """Adds to the counts of matching texts, and returns those that are still rare."""
        for text, count in counts.items():
            self._counts[column, text] += count
            if self._counts[column, text] > max(_FEW_ROWS, rows_so_far / 20):
                self._common.add((column, text))
        return {text for text in counts if (column, text) not in self._common}

    def labels(self, row: Row) -> tuple[Label, ...]:
        found = (
            label_of(at, cell)
            for at, cell in enumerate(row)
            if isinstance(cell, str)
            and (at, cell) in self._counts
            and (at, cell) not in self._common
        )
        return tuple(filter(None, found))

    def is_header(self, row: Row) -> bool:
        """Most of its cells are their columns' names. A header's second row may have others."""
        found = (at for at, x in enumerate(row) if isinstance(x, str) and (at, x) in self._counts)
        if not any(fold(row[at]) == fold(self._header[at]) for at in found):
            return False
        same = [fold(x) == fold(name) for x, name in zip(row, self._header, strict=True) if name]
        return sum(same) > max(len(same) / 2, 1)


def _pattern(name: str) -> str:
    """For Arrow: a cell with one of the words, or with the column's name if that has a letter."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", name).replace(" ", r"\s+")
    own = rf"|^\W*{escaped}\W*$" if re.search(r"[^\W\d]", name) else ""
    return f"(?i){_ANY_WORD}{own}"
