"""The Ray actors of a pool: starting and ending them, and how many the cluster has room for."""

import io
import os
import time
import zipfile
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import ray

from fairsel.sweep._installed import PACKAGE
from fairsel.sweep.configure._options import Needs
from fairsel.sweep.execute._schedule import Job


def _actor_class() -> Any:
    """Defined in a function so that Ray sends it by value: a node may lack fairsel."""

    class Actor:
        def start(self, code: bytes | list[str], *arguments: Any) -> None:
            """`code` is a zip of fairsel, or on this machine the driver's `sys.path`."""
            import gc
            import importlib
            import signal
            import sys
            import tempfile

            gc.set_threshold(10_000)  # or collecting takes a quarter of the imports' time
            # Ray's handler raises SystemExit, which would pass for a fault of the run.
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            if isinstance(code, bytes):
                self._folder = tempfile.TemporaryDirectory(prefix="fairsel-sent-")
                zipfile.ZipFile(io.BytesIO(code)).extractall(self._folder.name)
                code = [self._folder.name]
            sys.path[:0] = code
            remote = importlib.import_module("fairsel.sweep.execute._remote")
            self._worker = remote.RemoteWorker(*arguments)

        def call(self, method: str, *arguments: Any) -> Any:
            return getattr(self._worker, method)(*arguments)

    return ray.remote(scheduling_strategy="SPREAD")(Actor)


def zipped_package() -> bytes:
    """The source of fairsel."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for path in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.pyi")):
            zipped.writestr(os.path.relpath(path, PACKAGE.parent), path.read_bytes())
    return buffer.getvalue()


@dataclass(eq=False)
class Actor:
    """An actor, as the driver sees it. It has at most one call to answer."""

    handle: Any
    call: Any
    called_at: float = field(default_factory=time.monotonic)
    has_started: bool = False
    jobs: deque[Job] = field(default_factory=deque)  # that it holds, in order


class Actors:
    """Actors that are all alike. They hold no users' code, so they can serve sweep after sweep."""

    def __init__(self, code: bytes | list[str], needs: Needs) -> None:
        self.all: list[Actor] = []
        self.needs = needs
        self._code = code
        self._class = _actor_class().options(
            num_cpus=needs.cpus, num_gpus=needs.gpus, memory=needs.memory
        )

    def capacity(self) -> int:
        """The number of actors that the cluster's nodes could hold if nothing else ran there."""
        needs = {"CPU": self.needs.cpus, "GPU": self.needs.gpus, "memory": self.needs.memory}
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        return sum(
            min(int(node.get(name, 0) / amount + 1e-9) for name, amount in needs.items() if amount)
            for node in nodes
        )

    def resize(self, count: int) -> None:
        """Start actors up to this number. Beyond it, end those that have yet to start."""
        while len(self.all) < count:
            handle = self._class.remote()
            call = handle.start.remote(self._code, self.needs.gpus, self.needs.memory)
            self.all.append(Actor(handle, call))
        waiting = [actor for actor in self.all if not actor.has_started]
        while waiting and len(self.all) > count:
            self.end(waiting.pop())

    def end(self, actor: Actor) -> None:
        self.all.remove(actor)
        ray.kill(actor.handle)
        actor.call = None

    def close(self) -> None:
        for actor in list(self.all):
            self.end(actor)
