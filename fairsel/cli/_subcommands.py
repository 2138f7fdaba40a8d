"""The commands that read runs and make none. Each is a module with `HELP` and `run(words)`."""

import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from fairsel.core import log

SUBCOMMANDS = {
    "check": "fairsel.cli._check",
    "list": "fairsel.cli._list",
    "report": "fairsel.cli._report",
    "ui": "fairsel.cli._ui",
}


def run_subcommand(name: str, words: Sequence[str]) -> int:
    """Returns the exit code. What Python callers get as warnings is printed as plain lines."""
    module = import_module(SUBCOMMANDS[name])
    if "-h" in words or "--help" in words:
        print(module.HELP)
        return 0

    def show(message: Warning | str, *where: Any, **more: Any) -> None:
        log.warning(str(message))

    with warnings.catch_warnings():
        warnings.simplefilter("default", UserWarning)
        warnings.showwarning = show
        return int(module.run(words))
