"""After a run, in its process: gather its files and what it logged, without their secrets."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from fairsel.core import Attachments, Masker, RunFile
from fairsel.sweep.execute._logged import Logged

MOST_BYTES, MOST_FILES = 50 * 10**6, 1000  # of one run's artifacts
FILES_LEFT = (
    f"Files past {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files are not among the artifacts. "
    "The run's tag fairsel.files_left says where they are."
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
                attached.contents[name] = _masked(path.read_bytes(), masker)
                room -= size
        place = "" if name in attached.contents else f"{attached.folder}/{name}"
        attached.files.append(RunFile(name, size, place))
    if rest := [size for size, _ in sized[MOST_FILES:]]:
        attached.files.append(RunFile(f"{len(rest):,} more files", sum(rest), attached.folder))


def _masked(content: bytes, masker: Masker) -> bytes:
    """Only text can be changed without breaking it."""
    if b"\0" in content:
        return content
    try:
        return masker.text(content.decode()).encode()
    except UnicodeDecodeError:
        return content
