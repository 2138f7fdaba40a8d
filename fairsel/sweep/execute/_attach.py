"""After a run, in its process: gather its files and what it logged, without their secrets."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from fairsel.core import Attachments, Masker, RunFile
from fairsel.sweep.execute._logged import Logged

MOST_BYTES, MOST_FILES = 50 * 10**6, 1000  # of one run's artifacts
FILES_LEFT = (
    f"Files past {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files, and binary files that hold "
    "a secret, are not among the artifacts. The run's tag fairsel.files_left says where they are."
)


def attachments_of(run_dir: Path | None, logged: Logged | None) -> Attachments:
    masker, attached = Masker(), Attachments()
    if logged:
        attached.series = {masker.text(name): x for name, x in logged.series().items()}
        attached.params = masker.config(logged.params())
        attached.tags = masker.config(logged.tags())
    if run_dir:
        attached.folder = f"{socket.gethostname()}:{run_dir}"
        _add_files(attached, run_dir, masker)
    return attached


def _add_files(attached: Attachments, run_dir: Path, masker: Masker) -> None:
    """The smallest come first. A link is not followed, since it may lead to any file."""
    paths = [Path(folder, name) for folder, _, names in os.walk(run_dir) for name in names]
    sized = sorted((x.stat().st_size, x) for x in paths if x.is_file() and not x.is_symlink())
    room = MOST_BYTES
    for size, path in sized[:MOST_FILES]:
        name = masker.text(path.relative_to(run_dir).as_posix())
        if size <= room:
            with suppress(OSError):
                if (content := _masked(path.read_bytes(), masker)) is not None:
                    attached.contents[name] = content
                    room -= size
        place = "" if name in attached.contents else f"{attached.folder}/{name}"
        attached.files.append(RunFile(name, size, place))
    if rest := [size for size, _ in sized[MOST_FILES:]]:
        attached.files.append(RunFile(f"{len(rest):,} more files", sum(rest), attached.folder))


def _masked(content: bytes, masker: Masker) -> bytes | None:
    """Only text can be changed without breaking it. None for another file that holds a secret."""
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return masker.text(content.decode()).encode()
    if masker.knows_secrets and masker.finds(content.decode(errors="replace")):
        return None
    return content
