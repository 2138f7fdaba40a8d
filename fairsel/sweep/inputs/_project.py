"""The code and configs in the working folder, and a copy of them for a node that lacks them."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from fairsel.core import log

_SCRIPT = re.compile(r".*\.(py|sh|bash|zsh|r|jl|js|mjs|ts|rb|pl|lua|m)", re.IGNORECASE)
_CONFIG = re.compile(r".*\.(ya?ml|json|jsonnet|toml|ini|cfg|conf|gin)", re.IGNORECASE)
_NOT_CODE = re.compile(r"\..*|__pycache__|node_modules|outputs|multirun|mlruns|mlartifacts|wandb")
_MARKS = {"pyvenv.cfg", "conda-meta", ".fairsel.lock"}  # of environments and results
_LARGEST_CODE, _MOST_BYTES, _MOST_FILES = 10**6, 100 * 10**6, 10_000
_MOST_NAMES = 200_000


class SentFile(NamedTuple):
    content: bytes
    mode: int


Project = dict[str, SentFile]  # by path within the working folder


def is_code(path: str) -> bool:
    """Whether it is a script or a config: by its suffix or, if it has none, as an executable."""
    if "." in os.path.basename(path):
        is_such = bool(_SCRIPT.fullmatch(path) or _CONFIG.fullmatch(path))
    else:
        is_such = os.access(path, os.X_OK)
    return is_such and os.path.isfile(path) and os.path.getsize(path) <= _LARGEST_CODE


def code_files() -> Iterator[str]:
    """Those in the working folder, the nearest first. The search gives up on a mass of data."""
    folders, seen = [""], 0
    for folder in folders:
        with suppress(OSError), os.scandir(folder or ".") as found:
            entries = {entry.name: entry for entry in islice(found, _MOST_NAMES - seen)}
            seen += len(entries)
            if folder and _MARKS.intersection(entries):
                continue
            for name in sorted(filterfalse(_NOT_CODE.fullmatch, entries)):
                path = os.path.join(folder, name)
                if entries[name].is_dir(follow_symlinks=False):
                    folders.append(path)
                elif is_code(path):
                    yield path


def scripts_digest() -> str:
    """A hash of all the scripts in the working folder."""
    hashed = hashlib.sha256()
    for path in filter(_SCRIPT.fullmatch, code_files()):
        with suppress(OSError):
            hashed.update(hashlib.sha256(Path(path).read_bytes()).digest())
    return hashed.hexdigest()


def read_project(named: Iterable[str]) -> Project:
    """The files to send: those of `named` that are in the working folder, and its code."""
    inside = [os.path.relpath(path) for path in named if os.path.isfile(path)]
    project: Project = {}
    room, left_out = _MOST_BYTES, []
    for path in dict.fromkeys([*(x for x in inside if not x.startswith("../")), *code_files()]):
        status = os.stat(path)
        if status.st_size > room or len(project) == _MOST_FILES:
            left_out.append(path)
        elif os.access(path, os.R_OK):
            project[path] = SentFile(Path(path).read_bytes(), status.st_mode & 0o700)
            room -= status.st_size
    if left_out:
        log.warning(
            f"Nodes are sent at most {_MOST_BYTES // 10**6} MB in {_MOST_FILES:,} files. They "
            f"must have the other {len(left_out):,} themselves, such as {left_out[0]}."
        )
    return project


def folder_with(project: Project, folder: str) -> str:
    """On a node: `folder` if it holds just these files, and else a copy in the user's cache.

    The copy has links to whatever else the node has in `folder`, such as data.
    """
    if all(_holds(Path(folder, path), file) for path, file in project.items()):
        return folder
    hashed = hashlib.sha256(os.fsencode(folder))
    for path, file in project.items():
        hashed.update(os.fsencode(path) + hashlib.sha256(file.content).digest())
    copy = user_cache_path("fairsel") / "code" / hashed.hexdigest()[:16]
    copy.mkdir(0o700, parents=True, exist_ok=True)
    for path, file in project.items():
        if not _holds(copy / path, file):  # another worker may be doing the same
            draft = copy / f".{os.getpid()}.part"
            draft.write_bytes(file.content)
            draft.chmod(file.mode)
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            draft.replace(copy / path)
    for inner in {parent for path in project for parent in Path(path).parents}:
        for other in Path(folder, inner).glob("*"):
            if other.name != "__pycache__":
                with suppress(FileExistsError):
                    (copy / inner / other.name).symlink_to(other)
    return str(copy)


def _holds(path: Path, file: SentFile) -> bool:
    try:
        return path.read_bytes() == file.content
    except OSError:
        return False
