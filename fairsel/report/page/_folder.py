"""The `out` folder, which may also hold an earlier sweep's files, and the user's own.

A list in the folder has the checksum of each file that fairsel wrote. Only a file that still
matches it is ever replaced or removed. New files are written to a draft folder, and then moved in.
"""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from fairsel.core import InputError

PAGE = "report.html"
FOLDERS = ("figures", "tables")
LIST, LOCK, DRAFT = ".report-files.json", ".fairsel.lock", ".fairsel-draft"


def is_of_report(name: str) -> bool:
    return name == PAGE or name.partition("/")[0] in FOLDERS


@contextmanager
def out_folder(path: Path) -> Iterator["OutFolder"]:
    """The folder, made if need be. No other process or thread can have it meanwhile."""
    lock = FileLock(path.absolute() / LOCK, timeout=0, is_singleton=True)
    with writing_to(path):
        path.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path).close()
        try:
            lock.acquire()
        except Timeout:
            raise InputError(
                f"Another sweep or report is using {path}. Wait for it, or set out to another "
                "folder."
            ) from None
    try:
        yield OutFolder(path)
    finally:
        lock.release()


class OutFolder:
    """Files go by their names within the folder, such as "figures/seeds.png"."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def files(self) -> list[Path]:
        """The files of the last report in this folder, in the order in which they were written."""
        return [self.path / name for name in self._listed()]

    def is_free(self, name: str) -> bool:
        """Whether nothing has that name but what fairsel wrote."""
        file = self.path / name
        return not os.path.lexists(file) or _matches(file, self._listed().get(name))

    def check_free(self, names: Iterable[str]) -> None:
        """Raises if writing these files would cost the user one."""
        for name in names:
            if name in FOLDERS and (self.path / name).is_dir():
                continue
            if not self.is_free(name):
                raise InputError(
                    f"{self.path / name} is in the way: fairsel did not write it, or it has been "
                    "changed since. Move it, or set out to another folder."
                )

    def adopt(self, name: str) -> None:
        """List a file that is known by other means to be as fairsel wrote it."""
        with writing_to(self.path):
            self._write_list(self._listed() | {name: _checksum(self.path / name)})

    @contextmanager
    def replacing(self, is_replaced: Callable[[str], bool]) -> Iterator["Draft"]:
        """A draft whose files take the place of some earlier ones, unless the block raises."""
        draft = Draft(self)
        with writing_to(self.path):
            shutil.rmtree(draft.path, ignore_errors=True)  # of a sweep that was killed
            draft.path.mkdir()
            try:
                yield draft
                self._move_in(draft, is_replaced)
            finally:
                shutil.rmtree(draft.path, ignore_errors=True)

    def _move_in(self, draft: "Draft", is_replaced: Callable[[str], bool]) -> None:
        """In such an order that, whenever it is stopped, each file of ours is in the list."""
        new = {name: _checksum(file) for name, file in draft.files.items() if file.is_file()}
        self.check_free(new)
        listed = self._listed()
        for name in list(filter(is_replaced, listed)):
            file = self.path / name
            if _matches(file, listed.pop(name)):
                file.unlink()
                if "/" in name:
                    with suppress(OSError):  # it holds other files
                        file.parent.rmdir()
        self._write_list(listed | new)
        for name in new:
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft.files[name], self.path / name)

    def _listed(self) -> dict[str, str]:
        try:
            listed = dict(json.loads((self.path / LIST).read_bytes()))
        except (OSError, TypeError, ValueError):
            return {}
        return {name: listed[name] for name in listed if _is_inside(name)}

    def _write_list(self, listed: dict[str, str]) -> None:
        if not listed:
            (self.path / LIST).unlink(missing_ok=True)
            return
        draft = self.path / f"{LIST}.new"
        draft.unlink(missing_ok=True)
        draft.write_text(json.dumps(listed, indent=0), encoding="utf-8")
        draft.replace(self.path / LIST)


class Draft:
    """Gives out the paths at which to write new files."""

    def __init__(self, out: OutFolder) -> None:
        self._out = out
        self.path = out.path / DRAFT
        self.files: dict[str, Path] = {}

    def file(self, name: str) -> Path:
        file = self.files[name] = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        return file

    def claim(self, folder: str, title: str, suffixes: tuple[str, ...]) -> Path:
        """A path without its suffix. It is numbered if another file has that name."""
        word = re.sub(r"[^a-z0-9]+", "_", title.lower())[:80].strip("_") or "untitled"
        for copy in count(1):
            stem = Path(folder, word if copy == 1 else f"{word}-{copy}").as_posix()
            names = [stem + suffix for suffix in suffixes]
            if all(name not in self.files and self._out.is_free(name) for name in names):
                break
        for name in names:
            self.file(name)
        return self.path / stem


def _is_inside(name: object) -> bool:
    return isinstance(name, str) and not Path(name).is_absolute() and ".." not in Path(name).parts


def _matches(file: Path, checksum: str | None) -> bool:
    if checksum is None or file.is_symlink() or not file.is_file():
        return False
    return _checksum(file) == checksum


def _checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write to {out} ({error.strerror}). Set out=FOLDER.") from error
