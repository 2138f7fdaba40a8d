"""Secrets kept out of what leaves the process: records, printed text and tracebacks."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any, TextIO

from fairsel.core._metric import Metric
from fairsel.core._records import Record, RunFile
from fairsel.core._secrets import Masker, masked

_OF_A_SETTING = ("params", "changed", "notes", "left_out", "warnings")


class RecordMasker:
    """Masks records, and what the runs of one setting have in common only once."""

    def __init__(self) -> None:
        self._masker = Masker()
        self._last: dict[str, tuple[list[Any], dict[str, Any]]] = {}  # by setting: plain, masked

    def new(self, setting: str, record: Record) -> Record:
        record, masker = self.stored(setting, record), self._masker
        if record.failure:
            record = replace(record, failure=masker.text(record.failure))
        if not masker.knows_secrets:
            return record
        changes = {"details": masker.data(record.details)}
        if masker.finds(" ".join(f"{m.metric} {m.group}" for m in record.metrics)):
            changes["metrics"] = [Metric(*masker.data(list(m))) for m in record.metrics]
            changes["curves"] = tuple(
                replace(c, metric=masker.text(c.metric), group=masker.text(c.group))
                for c in record.curves
            )
        if masker.finds(" ".join([*record.inputs, *(f"{x.name} {x.place}" for x in record.files)])):
            changes["inputs"] = masker.data(record.inputs)  # so the run will not be reused
            changes["files"] = tuple(RunFile(*masker.data(list(x))) for x in record.files)
        return replace(record, **changes)

    def stored(self, setting: str, record: Record) -> Record:
        """The parts in which formats 1 and 2 kept secrets."""
        masker, plain = self._masker, [getattr(record, name) for name in _OF_A_SETTING]
        if setting not in self._last or self._last[setting][0] != plain:
            parts = {
                "params": masker.config(record.params),
                "changed": masker.config(record.changed),
                "notes": list(map(masker.text, record.notes)),
                "left_out": list(map(masker.text, record.left_out)),
                "warnings": list(map(masker.text, record.warnings)),
            }
            self._last[setting] = plain, {} if list(parts.values()) == plain else parts
        changes = self._last[setting][1]
        return replace(record, **changes) if changes else record


class _MaskedStream:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._masker: Masker | None = None
        self._variables = 0

    def write(self, text: str) -> int:
        if self._masker is None or self._variables != len(os.environ):  # as after `load_dotenv()`
            self._masker, self._variables = Masker(), len(os.environ)
        self._stream.write(self._masker.text(text))
        return len(text)

    def writelines(self, lines: Iterator[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def masked_output() -> Iterator[None]:
    """For users' code that runs in this process, and prints or warns."""
    stdout: Any = sys.stdout and _MaskedStream(sys.stdout)
    stderr: Any = sys.stderr and _MaskedStream(sys.stderr)
    with redirect_stdout(stdout), redirect_stderr(stderr):
        yield


@contextmanager
def masked_errors() -> Iterator[None]:
    """An error that leaves the block loses its causes, and its own words, if they hold a secret."""
    try:
        yield
    except BaseException as error:
        if _tells_a_secret(error):
            error.args = tuple(masked(x) if isinstance(x, str) else x for x in error.args)
            error.__cause__, error.__suppress_context__ = None, True
            if _tells_a_secret(error):  # such as an OSError, by its file's name
                raise RuntimeError(masked("".join(traceback.format_exception(error)))) from None
        raise


def _tells_a_secret(error: BaseException) -> bool:
    text = "".join(traceback.format_exception(error, limit=0))
    return masked(text) != text
