"""Records held in little memory, by keeping one copy of each part that is repeated."""

import hashlib
import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from fairsel.core import Record


def inputs_digest(record: Record) -> str:
    """Empty for a run that recorded no inputs."""
    return _digest(tuple(record.inputs.items())) if record.inputs else ""


@lru_cache(maxsize=1)  # most runs read the same as the run before
def _digest(inputs: tuple[tuple[str, str], ...]) -> str:
    return hashlib.sha256(json.dumps(dict(inputs), sort_keys=True).encode()).hexdigest()[:32]


class SharedParts:
    """The runs of a setting share most parts. Any runs that read the same share their inputs."""

    def __init__(self) -> None:
        self._first_of_setting: dict[str, Record] = {}
        self._inputs: dict[str, dict[str, Any]] = {}

    def share(self, setting: str, record: Record) -> Record:
        if record.inputs:
            inputs = self._inputs.setdefault(inputs_digest(record), record.inputs)
            record = replace(record, inputs=inputs)
        return record.sharing(self._first_of_setting.setdefault(setting, record))
