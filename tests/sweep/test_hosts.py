"""A cluster of separate hosts: network namespaces that are joined by veth pairs.

Their bridge lies in an outer namespace with no route out, so nothing leaves this machine.
"""

import secrets
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from fairsel.results import read_csv
from tests.programs.examples import HYDRA, SHELL, TORCH, write

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
HEAD = "10.77.0.1:6379"

# On a worker, each trial leaves a mark in that host's folder, and waits there for the test's word.
RULE = """
import os, time
from pathlib import Path
from fairsel.secretary import Fair

class Watched(Fair):
    def start(self, problem, rng):
        super().start(problem, rng)
        if folder := os.environ.get("HOST_FOLDER"):
            while not Path(folder, "go").exists():
                Path(folder, "working").touch()
                time.sleep(0.1)
"""


class Namespace:
    """Lasts as long as the process that holds it."""

    def __init__(self, look, parent=None):
        command = ["unshare", "--net", "--mount", "--uts", "sleep", "infinity"]
        self.holder = psutil.Popen([*parent.enter, *command] if parent else command)
        look.until(lambda: self.holder.name() == "sleep")
        self.enter = ["nsenter", f"--target={self.holder.pid}", "--net", "--mount", "--uts"]
        self.processes = [self.holder]
        self.run("ip", "link", "set", "lo", "up")

    def run(self, *command):
        ran = subprocess.run([*self.enter, *command], capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    def start(self, folder, *command, **options):
        in_folder = ["env", f"--chdir={folder}", *command]
        self.processes.append(psutil.Popen([*self.enter, *in_folder], text=True, **options))
        return self.processes[-1]

    def kill(self):
        while self.processes:
            process = self.processes.pop()
            with suppress(psutil.NoSuchProcess):
                for each in (*process.children(recursive=True), process):
                    with suppress(psutil.NoSuchProcess):
                        each.kill()
            process.wait()


class Network:
    """The first host is the head. It has the driver's files, and no CPU for workers."""

    def __init__(self, folder, cli, look):
        self.folder, self.cli, self.look, self.hosts = folder, cli, look, {}
        (folder / "ray").mkdir()
        self.env = cli.env | {
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(16),
            "RAY_TMPDIR": str(folder / "ray"),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9/",
            "RAY_health_check_period_ms": "1000",  # a cut link is noticed in 20 s, not a minute
            "RAY_health_check_timeout_ms": "3000",
            "PYTHONUNBUFFERED": "1",
        }
        self.outer = Namespace(look)
        self.outer.run("ip", "link", "add", "switch", "up", "type", "bridge")

    def add(self, name):
        is_head, address = not self.hosts, f"10.77.0.{len(self.hosts) + 1}"
        host = self.hosts[name] = Namespace(self.look, self.outer)
        cable = ["type", "veth", "peer", "name", "eth0", "netns", str(host.holder.pid)]
        self.outer.run("ip", "link", "add", f"to-{name}", *cable)
        self.outer.run("ip", "link", "set", f"to-{name}", "master", "switch", "up")
        host.run("ip", "address", "add", f"{address}/24", "dev", "eth0")
        host.run("ip", "link", "set", "eth0", "up")
        host.run("hostname", name)
        hidden = [] if is_head else [self.cli.folder, ROOT / "fairsel"]
        for path in self.folder / "ray", *hidden:
            host.run("mount", "--types=tmpfs", "empty", path)

        home = self.folder / name
        home.mkdir()
        (home / "ray_bootstrap_config.yaml").write_text("{}")  # or Ray asks metadata services
        command = [Path(sys.executable).with_name("ray"), "start", "--block"]
        command += [f"--node-ip-address={address}", "--object-store-memory=100000000"]
        if is_head:
            command += ["--head", "--num-cpus=0", "--include-dashboard=false"]
        else:
            command += [f"--address={HEAD}", "--num-cpus=1"]
        env = self.env | {"HOME": str(home), "HOST_FOLDER": str(home)}
        env["XDG_CACHE_HOME"] = str(home / "cache")
        with (home / "log").open("w") as log:
            node = host.start(home, *command, env=env, stdout=log, stderr=log)
        self.look.until(lambda: "Ray runtime started" in (home / "log").read_text() or node.poll())
        assert node.poll() is None, (home / "log").read_text()

    def sweep(self, *words):
        command = [sys.executable, ROOT / "sweep.py", f"ray.address={HEAD}", "out=hosts", *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return self.hosts["head"].start(self.cli.folder, *command, env=self.env, **pipes)

    def is_working(self, name):
        return (self.folder / name / "working").exists()

    def cut(self, name):
        self.outer.run("ip", "link", "set", f"to-{name}", "down")


@pytest.fixture
def network(cli, look):
    if not all(map(shutil.which, ["unshare", "nsenter", "ip"])):
        pytest.skip("This needs unshare, nsenter and ip")
    trial = ["unshare", "--net", "--mount", "--uts", "ip", "link", "add", "type", "veth"]
    if subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("This user may not make network namespaces")
    with TemporaryDirectory() as folder:  # a short path, for Ray's sockets
        made = Network(Path(folder), cli, look)
        yield made
        for namespace in *made.hosts.values(), made.outer:
            namespace.kill()


def test_hosts_join_die_and_lose_their_link_and_no_value_changes(network, cli, look):
    (cli.folder / "watched.py").write_text(RULE)
    shutil.copy(ROOT / "examples/applicants.csv", cli.folder)
    words = ["-m", "dataset=table", "dataset.path=applicants.csv", "dataset.value=score"]
    words += ["dataset.group=gender", "algorithm=sa", "algorithm._target_=watched.Watched"]
    words += ["seed=0..3", "trials=12000", "report=false"]  # two shards for each of its runs

    network.add("head")
    network.add("killed")
    worker = network.hosts["killed"]
    assert worker.run("ls", cli.folder, ROOT / "fairsel").count("\n") == 3  # two empty folders
    assert "default" not in network.outer.run("ip", "route") + worker.run("ip", "route")

    sweep = network.sweep(*words)
    look.until(lambda: network.is_working("killed"), sweep)
    network.add("cut")
    look.until(lambda: network.is_working("cut"), sweep)
    worker.kill()
    network.cut("cut")
    network.add("late")
    look.until(lambda: network.is_working("late"), sweep)
    (network.folder / "late" / "go").touch()  # the other two never finish the shards they hold

    _, stderr = sweep.communicate(timeout=300)
    assert sweep.returncode == 0, stderr
    assert "A worker was lost" in stderr and "Traceback" not in stderr
    look.assert_whole(cli.folder, 8)
    cli.here(*words, "out=alone", "tracking.uri=sqlite:///another.db")
    assert look.values(cli.folder / "hosts") == look.values(cli.folder / "alone")

    network.hosts["cut"].kill()
    network.add("second")
    check_programs(network, cli)


def check_programs(network, cli):
    """The two hosts that are left have none of the programs' files, and cannot reach the store."""

    def sweep(metric, line):
        words = [sys.executable if word == "python" else word for word in line.split()]
        process = network.sweep("-m", "report=false", "seed=0,1", *words)
        _, stderr = process.communicate(timeout=300)
        assert process.returncode == 0, stderr
        table = read_csv(cli.folder / "hosts/results.csv")
        return table.value[table.metric == metric].tolist(), stderr

    write(cli.folder, SHELL | HYDRA | TORCH)
    assert sweep("score", "-- python app.py model=large seed={seed}")[0] == [8, 9]
    logs = [file.read_text() for file in cli.folder.glob("mlruns/*/*/artifacts/printed.txt")]
    assert sum("Finished" in log for log in logs) == 2
    if find_spec("torch") and find_spec("tensorboard"):
        errors, _ = sweep("Test_error", "-- python train.py --lr 0.1 --seed {seed}")
        assert len(set(errors)) == 2 and max(errors) < 0.01
    shell = "-- sh count.sh 2 {seed} {run_dir}"
    assert sweep("total", shell)[0] == [120, 121]
    (cli.folder / "lib/base.sh").write_text("BASE=200\n")
    totals, said = sweep("total", shell)
    assert totals == [220, 221] and "Changed since the stored runs: lib/base.sh." in said
    for host in "late", "second":
        assert list((network.folder / host).glob("cache/fairsel/code/*/hosts/runs/*/*"))
