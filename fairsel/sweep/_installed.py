"""Which code is installed, and in which version. All other code is the user's own."""

import os
import site
import sys
import sysconfig
from functools import cache, lru_cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
STDLIB = sysconfig.get_path("stdlib")


def library_folders() -> tuple[str, ...]:
    """The folders that packages are installed in, however they came onto `sys.path`.

    Each ends in a separator.
    """
    return _library_folders(tuple(sys.path), os.getcwd())


@lru_cache(maxsize=1)
def _library_folders(path: tuple[str, ...], working_folder: str) -> tuple[str, ...]:
    sites = [*site.getsitepackages(), site.getusersitepackages()]
    found = []
    for folder in dict.fromkeys(map(os.path.abspath, path)):
        is_site = folder in sites or folder.endswith(("site-packages", "dist-packages"))
        if is_site or (folder != working_folder and any(Path(folder).glob("*.dist-info"))):
            found.append(os.path.join(folder, ""))
    return tuple(found)


def is_installed(file: str | Path) -> bool:
    return str(file).startswith(library_folders())


def last_installs() -> tuple[tuple[str, int], ...]:
    """When a package was last added to each library folder, or removed from it."""
    folders = filter(os.path.isdir, library_folders())
    return tuple((folder, os.stat(folder).st_mtime_ns) for folder in folders)


def package_version(package: str) -> str:
    """The version of what `import package` finds. Empty if no distribution holds it.

    A package of another Python is given by its path.
    """
    site, package = os.path.split(package)
    other = [(site, os.stat(site).st_mtime_ns)] if os.path.isdir(site) else []
    for folder, changed_at in other if site else last_installs():
        if versions := _versions(folder, changed_at).get(package):
            return " ".join(sorted(versions))
    return ""


@cache
def _versions(folder: str, changed_at: int) -> dict[str, set[str]]:
    """By package. Several distributions may share one. `changed_at` makes the cache expire."""
    versions: dict[str, set[str]] = {}
    for distribution in distributions(path=[folder]):
        version = distribution.version
        for package in _packages(distribution):
            versions.setdefault(package, set()).add(version)
    return versions


def _packages(distribution: Distribution) -> set[str]:
    files = distribution.read_text("top_level.txt") or distribution.read_text("RECORD") or ""
    return {line.partition("/")[0].partition(".")[0] for line in files.splitlines()}


@cache
def minor_version(library: str) -> list[str]:
    """The major and the minor version. Empty for a library that is not installed."""
    found = next(iter(distributions(name=library)), None)
    return found.version.split(".")[:2] if found else []
