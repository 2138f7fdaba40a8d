"""Metrics in what a program prints: `name: value` and `name=value`."""

import json
import math
import re
from collections.abc import Iterable
from contextlib import suppress

from fairsel.core import Series
from fairsel.programs._rows import SPLIT, Row, Rows, row_of, step_kind, with_split

LONGEST_LINE = 100_000
_COLOURS = re.compile(r"\x1b\[[0-9;?]{0,30}[A-Za-z]")
_NUMBER = r"[-+]?(?:(?:\d{1,3}(?:,\d{3})++|\d++)(?:\.\d*+)?|\.\d++)(?:e[-+]?\d++)?"
_END = r"(?![\w:/]|[.,-]\d)"  # so not 3s, 12:30, 2.1.0, 0,5 or 2024-01-02
_COUNTER = (
    r"\b(?P<counter>epoch|step|iter|iteration|episode|round)[ \t]++[\[#]?[ \t]*+"
    r"(?P<count>\d++)(?:/\d++)?(?!\w|\.\d)"
)
_VALUE = re.compile(
    rf"(?:[:=][ \t]*+['\"]?(?:(?:tensor|array|np\.float\d\d)\(\[?)?"
    rf"(?P<value>(?>{_NUMBER})|[-+]?(?:nan|inf))(?:/(?P<of>\d++))?{_END})"
    rf"|(?:{_COUNTER})",
    re.IGNORECASE | re.ASCII,
)
_USUAL = r"(?<![a-z])(loss|acc|accuracy|auc|f1|mse|rmse|mae|ppl|perplexity|reward)"
_WITHOUT_SIGN = re.compile(rf"{_USUAL}[ \t]++(?=-?\d|nan\b|inf\b)", re.I)
_PROGRESS = re.compile(f"{_COUNTER}|{SPLIT.pattern}", re.I)
_SUBJECT = re.compile(rf"{_USUAL} (?:of|on|for) [\w -]*+$", re.I)
# Up to four words, read backwards from the sign.
_NAME_BACKWARDS = re.compile(r"[ \t]*['\"]?((?:[\w/@.-]*[^\W\d_](?![\w/@.-]) ?){1,4})")
_LOG_LEVEL = re.compile(r"(?:DEBUG|INFO|WARN|WARNING|ERROR) ")
_NO_METRICS = re.compile(r"Namespace\(|Warning: |^\s*File \"")  # settings, and others' code


def read_output(lines: Iterable[str]) -> Series:
    """
    >>> read_output(["Epoch 1/2 - loss: 0.9", "Epoch 2/2 - loss: 0.4", "Test accuracy = 91%"])
    {'Test_accuracy': {2.0: 91.0}, 'loss': {1.0: 0.9, 2.0: 0.4}}
    """
    rows = Rows()
    for text in lines:
        for line in plain_lines(text):
            if row := _row(line):
                rows.add(row)
    return rows.series()


def plain_lines(text: str) -> list[str]:
    """Without colours. A progress bar that is redrawn gives a line each time."""
    return _COLOURS.sub("", text).splitlines()


def _row(line: str) -> Row:
    if line.startswith('{"'):
        with suppress(ValueError, RecursionError):
            return row_of(json.loads(line))
    if _NO_METRICS.search(line):
        return {}
    if _WITHOUT_SIGN.search(line) and _PROGRESS.search(line):  # as in "step 5: val loss 0.3"
        line = _WITHOUT_SIGN.sub(r"\1: ", line)
    row: Row = {}
    end, split = 0, ""
    for match in _VALUE.finditer(line):
        before, end = line[end : match.start()], match.end()
        name = match["counter"] or _name(before)
        heading = before if step_kind(name) else before[: before.rfind(name.split("_")[0])]
        if named := SPLIT.search(heading):  # as in "Test set: loss: 1, accuracy: 2"
            split = named[0]
        if match["counter"]:
            row[name] = float(match["count"])
        elif name and (step_kind(name) or not _is_address(match)):
            row[with_split(name, split)] = _number(match, step_kind(name))
    return row


def _name(before: str) -> str:
    found = _NAME_BACKWARDS.match(before[:-120:-1])
    words = _LOG_LEVEL.sub("", found[1][::-1]) if found else ""
    subject = _SUBJECT.search(before[-120:])  # as in "Accuracy of the net on the 100 test images"
    if words and subject and subject[1] not in words:
        words = f"{subject[1]} {words}"
    return "_".join(words.split()).rstrip("/")


def _is_address(match: re.Match[str]) -> bool:
    """Whether the match is part of an address, such as `cuda:0` or `localhost:5000`."""
    return match[0][1:].isdigit() and match[0][0] == ":"


def _number(match: re.Match[str], is_step: str) -> float:
    value = float(match["value"].replace(",", ""))
    if is_step or not match["of"]:
        return value
    return value / float(match["of"]) if float(match["of"]) else math.nan
