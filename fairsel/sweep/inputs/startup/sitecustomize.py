"""Python imports this as it starts, in each Python process of a program that fairsel runs.

That Python need not have fairsel, so the modules of the folder above are imported under another
name. Those that it needs use only the standard library of Python 3.9.
"""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def _start_trace(folder: str) -> None:
    package = sys.modules["_fairsel_inputs"] = ModuleType("_fairsel_inputs")
    package.__path__ = [folder]
    import_module("_fairsel_inputs._program").start()


def _import_the_hidden_one() -> None:
    """The user or the system may have a module of this name too."""
    this = sys.modules.pop(__name__)
    try:
        if find_spec(__name__):
            import_module(__name__)
    finally:
        sys.modules.setdefault(__name__, this)


if __name__ == "sitecustomize":
    _here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != _here]
    try:
        _import_the_hidden_one()
    finally:
        if sys.version_info >= (3, 9):  # noqa: UP036
            _start_trace(os.path.dirname(_here))
