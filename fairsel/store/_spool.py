"""Results that a store would not take, kept in the user's state folder until one does."""

import json
import os
from collections.abc import Collection
from contextlib import suppress

from platformdirs import user_state_path

from fairsel.core import InputError, Record
from fairsel.results import upgraded
from fairsel.store._store import IsFresh, RunKey, always_fresh


class Spool:
    """One file for each run, named by its identity. Only its owner can read it."""

    def __init__(self) -> None:
        self.folder = user_state_path("fairsel") / "unrecorded"

    def add(self, key: RunKey, record: Record) -> None:
        draft = self.folder / f"{os.getpid()}.part"
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.chmod(0o700)  # an earlier release may have made it
            draft.unlink(missing_ok=True)
            draft.touch(0o600)
            draft.write_text(record.dumps())
            draft.replace(self.folder / f"{key}.json")
        except OSError as error:
            raise InputError(
                f"Cannot keep results in {self.folder} either ({error.strerror}). Free some space, "
                "or set XDG_STATE_HOME to another disk, then run the same command again."
            ) from error

    def find(
        self, keys: Collection[RunKey], is_fresh: IsFresh = always_fresh
    ) -> dict[RunKey, Record]:
        files = {path.stem: path for path in self.folder.glob("*.json")}
        found = {}
        for key in keys:
            if path := files.get(str(key)):
                # Another sweep may have just recorded it, or a power cut left it unfinished.
                with suppress(FileNotFoundError, json.JSONDecodeError):
                    found[key] = upgraded(Record.loads(path.read_text()))
        return {key: record for key, record in found.items() if is_fresh(record)}

    def remove(self, key: RunKey) -> None:
        (self.folder / f"{key}.json").unlink(missing_ok=True)
