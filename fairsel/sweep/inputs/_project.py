"""The code and configs in the working folder, and a copy of them for a node that lacks them."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from fairsel.core._progress import log

_CODE = re.compile(
    r".*\.(py|sh|bash|zsh|r|jl|js|mjs|ts|rb|pl|lua|m|ya?ml|json|jsonnet|toml|ini|cfg|conf|gin)",
    re.IGNORECASE,
)
_NOT_CODE = re.compile(r"\..*|__pycache__|node_modules|outputs|multirun|mlruns|mlartifacts|wandb")
_MARKS = {"pyvenv.cfg", "conda-meta", "report.html", "results.csv"}  # of environments and results
_LARGEST_CODE, _MOST_BYTES, _MOST_FILES = 10**6, 100 * 10**6, 10_000


class SentFile(NamedTuple):
    content: bytes
    mode: int


Project = dict[str, SentFile]  # by path within the working folder


def is_code(path: str) -> bool:
    """Whether it is a script or a config, by its name or as an executable."""
    is_small = os.path.isfile(path) and os.path.getsize(path) <= _LARGEST_CODE
    return is_small and bool(_CODE.fullmatch(path) or os.access(path, os.X_OK))


def code_files() -> Iterator[str]:
    """Those in the working folder, the nearest first."""
    folders = [""]
    for folder in folders:
        with suppress(OSError):
            names = sorted(os.listdir(folder or "."))
            paths = [os.path.join(folder, x) for x in names if not _NOT_CODE.fullmatch(x)]
            if not (folder and _MARKS.intersection(names)):
                folders += [x for x in paths if os.path.isdir(x) and not os.path.islink(x)]
                yield from filter(is_code, paths)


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
