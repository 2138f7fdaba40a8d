"""A sweep in this process, with no Ray and its store in memory. The tests use it too."""

import shlex
from functools import cache

from benchmarks._memory_store import MemoryStore
from fairsel.core import Results
from fairsel.sweep import Composer, read_request, sweep

shared_composer = cache(Composer)


def compute(*overrides: str) -> Results:
    in_process = ["ray.workers=0", "resume=false", "on_error=stop"]
    request = read_request([*overrides, *in_process], shared_composer())
    command = shlex.join(["fairsel", "-m", *overrides])
    results = sweep(request, lambda options: MemoryStore(), command).results
    if results.failures:
        raise RuntimeError(results.failures[0])
    return results
