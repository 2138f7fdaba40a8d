"""A real cluster of two nodes on loopback, neither of which can import fairsel."""

import secrets
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

pytestmark = pytest.mark.slow

# On a node, each trial leaves its mark and waits for the test's word. That draws no randomness.
RULE = """
import os, time
from pathlib import Path
from fairsel.secretary import Fair

class Watched(Fair):
    def __init__(self, *, folder):
        super().__init__()
        self.folder = Path(folder)

    def start(self, problem, rng):
        super().start(problem, rng)
        if node := os.environ.get("NODE"):
            if (self.folder / "fatal").exists():
                os._exit(1)
            while not (self.folder / "go").exists():
                (self.folder / f"{node}.{os.getpid()}.mark").touch()
                time.sleep(0.1)
"""
NO_FAIRSEL = """
import sys
from importlib.machinery import PathFinder

class OnlyWhatWasSent:
    def find_spec(name, path=None, target=None):
        if name in ("fairsel", "watched") and "-sent-" not in str(PathFinder.find_spec(name)):
            raise ImportError(f"{name} is not on this node")

sys.meta_path.insert(0, OnlyWhatWasSent)

import os
is_folder = os.path.isdir
os.path.isdir = lambda path: is_folder(path) and not os.path.lexists(f"{path}/driver_only")
"""
# `ray start --address` will not run in Ray's loopback mode, so join as ray.cluster_utils does.
JOIN = """
import signal, sys
from ray._private.node import Node
from ray._private.parameter import RayParams

ports = dict.fromkeys(["node_manager_port", "min_worker_port", "max_worker_port"], 0)
params = RayParams(gcs_address=sys.argv[1], num_cpus=1, object_store_memory=10**8, **ports)
params.dashboard_agent_listen_port = None
node = Node(params, head=False)
print("Ray runtime started")
signal.pause()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return placeholder.getsockname()[1]


class Cluster:
    def __init__(self, folder, env, look):
        (folder / "ray_bootstrap_config.yaml").write_text("{}")
        (folder / "sitecustomize.py").write_text(NO_FAIRSEL)
        self.folder, self.look, self.port, self.nodes = folder, look, free_port(), {}
        self.address = f"127.0.0.1:{self.port}"
        self.driver_env = {
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(16),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_TMPDIR": str(folder),
        }
        self.env = env | self.driver_env | {"HOME": str(folder), "PYTHONPATH": str(folder)}
        self.env["RAY_USAGE_STATS_ENABLED"] = "0"
        self.env["RAY_USAGE_STATS_REPORT_URL"] = f"http://127.0.0.1:{free_port()}/"
        self.env["PYTHONUNBUFFERED"] = "1"

    def add(self, name):
        command = [sys.executable, "-c", JOIN, self.address]
        if not self.nodes:
            command = [Path(sys.executable).with_name("ray"), "start", "--head", "--block"]
            command += [f"--port={self.port}", "--include-dashboard=false", "--num-cpus=1"]
            command += ["--object-store-memory=100000000"]
            command += ["--min-worker-port=0", "--max-worker-port=0"]
        log = self.folder / f"{name}.log"
        with log.open("w") as file:
            node = self.nodes[name] = psutil.Popen(
                command, env=self.env | {"NODE": name}, cwd=self.folder, stdout=file, stderr=file
            )
        self.look.until(lambda: "Ray runtime started" in log.read_text() or node.poll())
        assert node.poll() is None, log.read_text()

    def remove(self, name):
        node = self.nodes.pop(name)
        for process in (*node.children(recursive=True), node):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        node.wait()

    def clear(self):
        for name in list(self.nodes):
            self.remove(name)


@pytest.fixture(scope="module")
def shared_cluster(new_cli, look):
    with TemporaryDirectory() as folder:  # a short path, for Ray's sockets
        cluster = Cluster(Path(folder), new_cli().env, look)
        try:
            yield cluster
        finally:
            cluster.clear()


@pytest.fixture
def cluster(shared_cluster, cli):
    """It has its head, and the second node if an earlier test has left one."""
    if "head" not in shared_cluster.nodes:
        shared_cluster.add("head")
    cli.env |= shared_cluster.driver_env
    (cli.folder / "watched.py").write_text(RULE)
    return shared_cluster


def words(cli):
    rule = (
        "algorithm=sa",
        "algorithm._target_=watched.Watched",
        f"algorithm.folder='{cli.folder}'",
    )
    return "-m", *rule, "seed=0..2", "trials=9000", "report=false"  # two shards for each run


def marked(cli, node):
    return [int(path.name.split(".")[1]) for path in cli.folder.glob(f"{node}.*.mark")]


def test_the_nodes_lack_fairsel(cluster):
    command = [sys.executable, "-c", "import fairsel"]
    ran = subprocess.run(command, env=cluster.env, cwd=cluster.folder, capture_output=True)
    assert b"is not on this node" in ran.stderr


@pytest.mark.parametrize("event", ["node joins", "actor killed, then node removed"])
def test_both_nodes_work_and_nothing_changes_a_value(cluster, cli, look, event):
    losses = event != "node joins"
    if losses and "second" not in cluster.nodes:
        cluster.add("second")
    if not losses and "second" in cluster.nodes:
        cluster.remove("second")
    how = ["ray.address=auto"] if losses else []
    cli.env |= {} if how else {"RAY_ADDRESS": cluster.address}
    with cli.start(*words(cli), *how, "out=cluster") as process:
        try:
            look.until(lambda: marked(cli, "head"), process)
            if not losses:
                cluster.add("second")
            look.until(lambda: marked(cli, "second"), process)
            if losses:
                psutil.Process(marked(cli, "second")[0]).kill()
                look.until(lambda: len(marked(cli, "second")) == 2, process)
                cluster.remove("second")
        finally:
            (cli.folder / "go").touch()
        _, stderr = process.communicate(timeout=300)
    assert process.returncode == 0, stderr
    assert ("A worker was lost" in stderr) == losses
    look.assert_whole(cli.folder, 6)
    cli.here(*words(cli), "out=alone", "tracking.uri=sqlite:///another.db")
    assert look.values(cli.folder / "cluster") == look.values(cli.folder / "alone")


def test_a_shard_that_ends_its_process_fails_its_run_alone(cluster, cli, look):
    (cli.folder / "fatal").touch()
    ran = cli(*words(cli), "seed=0", "trials=5", f"ray.address={cluster.address}", check=False)
    assert ran.returncode == 1 and "its process ended with exit code 1" in ran.stderr
    assert "watched.py, line 15)" in ran.stderr and "(raylet)" not in ran.stdout + ran.stderr
    assert look.statuses(cli.folder) == {"FINISHED": 1, "FAILED": 1}


def test_a_node_without_the_working_folder_resumes_and_must_have_the_same_named_file(cluster, cli):
    source = "def train(path): return int(open(path).read()) * int(open('rate.txt').read())"
    (cli.folder / "study.py").write_text(source)
    (cli.folder / "driver_only").touch()
    for folder in cli.folder, cluster.folder:
        (folder / "rows.txt").write_text("2")
    (cluster.folder / "rate.txt").write_text("3")
    command = "-m", "algorithm._target_=study.train", "algorithm.path=rows.txt", "seed=0,1"
    command += "report=false", f"ray.address={cluster.address}"
    assert "6.000" in cli(*command).stdout
    assert "2 in the store, 0 to compute" in cli(*command).stderr
    for name in "rows.txt", "rate.txt":
        (cluster.folder / name).write_text("5")
    ran = cli(*command, check=False)
    assert ran.returncode == 1 and "Changed since the stored runs: rate.txt." in ran.stderr
    assert ran.stderr.count("rows.txt changed during the sweep, or is not the same on every") == 2


@pytest.mark.parametrize("fault", ["address", "token", "version"])
def test_a_cluster_that_cannot_be_joined_gets_one_line(cluster, cli, fault):
    address = f"127.0.0.1:{free_port()}" if fault == "address" else cluster.address
    if fault == "token":
        cli.env["RAY_AUTH_TOKEN"] = "another"
    if fault == "version":
        (cli.folder / "sitecustomize.py").write_text("import ray; ray.__version__ = '2.0.0'")
        cli.env["PYTHONPATH"] = str(cli.folder)
    ran = cli(f"ray.address={address}", check=False)
    _, line = ran.stderr.splitlines()
    assert ran.returncode == 2 and address in line
    assert ("nothing answers" in line) == (fault == "address")
    assert fault == "address" or fault in line.lower()


def test_a_cluster_that_dies_in_mid_sweep_ends_it_with_what_is_finished(cluster, cli, look):
    with cli.start(*words(cli), f"ray.address={cluster.address}") as process:
        look.until(lambda: marked(cli, "head"), process)
        look.until(lambda: look.statuses(cli.folder)["FINISHED"] == 3, process)
        cluster.clear()
        _, stderr = process.communicate(timeout=300)
    assert process.returncode != 0 and "Traceback" not in stderr
    look.assert_whole(cli.folder, 3)
