"""End what a run has left running, even a process that has left its group or ignores SIGTERM."""

import ctypes
import os
import sys
import time
from contextlib import suppress

import psutil

_PR_SET_CHILD_SUBREAPER = 36
_GRACE_SECONDS = 0.5  # for a process that tidies up once its parent has gone


def adopt_orphans() -> None:
    """From now on, a descendant whose parent ends becomes this process's child."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_orphans() -> None:
    """Returns once this process has no child. That is at once, as a rule."""
    deadline = time.monotonic() + _GRACE_SECONDS
    with suppress(ChildProcessError):
        while time.monotonic() < deadline + 10:  # the kernel may hold one that has been killed
            if not os.waitpid(-1, os.WNOHANG)[0]:
                if time.monotonic() > deadline:
                    kill_descendants(os.getpid())
                time.sleep(0.005)


def kill_descendants(process: int) -> None:
    with suppress(psutil.Error):
        for descendant in psutil.Process(process).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
