"""A sweep in this process, with no Ray and its store in memory. The tests use it too."""

import shlex
from functools import cache

from benchmarks._memory_store import MemoryStore
from fairsel.core._records import Results
from fairsel.sweep._sweep import sweep
from fairsel.sweep.configure._config import Composer
from fairsel.sweep.configure._request import read_request

shared_composer = cache(Composer)


def compute(*overrides: str) -> Results:
    in_process = ["ray.workers=0", "resume=false", "on_error=stop"]
    request = read_request([*overrides, *in_process], shared_composer())
    command = shlex.join(["fairsel", "-m", *overrides])
    results = sweep(request, lambda options: MemoryStore(), command).results
    if results.failures:
        raise RuntimeError(results.failures[0])
    return results
