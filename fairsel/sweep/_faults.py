"""Tell users' code from ours, and find the file and line at which it failed."""

import re
import traceback
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from fairsel.core import describe
from fairsel.sweep._installed import PACKAGE, STDLIB, library_folders
from fairsel.sweep._objects import PythonObject

_TRUSTED = ("fairsel", "fairlearn", "numpy", "pandas", "scipy", "sklearn")


def users_targets(targets: Iterable[str]) -> list[str]:
    """The targets that are neither in fairsel nor in a library that it uses. Imports nothing."""
    return [
        target if isinstance(target, str) else str(target)
        for target in targets
        if isinstance(target, PythonObject) or package_of(target) not in _TRUSTED
    ]


def named_targets(targets: Iterable[str]) -> list[str]:
    """Users' targets that are imported by name, and are not objects from Python."""
    return [target for target in users_targets(targets) if not isinstance(target, PythonObject)]


def package_of(target: str) -> str:
    return re.split("[.:]", str(target))[0]


def explain(error: BaseException, targets: Sequence[str]) -> str:
    """An error in one line, with its place if that is in users' code."""
    frames: list[traceback.FrameSummary] = traceback.extract_tb(error.__traceback__)
    if error.__cause__:
        frames = frames + traceback.extract_tb(error.__cause__.__traceback__)
    exited = isinstance(error, SystemExit)
    text = f"it called sys.exit({', '.join(map(repr, error.args))})" if exited else describe(error)
    return text + _place([(frame.filename, frame.lineno) for frame in reversed(frames)], targets)


def place_in_stack(stack: str, targets: Sequence[str]) -> str:
    """The place in users' code that a stack from `faulthandler` names, or nothing."""
    stack = stack.encode().decode("unicode_escape", "replace")
    return _place(re.findall(r'File "(.*)", line (\d+)', stack), targets)


def _place(innermost_first: Sequence[tuple[str, object]], targets: Sequence[str]) -> str:
    packages = {package_of(target) for target in users_targets(targets)}
    for file, line in innermost_first:
        if packages and _is_users(shown := Path(file), packages):
            with suppress(ValueError):
                shown = shown.relative_to(Path.cwd())
            return f" ({shown}, line {line})"
    return ""


def _is_users(file: Path, packages: set[str]) -> bool:
    if file.is_relative_to(PACKAGE) or file.suffix != ".py":
        return False
    for folder in (*library_folders(), STDLIB):
        if file.is_relative_to(folder):
            return file.relative_to(folder).parts[0].removesuffix(".py") in packages
    return file.is_absolute()  # compiled libraries name their sources by relative paths
