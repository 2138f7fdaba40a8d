import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from fairsel import InputError
from fairsel.sweep.execute import _machine, _ray_patches
from fairsel.sweep.execute._machine import gpu_variables, memory_in_use, usable_cpus, usable_memory

MB = 2**20


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine of 64 CPUs, on which we are in the cgroups that `membership` names."""
    for name in [name for name in os.environ if name.startswith(("SLURM_", "CUDA_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(_machine, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(_machine, "_CGROUPS", tmp_path)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write


def test_without_limits_it_is_the_whole_machine(machine, monkeypatch):
    assert (usable_cpus(), usable_memory()) == (64, psutil.virtual_memory().total)
    assert 0 < memory_in_use() < usable_memory()
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {3, 4, 5})
    assert usable_cpus() == 3


VERSION_2 = {
    "membership": "0::/job/step",
    "job/cpu.max": "250000 100000",
    "job/memory.max": 500 * MB,
    "job/memory.current": 400 * MB,
    "job/memory.stat": f"anon 1\nactive_file {100 * MB}\ninactive_file {200 * MB}",
    "job/step/cpu.max": "max 100000",
    "job/step/memory.max": "max",
}
VERSION_1_IN_A_CONTAINER = {
    "membership": "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n1:cpuset:/\n0::/",
    "cpu/cpu.cfs_quota_us": 300000,
    "cpu/cpu.cfs_period_us": 100000,
    "cpu/docker/cpu.cfs_quota_us": -1,
    "cpu/docker/cpu.cfs_period_us": 100000,
    "memory/docker/memory.limit_in_bytes": 2**63 - 4096,
    "memory/memory.limit_in_bytes": 500 * MB,
    "memory/memory.usage_in_bytes": 400 * MB,
    "memory/memory.stat": f"inactive_file 1\ntotal_inactive_file {300 * MB}",
}


@pytest.mark.parametrize("files", [VERSION_2, VERSION_1_IN_A_CONTAINER])
def test_the_tightest_cgroup_counts_and_its_cache_does_not(machine, files):
    machine(files)
    assert (usable_cpus(), usable_memory(), memory_in_use()) == (3, 500 * MB, 100 * MB)


def test_slurm_counts_even_without_a_cgroup(machine, monkeypatch):
    monkeypatch.setenv("SLURM_CPUS_ON_NODE", "8")
    monkeypatch.setenv("SLURM_MEM_PER_CPU", "100")
    assert (usable_cpus(), usable_memory()) == (8, 800 * MB)
    monkeypatch.setenv("SLURM_CPUS_PER_TASK", "2")
    monkeypatch.setenv("SLURM_MEM_PER_NODE", "300")
    assert (usable_cpus(), usable_memory()) == (2, 300 * MB)
    assert memory_in_use() > 10 * MB


@pytest.mark.parametrize(
    ("visible", "gpus", "expected"),
    [
        (None, 0, ["0,1", "1,0", "0,1"]),
        ("2,5,7", 0, ["2,5,7", "5,7,2", "7,2,5"]),
        ("GPU-a, GPU-b", 0.25, ["GPU-a", "GPU-b", "GPU-a"]),
        ("2,5", 1, [None] * 3),
        ("3", 0, [None] * 3),
        ("", 0, [None] * 3),
        ("0,-1,1", 0, [None] * 3),
    ],
)
def test_workers_take_the_gpus_in_turn(machine, tmp_path, monkeypatch, visible, gpus, expected):
    machine({"nvidia-smi": "#!/bin/sh\necho 0; echo 1"})
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(_machine, "_installed_gpus", _machine._installed_gpus.__wrapped__)
    if visible is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert [gpu_variables(n, gpus).get("CUDA_VISIBLE_DEVICES") for n in range(3)] == expected


def test_no_ray_starts_if_a_private_name_has_gone(monkeypatch):
    renamed = {"os:curdir": "changed", "os:path.gone": 1}
    monkeypatch.setattr(_ray_patches, "_FOR_A_PRIVATE_RAY", renamed)
    with pytest.raises(InputError, match=r"has no os\.path\.gone"), _ray_patches.on_loopback():
        pytest.fail("It went on")
    assert os.curdir == "."


ON_A_SHARED_MACHINE = """
import os, psutil, ray
from fairsel.sweep.execute._local import LocalRay
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
local = LocalRay(None, then=lambda: None)
local.wait()
assert ray.cluster_resources()["CPU"] == 1
assert ray.cluster_resources()["memory"] < 3000 * 2**20
homes = {child.environ().get("HOME") for child in psutil.Process().children(recursive=True)}
assert homes - {None} == {os.environ["HOME"]}  # under which `pip install --user` puts Ray
assert ray.get(ray.remote(lambda: os.environ["TMPDIR"]).remote()) == os.environ["TMPDIR"]
local.stop()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It sets the CPU affinity")
def test_ray_starts_with_our_home_our_share_and_a_long_tmpdir(cli):
    long = cli.folder / ("scratch" * 15)
    long.mkdir()
    env = cli.env | {"TMPDIR": str(long), "SLURM_MEM_PER_NODE": "3000"}
    env["PYTHONPATH"] = str(Path(__file__).parents[3])
    command = [sys.executable, "-c", ON_A_SHARED_MACHINE]
    ran = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stderr
