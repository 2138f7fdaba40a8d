"""What one more run costs in each kind of store, beside a write through MLflow's client."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._compute import compute
from benchmarks._harness import Figure, size
from fairsel.store import Entry, MlflowStore, RunKey
from fairsel.store.backends._client import Metric, MlflowClient, Param  # with its telemetry off
from fairsel.store.layout import _runs as layout
from tests.postgres import Postgres, programs

_BATCH = 250
_THROUGH_CLIENT = size(40, 2)


def measure(scratch: Path) -> Iterator[Figure]:
    records = compute("dataset=bank", "algorithm=fair", "trials=1000").records
    seeds = range(size(2000, 3))
    entries = [Entry(RunKey("a", seed, seed), f"seed={seed}", records[0]) for seed in seeds]
    with chdir(scratch):
        yield from _costs("SQLite", f"sqlite:///{scratch}/mlflow.db", entries, at_most=0.1)
        if programs():
            with _postgresql() as address:
                yield from _costs("PostgreSQL", address, entries)
        with _server() as address:
            yield from _costs("a server", address, entries[:100])


def _costs(
    name: str, address: str, entries: list[Entry], at_most: float = float("inf")
) -> Iterator[Figure]:
    store = MlflowStore(address, "fairsel")
    client = _client_seconds(address, entries[:_THROUGH_CLIENT])
    began = time.perf_counter()
    for start in range(0, len(entries), _BATCH):
        store.add(entries[start : start + _BATCH])
    written = time.perf_counter()
    assert len(store.find([entry.key for entry in entries])) == len(entries)
    write, read = (written - began) / len(entries), (time.perf_counter() - written) / len(entries)
    basis = f"{write * 1000:.2f} and {client * 1000:.1f} ms"
    yield Figure(f"a run in {name} ÷ the client's", write / client, at_most=at_most, basis=basis)
    yield Figure(f"ms to find and read a run in {name}", read * 1000)


def _client_seconds(address: str, entries: list[Entry]) -> float:
    """For one run, in three batched calls and with no artifact."""
    client = MlflowClient(address)
    experiment = client.create_experiment("client")
    began = time.perf_counter()
    for draft in map(layout.finished_run, entries):
        run = client.create_run(experiment, tags=dict(draft.tags), run_name=draft.name).info
        metrics = [Metric(key, value, run.start_time, step) for key, value, step in draft.points]
        client.log_batch(run.run_id, metrics, [Param(*param) for param in draft.params.items()])
        client.set_terminated(run.run_id)
    return (time.perf_counter() - began) / len(entries)


@contextmanager
def _postgresql() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server.new_address()
        finally:
            server.kill()


@contextmanager
def _server() -> Iterator[str]:
    """`mlflow server` on loopback, with one worker and a SQLite store."""
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    MlflowStore("sqlite:///served.db", "empty")
    command = [sys.executable, "-m", "mlflow", "server", "--workers=1", f"--port={port}"]
    with subprocess.Popen(
        [*command, "--backend-store-uri=sqlite:///served.db"],
        env=os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "0"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(server.pid, signal.SIGKILL)
