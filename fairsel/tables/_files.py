"""Find or download the files of a dataset, and keep track of what was read."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from fairsel.core import InputError, progress

UCI = "https://archive.ics.uci.edu/ml/machine-learning-databases"


@dataclass(frozen=True)
class Remote:
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


class Files:
    """A loader's way to files. The digests of what it opens become part of each run's identity."""

    def __init__(self, data_dir: Path = Path()) -> None:
        self.data_dir = data_dir
        self.digests: list[str] = []
        self.notes: list[str] = []  # what the user should hear about the files

    @property
    def sha256(self) -> str:
        """Of each file that was read, in order. Empty for generated data."""
        return ",".join(self.digests)

    @property
    def writable_dir(self) -> Path:
        """`data_dir`, or the user's cache if that is read-only."""
        existing = next(p for p in (self.data_dir, *self.data_dir.parents) if p.exists())
        return self.data_dir if os.access(existing, os.W_OK) else user_cache_path("fairsel")

    def own(self, path: str | Path) -> Path:
        """A file that is already on disk."""
        path = Path(str(path)).expanduser()
        try:
            with path.open("rb") as file:
                self.digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        return path

    @contextmanager
    def public(self, remote: Remote) -> Iterator[Path]:
        """A public file, downloaded if need be. A failure to parse it is reported as damage."""
        places = [self.data_dir / remote.name, self.writable_dir / remote.name]
        path = self.own(next(filter(Path.exists, places), None) or _download(remote, places[1]))
        if self.digests[-1] != remote.sha256:
            self.notes.append(f"Warning: {path} is not the pinned file (its sha256 differs).")
        try:
            yield path
        except InputError:
            raise
        except Exception as error:  # each parser has its own errors for a damaged file
            cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
            raise InputError(
                f"{path} is truncated or damaged ({cause}). Delete it to download it again."
            ) from error


def expect_rows(found: int, expected: int) -> None:
    """For use inside `Files.public`, which names the file."""
    if found != expected:
        raise ValueError(f"it has {found:,} rows, not {expected:,}")


def _download(remote: Remote, path: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel("ERROR")
    try:
        with progress(f"Downloading {remote.name}") as bar:
            downloader = pooch.HTTPDownloader(progressbar=bar, chunk_size=2**16, timeout=30)
            pooch.retrieve(remote.url, remote.sha256, path.name, path.parent, downloader=downloader)
    except (OSError, ValueError) as error:
        cause = "its checksum is wrong" if "SHA256" in str(error) else type(error).__name__
        raise InputError(
            f"Could not download {remote.url} ({cause}). Put that file in {path.parent}, "
            "or use built-in data: fairsel -m dataset=synthetic_equal seed=0..19"
        ) from error
    return path
