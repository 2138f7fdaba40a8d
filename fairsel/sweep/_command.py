"""The command of a program, and its placeholders."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import Any

from fairsel.core import show

PROGRAM = "fairsel.programs.run_program"  # the `_target_` of each
RUN_PLACEHOLDERS = ("seed", "data_seed", "run_dir")

_NAME = r"[^\W\d]\w*(?:[.-]\w+)*"
# `${name}` belongs to a shell or to Hydra, and `{{name}}` stands for the text `{name}`.
_PLACEHOLDER = re.compile(rf"\{{(\{{{_NAME}\}})\}}|(?<!\$)\{{(?:algorithm\.)?({_NAME})\}}")


def placeholders(command: Sequence[str]) -> list[str]:
    names = (name for word in command for _, name in _PLACEHOLDER.findall(word) if name)
    return list(dict.fromkeys(names))


def filled(command: Sequence[str], values: Mapping[str, Any]) -> list[str]:
    """A placeholder without a value stays.

    >>> filled(["--lr={lr}", "{name}", "{{lr}}", "${lr}"], {"lr": 0.1, "name": "a {lr}"})
    ['--lr=0.1', 'a {lr}', '{lr}', '${lr}']
    """

    def value(match: re.Match[str]) -> str:
        return show(values[match[2]]) if match[2] in values else match[1] or match[0]

    return [_PLACEHOLDER.sub(value, word) for word in command]


def not_found(program: str) -> str:
    if os.path.isfile(program):
        path = program if os.sep in program else f"./{program}"
        return (
            f"{program} cannot be run as it is. Put its interpreter first, as in `python` or "
            f"`sh`, or make it executable and write {path}."
        )
    hint = " Leave out the quotes around the command." if " " in program else ""
    return f"The program {program} was not found.{hint}"
