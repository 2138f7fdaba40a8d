"""Signals, kills, rivals and outages: each time, the same command ends in the same values."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

pytestmark = pytest.mark.slow

SWEEP = ("seed=0..39", "trials=3e5")
COMMAND = ("-m", *SWEEP, "report=false", "out=out")
RUNS = 120
KILLS = int(os.environ.get("FAIRSEL_TEST_KILLS", "3"))


@pytest.fixture(scope="module")
def expected(compute, look):
    return look.values(compute(*SWEEP))


def alive(processes):
    def running(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if running(process)]


def assert_recovers(cli, look, expected, *more):
    ran = cli(*COMMAND, *more)
    assert look.values(cli.folder / "out") == expected
    look.assert_whole(cli.folder, RUNS)
    return ran


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_what_is_finished(cli, look, expected, number):
    with cli.start(*COMMAND, start_new_session=True) as process:
        look.until(lambda: look.statuses(cli.folder)["FINISHED"] > 5, process)
        children = psutil.Process(process.pid).children(recursive=True)
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)  # as Ctrl-C does
        _, stderr = process.communicate(timeout=60)
    kept = look.statuses(cli.folder)["FINISHED"]
    assert process.returncode == 128 + number
    assert stderr.splitlines()[1:] == [
        f"Stopped. {kept} of {RUNS} runs are kept. To go on, run the same command."
    ]
    assert children and not alive(children)
    look.assert_whole(cli.folder, kept)
    assert f"{kept} in the store" in assert_recovers(cli, look, expected).stderr


def kill(process, look):
    children = []
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    look.until(lambda: not alive(children))


def test_a_kill_while_the_store_is_made_and_while_a_run_is_open(cli, look, expected):
    with cli.start(*COMMAND) as process:
        look.until((cli.folder / "mlflow.db.new").exists, process)
        kill(process, look)
    assert not (cli.folder / "mlflow.db").exists()

    with cli.start(*COMMAND) as process:

        def frozen_in_a_run():
            process.send_signal(signal.SIGCONT)
            if not look.statuses(cli.folder)["FINISHED"]:
                return False
            time.sleep(0.005)
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.02)
            return look.statuses(cli.folder)["RUNNING"]

        look.until(frozen_in_a_run, process)
        kill(process, look)
    assert_recovers(cli, look, expected)
    # A kill in the midst of the run's last commit leaves it finished after all.
    assert look.statuses(cli.folder) <= Counter(FINISHED=RUNS, KILLED=1)


def test_kills_at_random_moments(new_cli, look, expected):
    began = time.monotonic()
    assert_recovers(new_cli(), look, expected)
    slice_of_time, rng = (time.monotonic() - began) / KILLS, random.Random(0)
    for attempt in range(KILLS):
        cli = new_cli()
        with cli.start(*COMMAND) as process:
            time.sleep((attempt + rng.random()) * slice_of_time)
            kill(process, look)
        assert_recovers(cli, look, expected)


def test_two_sweeps_at_once_on_a_new_store(cli, look, expected):
    processes = [cli.start(*COMMAND, f"out={out}", "ray.workers=1") for out in "ab"]
    for process, out in zip(processes, "ab", strict=True):
        _, stderr = process.communicate(timeout=600)
        assert process.returncode == 0, stderr
        assert look.values(cli.folder / out) == expected
    look.assert_whole(cli.folder, RUNS)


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


@pytest.fixture
def port(cli):
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    cli.env |= {"MLFLOW_TRACKING_URI": f"http://127.0.0.1:{port}", "no_proxy": "127.0.0.1"}
    return port


def test_a_server_that_stops_for_good_costs_no_result(cli, look, expected, port):
    assert "Cannot open the MLflow store" in cli(*COMMAND, check=False).stderr
    with mlflow_server(cli, look, port):
        process = cli.start(*COMMAND)
        look.until(lambda: look.statuses(cli.folder)["FINISHED"] > 5, process)
    _, stderr = process.communicate(timeout=600)
    assert process.returncode == 2 and "The results are kept" in stderr
    assert look.values(cli.folder / "out") == expected
    with mlflow_server(cli, look, port):
        assert ", 0 to compute" in assert_recovers(cli, look, expected).stderr


def test_a_server_that_is_restarted_in_mid_sweep(cli, look, expected, port):
    with mlflow_server(cli, look, port):
        process = cli.start(*COMMAND, "ray.workers=0")
        look.until(lambda: look.statuses(cli.folder)["FINISHED"] > 5, process)
    while "Going on" not in process.stderr.readline():
        assert process.poll() is None
    process.send_signal(signal.SIGSTOP)  # so that it cannot end before the server is back
    with mlflow_server(cli, look, port):
        process.send_signal(signal.SIGCONT)
        _, stderr = process.communicate(timeout=600)
    assert process.returncode == 0, stderr
    assert look.values(cli.folder / "out") == expected
    look.assert_whole(cli.folder, RUNS)


def test_a_disk_that_fills_in_mid_sweep(cli, look, expected):
    with cli.start(*COMMAND, "ray.workers=0") as process:
        look.until(lambda: look.statuses(cli.folder)["FINISHED"] > 5, process)
        psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE, (500_000, 500_000))
        _, stderr = process.communicate(timeout=600)
    assert process.returncode == 2 and "The results are kept" in stderr
    assert "Traceback" not in stderr
    assert ", 0 to compute" in assert_recovers(cli, look, expected).stderr
