"""Random streams, and a run as shards that each have a stream of their own."""

import hashlib
import json
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from fairsel.core._family import Experiment
from fairsel.core._metric import Outcome


def stream(*key: int | str) -> np.random.Generator:
    """The random stream that belongs to `key`, on any machine and in any process."""
    digest = hashlib.sha256(json.dumps(key).encode()).digest()
    return np.random.Generator(np.random.SFC64(int.from_bytes(digest)))


def one_thread() -> AbstractContextManager[Any]:
    """Holds native libraries to one thread, since the last bit of a sum depends on their number."""
    return _thread_pools(len(sys.modules)).limit(limits=1)


@lru_cache(maxsize=1)
def _thread_pools(module_count: int) -> ThreadpoolController:
    """Finding the libraries is slow. `module_count` makes the cache expire after an import."""
    return ThreadpoolController()


def shard_count(experiment: Experiment) -> int:
    return (experiment.trials + experiment.shard_size - 1) // experiment.shard_size


def run_shard(
    experiment: Experiment,
    instance: Any,
    key: Sequence[int | str],
    index: int,
    run_dir: Path | None = None,
) -> Any:
    """Tally one shard of the run whose `key` is (seed, data_seed, dataset, algorithm)."""
    trials = min(experiment.shard_size, experiment.trials - index * experiment.shard_size)
    more: dict[str, Any] = {"seed": key[0]} if getattr(experiment, "takes_seed", False) else {}
    if run_dir:
        more["run_dir"] = run_dir
    return experiment.run_shard(instance, trials, stream(*key, index), **more)


def run_whole(
    experiment: Experiment, seed: int, data_seed: int, dataset: str = "", algorithm: str = ""
) -> Outcome:
    """A whole run in this process: the values that a sweep gives on any number of workers."""
    key = (seed, data_seed, dataset, algorithm)
    with one_thread():
        instance = experiment.prepare(data_seed)
        tallies = (run_shard(experiment, instance, key, i) for i in range(shard_count(experiment)))
        return experiment.measure(instance, reduce(experiment.merge, tallies))
