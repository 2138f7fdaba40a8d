"""A privacy budget in a JSON file, which stays right through crashes and simultaneous releases."""

import json
import os
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from fairsel.core import InputError, positive, whole

FORMAT_VERSION = 1
_TIMEOUT = 60  # seconds


def spend(path: Path, epsilon: float, limit: float | None, counts: Any) -> tuple[float, float]:
    """Record a release on disk, or refuse it. Gives the total spent, and the limit."""
    path = path.expanduser().resolve()  # so that a link shares its target's lock
    if not path.parent.is_dir():
        raise InputError(f"The budget's folder {path.parent} does not exist.")
    try:
        with FileLock(f"{path}.lock", timeout=_TIMEOUT):
            ledger = _read(path) if path.exists() else _new(path, limit)
            if limit not in (None, ledger["limit"]):
                raise InputError(
                    f"The limit of {path} is {ledger['limit']:g}, and cannot become {limit:g}."
                )
            spent = sum(_decimal(release["epsilon"]) for release in ledger["releases"])
            if _decimal(epsilon) > (left := _decimal(ledger["limit"]) - spent):
                raise InputError(
                    f"The privacy budget in {path} has {float(left):g} of {ledger['limit']:g} "
                    f"left, so a release at epsilon={epsilon:g} is refused."
                )
            entry = {"time": datetime.now(UTC).isoformat(timespec="seconds"), "epsilon": epsilon}
            ledger["releases"].append(entry)
            _write(path, ledger)  # pay first, or a crash could leave free counts in the draft
            entry["counts"] = counts
            _write(path, ledger)
    except Timeout as error:
        raise InputError(f"Another release has held {path} for {_TIMEOUT} s.") from error
    except OSError as error:
        raise InputError(f"Cannot use the budget {path}: {error.strerror}.") from error
    return float(spent + _decimal(epsilon)), ledger["limit"]


def _decimal(value: float) -> Decimal:
    """The number as it was typed, so that 0.1 and 0.2 fit in a budget of 0.3."""
    return Decimal(repr(value))


def _new(path: Path, limit: float | None) -> dict[str, Any]:
    if limit is None:
        raise InputError(f"There is no budget at {path}. To start one, give its limit=.")
    return {"format_version": FORMAT_VERSION, "limit": limit, "releases": []}


def _read(path: Path) -> dict[str, Any]:
    """The budget's content. A damaged file is refused, never taken for an unspent budget."""
    try:
        ledger = json.loads(path.read_bytes())
        whole("format_version", ledger["format_version"], 1, FORMAT_VERSION)
        positive("limit", ledger["limit"])
        if not ledger["releases"]:
            raise ValueError("it lists no releases")
        for release in ledger["releases"]:
            positive("epsilon", release["epsilon"])
    except (ValueError, KeyError, TypeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise InputError(
            f"{path} is damaged or is not a budget ({cause}), so nothing is released."
        ) from error
    return ledger


def _write(path: Path, ledger: dict[str, Any]) -> None:
    """Replace the file in one step, and wait until it is on the disk."""
    draft = path.with_name(f"{path.name}.part")
    with draft.open("w", encoding="utf-8") as file:
        json.dump(ledger, file, indent=1)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":  # the new name is durable only once its folder is
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
