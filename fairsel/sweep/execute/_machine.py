"""The CPUs, memory and GPUs that this process was given, which may be less than the machine has."""

import math
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import takewhile
from pathlib import Path

import psutil

_MEMBERSHIP = Path("/proc/self/cgroup")
_CGROUPS = Path("/sys/fs/cgroup")
# A cgroup's limit, its usage, and the prefix of the lines in memory.stat: in version 2, then 1.
_MEMORY_FILES = [
    ("memory.max", "memory.current", ""),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
]


def usable_cpus() -> int:
    """The fewest that the CPU affinity (`taskset`), SLURM or any cgroup above us allows."""
    has_affinity = hasattr(os, "sched_getaffinity")
    counts = [len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1, _slurm_cpus()]
    for folder in _cgroups("cpu"):
        quota = _numbers(folder / "cpu.max")
        quota += _numbers(folder / "cpu.cfs_quota_us") + _numbers(folder / "cpu.cfs_period_us")
        if len(quota) == 2:  # "max" and -1, which mean no limit, are left out
            counts.append(math.ceil(quota[0] / quota[1]))
    return min(filter(None, counts))


def usable_memory() -> int:
    """In bytes: the least that the machine, SLURM or any cgroup above us allows."""
    return _memory_limit()[0]


def memory_in_use() -> int:
    """The bytes that count against `usable_memory`, without the cache that the system can free."""
    return _memory_limit()[1]()


def gpu_variables(
    worker: int, gpus: float = 0, variables: Mapping[str, str] = os.environ
) -> dict[str, str]:
    """The environment variables that give a node's workers, counted from 0, its GPUs in turn.

    `gpus` is what each asks of Ray. With none, a worker sees every GPU, with its own first. With a
    fraction it sees only its own, where Ray would fill the first GPU first. Ray deals whole ones.
    """
    if gpus >= 1:
        return {}
    visible = variables.get("CUDA_VISIBLE_DEVICES")
    names = _installed_gpus() if visible is None else visible.replace(" ", "").split(",")
    names = list(takewhile(lambda name: name not in ("", "-1"), names))  # as CUDA reads them
    if len(names) < 2:
        return {}
    first = worker % len(names)
    in_order = [names[first]] if gpus else names[first:] + names[:first]
    return {"CUDA_VISIBLE_DEVICES": ",".join(in_order)}


@cache
def _installed_gpus() -> list[str]:
    if not shutil.which("nvidia-smi"):
        return []
    command = ["nvidia-smi", "--query-gpu=index", "--format=csv,noheader"]
    try:
        return subprocess.check_output(command, text=True, timeout=30).split()
    except (OSError, subprocess.SubprocessError):  # as when no driver is loaded
        return []


def _memory_limit() -> tuple[int, Callable[[], int]]:
    """The tightest limit, and a function that measures what counts against it."""
    machine = psutil.virtual_memory()
    limits: list[tuple[int, Callable[[], int]]] = [
        (machine.total, lambda: machine.total - machine.available)
    ]
    for folder in _cgroups("memory"):
        for limit_file, usage_file, prefix in _MEMORY_FILES:
            used = partial(_cgroup_usage, folder / usage_file, prefix)
            limits += [(limit, used) for limit in _numbers(folder / limit_file)]
    megabytes = _variable("SLURM_MEM_PER_NODE") or _variable("SLURM_MEM_PER_CPU") * _slurm_cpus()
    if megabytes:
        limits.append((megabytes * 2**20, _session_usage))
    return min(limits, key=lambda pair: pair[0])


def _cgroup_usage(path: Path, prefix: str) -> int:
    stat = dict(line.split() for line in _text(path.with_name("memory.stat")).splitlines())
    cached = sum(int(stat.get(prefix + name, 0)) for name in ("active_file", "inactive_file"))
    return max(sum(_numbers(path)) - cached, 0)


def _session_usage() -> int:
    """For a SLURM job without a cgroup. Its processes share a session."""
    total = 0
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):  # it has ended meanwhile
            if os.getsid(process.pid) == os.getsid(0):
                used = process.memory_info()
                total += used.rss - getattr(used, "shared", 0)
    return total


def _cgroups(controller: str) -> Iterator[Path]:
    """The folder of our cgroup and of each above it. A container sees only the topmost."""
    for line in _text(_MEMBERSHIP).splitlines():
        _, controllers, name = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            root, own = _CGROUPS / (controller if controllers else ""), Path(name.lstrip("/"))
            yield from (root / folder for folder in (own, *own.parents))


def _slurm_cpus() -> int:
    return _variable("SLURM_CPUS_PER_TASK") or _variable("SLURM_CPUS_ON_NODE")


def _variable(name: str) -> int:
    text = os.environ.get(name, "")
    return int(text) if text.isdigit() else 0


def _numbers(path: Path) -> list[int]:
    return [int(word) for word in _text(path).split() if word.isdigit()]


def _text(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
