"""The Ray and the actors that sweeps run on, kept from one sweep to the next if need be."""

import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from threading import RLock
from typing import TYPE_CHECKING

from fairsel.core import InputError
from fairsel.sweep._signals import signals_deferred
from fairsel.sweep.configure._options import Options
from fairsel.sweep.execute._local import LocalRay
from fairsel.sweep.execute._machine import usable_cpus, usable_memory
from fairsel.sweep.execute._ray import cluster
from fairsel.sweep.execute._ray_patches import without_raylet_lines
from fairsel.sweep.inputs._context import SweepContext

if TYPE_CHECKING:  # these import Ray, which is slow and reads its settings at that moment
    from fairsel.sweep.execute._actors import Actors
    from fairsel.sweep.execute._pool import RayPool


class Session:
    """Finds or starts a Ray when a sweep first needs one. Pass it to `sweep`, and `close` it.

    Until then a private Ray and its actors wait for the next sweep. A Ray that the caller has
    started is used as it is, and never shut down. There, and on a cluster, the actors end with each
    sweep. Any thread may sweep; two take turns.
    """

    def __init__(self) -> None:
        self.turn = RLock()  # held for the whole of a sweep
        self._local: LocalRay | None = None
        self._actors: Actors | None = None  # of the private Ray

    def uses_cluster(self, options: Options) -> bool:
        """Whether the workers may be on other machines."""
        is_ours = self._local is not None and self._local.is_usable()
        return options.workers != 0 and (bool(options.cluster) or (_is_running() and not is_ours))

    def start(self, options: Options, runs: int) -> None:
        """Begin to start a private Ray with actors for so many runs, if the options call for it."""
        if self._local:
            is_right = not options.cluster and self._local.cpus == _cpus(options)
            if is_right and self._local.is_usable():
                return
            self.close()
        if options.cluster or _is_running():
            return

        def start_actors() -> None:
            actors = self._local_actors(options)
            actors.resize(min(options.workers or runs, runs, actors.capacity()))

        self._local = LocalRay(_cpus(options), then=start_actors)

    @contextmanager
    def pool(
        self, options: Options, context: Callable[[bool], SweepContext], runs: int
    ) -> Iterator["RayPool"]:
        """The workers for one sweep. `context` is told whether they are all on this machine."""
        self.start(options, runs)
        is_local = self._local is not None
        open_pool = self._local_pool if is_local else _shared_pool
        with open_pool(options, partial(context, is_local)) as pool, without_raylet_lines():
            yield pool

    def close(self) -> None:
        """Shut down the private Ray. A further sweep starts another."""
        with self.turn, signals_deferred():
            if self._local:
                self._local.stop()
            self._local = self._actors = None

    @contextmanager
    def _local_pool(
        self, options: Options, context: Callable[[], SweepContext]
    ) -> Iterator["RayPool"]:
        assert self._local
        self._local.wait()
        from fairsel.sweep.execute._pool import RayPool

        actors = self._local_actors(options)
        _check_room(actors, options)
        with closing(RayPool(actors, context, options.workers)) as pool:
            yield pool

    def _local_actors(self, options: Options) -> "Actors":
        from fairsel.sweep.execute._actors import Actors

        if self._actors is None or self._actors.needs != options.needs:
            if self._actors:
                self._actors.close()
            self._actors = Actors([os.path.abspath(folder) for folder in sys.path], options.needs)
        return self._actors


@contextmanager
def _shared_pool(options: Options, context: Callable[[], SweepContext]) -> Iterator["RayPool"]:
    """On a cluster or on the caller's own Ray, whose nodes may lack our code."""
    with nullcontext() if _is_running() else cluster(str(options.cluster)):
        from fairsel.sweep.execute._actors import Actors, zipped_package
        from fairsel.sweep.execute._pool import RayPool

        with (
            closing(Actors(zipped_package(), options.needs)) as actors,
            closing(RayPool(actors, context, options.workers, elastic=True)) as pool,
        ):
            yield pool


def _is_running() -> bool:
    return "ray" in sys.modules and sys.modules["ray"].is_initialized()


def _cpus(options: Options) -> int | None:
    """The CPUs that a private Ray should claim to have. None is all that we were given."""
    return math.ceil(options.workers * options.needs.cpus) if options.workers else None


def check_machine(options: Options) -> None:
    """Refuse a need that a private Ray could never meet, as far as that shows before it starts."""
    if options.cluster or options.workers == 0 or _is_running():
        return
    cpus, memory = usable_cpus(), usable_memory()
    if options.needs.cpus > cpus or (options.needs.memory or 0) > memory:
        raise _too_small(options, f"{cpus} CPUs and {memory / 1e9:.1f} GB")


def _check_room(actors: "Actors", options: Options) -> None:
    import ray

    if actors.capacity() == 0:
        found = ray.cluster_resources()
        cpus, gpus, memory = (found.get(name, 0) for name in ("CPU", "GPU", "memory"))
        raise _too_small(options, f"{cpus:g} CPUs, {gpus:g} GPUs and {memory / 1e9:.1f} GB for Ray")


def _too_small(options: Options, found: str) -> InputError:
    return InputError(
        f"Each run needs {options.needs}, but this machine has {found}. Ask for less, or set "
        "ray.address to a cluster that has it."
    )
