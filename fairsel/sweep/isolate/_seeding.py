"""Seed the global generators of a run's process, and of the processes that it starts."""

import os
import random
from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from itertools import count
from types import ModuleType
from typing import Any, NamedTuple

from wrapt import register_post_import_hook

from fairsel.core import seed_globals, stream
from fairsel.sweep.inputs._trace import TraceSetup, present_setup, trace_into_file

_seed = 0
_children = count()


def seed_process(seed: int) -> None:
    """Seed Python's, NumPy's and PyTorch's generators: PyTorch's once it is imported."""
    global _seed, _children
    _seed, _children = seed, count()
    install_seeding()
    seed_globals(seed)


def derived_seed(*key: int | str) -> int:
    return int(stream(*key).integers(2**32))


class _JoblibTask(NamedTuple):
    """Each task has a seed of its own, since joblib gives it to whichever process is free."""

    function: Callable[..., Any]
    seed: int
    caller: int  # the id of the process that handed it out
    trace: TraceSetup | None

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if os.getpid() != self.caller:  # a thread shares the generators of its process
            seed_process(self.seed)
            if self.trace:
                trace_into_file(self.trace)
        return self.function(*arguments, **keywords)


def _seed_joblib(joblib: ModuleType) -> None:
    call = joblib.Parallel.__call__

    def seeded(tasks: Iterable[Any], seeds: random.Random) -> Iterator[Any]:
        for function, arguments, keywords in tasks:
            task = _JoblibTask(function, seeds.getrandbits(32), os.getpid(), present_setup())
            yield task, arguments, keywords

    @wraps(call)
    def call_seeded(self: Any, iterable: Iterable[Any]) -> Any:
        return call(self, seeded(iterable, random.Random(f"{_seed} {next(_children)}")))

    joblib.Parallel.__call__ = call_seeded


def _seed_forked_child() -> None:
    """Python has just seeded `random` from the system, as it does in every forked process."""
    random.seed(f"{_seed} {next(_children)}")


@cache
def install_seeding() -> None:
    register_post_import_hook(lambda torch: torch.manual_seed(_seed), "torch")
    register_post_import_hook(_seed_joblib, "joblib")
    os.register_at_fork(after_in_child=_seed_forked_child, after_in_parent=lambda: next(_children))
