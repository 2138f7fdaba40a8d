"""Signals, kills, rivals and outages: each time, the same command ends in the same values."""

import os
import random
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import pandas as pd
import psutil
import pytest
from sqlalchemy.exc import DBAPIError

from fairsel.results import read_csv
from fairsel.store import MlflowStore
from fairsel.store.backends._client import MlflowClient
from fairsel.store.backends._database import Database

pytestmark = pytest.mark.slow

SWEEP_PY = Path(__file__).parents[2] / "sweep.py"
KILLS = int(os.environ.get("FAIRSEL_TEST_KILLS", "2"))

# Its runs fill several batches, and the last ten wait for as long as the file `hold` exists. So a
# test can step in before the end, however busy the machine is.
HELD_CODE = """import os, time

def draw(seed, rng):
    time.sleep(0.08)
    while seed >= 30 and os.path.exists("hold"):
        time.sleep(0.1)
    return {"height": rng.normal(), "height/north": rng.normal()}

def draw_and_save(seed, rng, run_dir):
    found = draw(seed, rng)
    (run_dir / "height.txt").write_text(repr(found["height"]))
    return found | {"loss": [found["height"], 2 * found["height"], 1.0]}
"""


class Sweep(NamedTuple):
    words: tuple[str, ...]
    runs: int
    values: list[str]

    @classmethod
    def of(cls, compute, look, *words):
        results = compute(*words)
        command = ("-m", *words, "report=false", "out=out")
        return cls(command, len(results.records), look.values(results))


@pytest.fixture(scope="module")
def built_in(compute, look):
    return Sweep.of(compute, look, "seed=0..39", "trials=1000")


@pytest.fixture(scope="module")
def held(compute, look, tmp_path_factory):
    return held_sweep("draw", compute, look, tmp_path_factory.mktemp("held"))


def held_sweep(function, compute, look, folder):
    (folder / "held.py").write_text(HELD_CODE)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.chdir(folder)
        return Sweep.of(compute, look, f"algorithm._target_=held.{function}", "seed=0..39")


def hold(cli):
    (cli.folder / "held.py").write_text(HELD_CODE)
    (cli.folder / "hold").touch()


def release(cli):
    (cli.folder / "hold").unlink(missing_ok=True)


def finished(look, store):
    with suppress(DBAPIError):  # it has no tables yet
        return look.statuses(store)["FINISHED"]
    return 0


def alive(processes):
    def running(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if running(process)]


def assert_recovers(cli, look, sweep, workers=0):
    release(cli)
    ran = cli(*sweep.words, f"ray.workers={workers}") if workers else cli.here(*sweep.words)
    assert look.values(cli.folder / "out") == sweep.values
    look.assert_whole(cli.env.get("MLFLOW_TRACKING_URI", cli.folder), sweep.runs)
    return ran


@pytest.mark.parametrize(("number", "workers_then"), [(signal.SIGINT, 1), (signal.SIGTERM, 0)])
def test_a_signal_keeps_what_is_finished(cli, look, held, number, workers_then):
    hold(cli)
    with cli.start(*held.words, "ray.workers=1", start_new_session=True) as process:
        try:
            look.until(lambda: finished(look, cli.folder) > 5, process)
            children = psutil.Process(process.pid).children(recursive=True)
            send = os.killpg if number == signal.SIGINT else os.kill  # Ctrl-C reaches the group
            send(process.pid, number)
            _, stderr = process.communicate(timeout=120)
        finally:
            release(cli)
    kept = finished(look, cli.folder)
    assert process.returncode == 128 + number
    assert [line for line in stderr.splitlines() if not line.startswith("Checking")][1:] == [
        f"Stopped. {kept} of {held.runs} runs are kept. To go on, run the same command."
    ]
    assert children and not alive(children)
    look.assert_whole(cli.folder, kept)
    assert f"{kept} in the store" in assert_recovers(cli, look, held, workers_then).stderr


def kill(process, look):
    children = []
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    look.until(lambda: not alive(children))


def test_a_kill_in_mid_batch(cli, look, built_in):
    """A batch's artifacts are written inside its transaction."""
    with cli.start(*built_in.words, "ray.workers=0") as process:
        while not any(cli.folder.glob("mlruns/*/*")):
            assert process.poll() is None
            time.sleep(0.001)
        process.kill()
    assert_recovers(cli, look, built_in)


def test_a_kill_while_postgresql_is_given_its_tables(cli, look, built_in, postgres):
    cli.env["MLFLOW_TRACKING_URI"] = address = postgres.new_address()
    with cli.start(*built_in.words, "ray.workers=0") as process:
        look.until(Database(address).table_names, process)
        kill(process, look)
    assert_recovers(cli, look, built_in)


