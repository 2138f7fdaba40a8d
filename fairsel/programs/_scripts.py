"""What a program depends on, as far as its command and the text of its scripts show."""

import os
import re
from collections.abc import Iterable, Sequence

from fairsel.sweep import code_files, is_code, note

_WORD = re.compile(r"[\w./~+-]+")
_VARIABLE = re.compile(r"\$\{?([A-Z][A-Z0-9_]*)")
_NOT_SEARCHED = (".py", ".json", ".yaml", ".yml")  # Python tells what it really reads


def note_inputs(command: Sequence[str]) -> set[str]:
    """Add to the run's trace each file that is named, in the command or in a script that is.

    Returns those files.
    """
    waiting = [*command, *(word.partition("=")[2] for word in command)]
    waiting += _WORD.findall(" ".join(command))
    if os.sep not in command[0]:
        note("on_path", command[0])
    found: set[str] = set()
    while waiting:
        path = os.path.abspath(waiting.pop())
        if path in found or not (os.path.lexists(path) and os.path.isfile(path)):
            continue
        found.add(path)
        if is_code(path) and not path.endswith(".json"):  # which may as well be its output
            with open(path, "rb") as file:
                content = file.read()
            if b"\0" not in content and not path.endswith(_NOT_SEARCHED):
                waiting += _named_in(content.decode(errors="replace"), os.path.dirname(path))
    return found


def _named_in(script: str, folder: str) -> Iterable[str]:
    """Its words as paths, from the working folder and from its own, as in `$HERE/lib.sh`."""
    for variable in _VARIABLE.findall(script):
        note("variables", variable)
    words = set(_WORD.findall(script))
    return [*words, *(os.path.join(folder, word.lstrip("/")) for word in words)]


def note_all_code() -> None:
    """For a Python that could not be followed: all code and configs in the working folder."""
    for path in code_files():
        note("looked_at", os.path.abspath(path))