def test_kills_at_random_moments(cli, new_address, look, compute, tmp_path_factory):
    """The first comes as the sweep starts, and each other when more of its runs are stored."""
    held = held_sweep("draw_and_save", compute, look, tmp_path_factory.mktemp("held"))
    cli.env["MLFLOW_TRACKING_URI"] = address = new_address()
    hold(cli)
    rng = random.Random(address.partition(":")[0])
    for attempt in range(KILLS):
        stored = attempt * (held.runs // 2) // KILLS
        with cli.start(*held.words, "ray.workers=1") as process:
            try:
                look.until(lambda stored=stored: finished(look, address) >= stored, process)
                time.sleep(rng.uniform(0, 1 if stored else 8))
            finally:
                kill(process, look)
    assert_recovers(cli, look, held)

    client, curves = MlflowClient(address), pd.read_csv(cli.folder / "out/curves.csv", dtype=str)
    heights = read_csv(cli.folder / "out/results.csv").query("metric == 'height' and group == ''")
    assert len(heights) == held.runs
    for run_id, height in zip(heights.run_id, heights.value, strict=True):
        curve = [height, 2 * height, 1.0]
        assert list(map(float, curves.value[curves.run_id == run_id])) == curve
        assert [point.value for point in client.get_metric_history(run_id, "loss")] == curve
        assert Path(client.download_artifacts(run_id, "height.txt")).read_text() == repr(height)


def test_two_sweeps_at_once_on_a_new_store(cli, new_address, look, held):
    cli.env["MLFLOW_TRACKING_URI"] = address = new_address()
    hold(cli)
    processes = [cli.start(*held.words, f"out={out}", "ray.workers=0") for out in "ab"]
    try:
        for process in processes:
            read_until(process, " runs")  # it has asked the store, and goes on to compute
    finally:
        release(cli)
    for process, out in zip(processes, "ab", strict=True):
        _, stderr = process.communicate(timeout=600)
        assert process.returncode == 0, stderr
        assert look.values(cli.folder / out) == held.values
    look.assert_whole(address, held.runs)


def read_until(process, text):
    while text not in (line := process.stderr.readline()):
        assert line, f"It ended without saying {text!r}"


@contextmanager
def mlflow_server(cli, look, port):
    def answers():
        with suppress(OSError):
            return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/health", timeout=5)

    command = [sys.executable, "-m", "mlflow", "server", "--workers=1", f"--port={port}"]
    env = cli.env | {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "0"}
    command.append("--backend-store-uri=sqlite:///mlflow.db")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(command, cwd=cli.folder, env=env, start_new_session=True, **quiet) as server:
        try:
            look.until(answers, server)
            yield
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def test_a_server_that_stops_costs_no_result(new_cli, look, held):
    """One sweep ends while the server is down. The other is still going when it is back."""
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    server, early, late = new_cli(), new_cli(), new_cli()
    MlflowStore(f"sqlite:///{server.folder}/mlflow.db", "empty")  # quicker than the server's way
    for cli in early, late:
        cli.env |= {"MLFLOW_TRACKING_URI": f"http://127.0.0.1:{port}", "no_proxy": "127.0.0.1"}
        hold(cli)
    words = (*held.words, "ray.workers=0")
    other = (*words, "tracking.experiment=late")
    assert "Cannot open the MLflow store" in early(*words, check=False).stderr

    with ExitStack() as stack:
        with mlflow_server(server, look, port):
            first, second = early.start(*words), late.start(*other)
            stack.callback(first.kill)
            stack.callback(second.kill)
            look.until(lambda: len(look.runs(server.folder, "fairsel")) > 5, first)
            look.until(lambda: len(look.runs(server.folder, "late")) > 5, second)
        release(early)
        release(late)
        read_until(second, "Going on")
        second.send_signal(signal.SIGSTOP)  # so that it cannot end before the server is back
        _, stderr = first.communicate(timeout=600)
        assert first.returncode == 2 and "The results are kept" in stderr
        assert look.values(early.folder / "out") == held.values

        with mlflow_server(server, look, port):
            second.send_signal(signal.SIGCONT)
            _, stderr = second.communicate(timeout=600)
            assert second.returncode == 0, stderr
            assert ", 0 to compute" in early(*words).stderr
    assert look.values(early.folder / "out") == look.values(late.folder / "out") == held.values
    for experiment in "fairsel", "late":
        look.assert_whole(server.folder, held.runs, experiment)


def test_a_disk_that_fills_and_then_turns_read_only(cli, look, built_in):
    """On a small disk in memory, which only these processes see."""
    (cli.folder / "disk").mkdir()
    private = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = "mount -t tmpfs -o size=1300k tmpfs disk"
    if not shutil.which("unshare") or subprocess.run([*private, mount], cwd=cli.folder).returncode:
        pytest.skip("Mount namespaces are not allowed here")
    sweep = shlex.join([sys.executable, str(SWEEP_PY), *built_in.words, "ray.workers=0"])
    read = "import fairsel.report as r; print(r.read_results('disk/mlflow.db').run_id.nunique())"
    script = f"""{mount}
        {sweep} 2>full >/dev/null || echo $?
        mount -o remount,size=50m disk
        {sweep} 2>roomy >/dev/null
        cp disk/mlflow.db .
        mount -o remount,ro disk
        {sweep} 2>read-only || echo $?
        {shlex.join([sys.executable, "-c", read])}"""
    env = cli.env | {"MLFLOW_TRACKING_URI": "sqlite:///disk/mlflow.db"}
    ran = subprocess.run([*private, script], cwd=cli.folder, env=env, capture_output=True)
    full, roomy, read_only = ((cli.folder / n).read_text() for n in ("full", "roomy", "read-only"))
    assert ran.stdout.decode().split() == ["2", "2", str(built_in.runs)], ran.stderr
    assert "The results are kept" in full and "Traceback" not in full
    assert ", 0 to compute" in roomy and "is read-only" in read_only
    assert look.values(cli.folder / "out") == built_in.values
    look.assert_whole(cli.folder, built_in.runs)
