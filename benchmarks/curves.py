"""A sweep of long curves, with its page, beside MLflow's client logging them in batches."""

import time
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import numpy as np

from benchmarks._harness import Figure, size, sweep
from fairsel.store import MlflowStore
from fairsel.store.backends._client import Metric, MlflowClient  # with its telemetry off

_SEEDS, _STEPS = size(50, 2), size(10_000, 20)
_RATES = "0.001,0.002,0.004,0.008"
_CURVES = 4 * _SEEDS
_THROUGH_CLIENT = size(20, 1)  # its time is scaled up, which favours it: a larger store is slower
_BATCH = 1000  # the most that MLflow takes

STUDY = f"""
import numpy as np

def train(rng, lr=0.001):
    return {{"loss": np.exp(-lr * np.arange({_STEPS})) + lr + rng.normal(0, 0.01, {_STEPS})}}
"""


def measure(scratch: Path) -> Iterator[Figure]:
    (scratch / "study.py").write_text(STUDY)
    words = ["-m", "algorithm._target_=study.train", f"algorithm.lr={_RATES}"]
    words += [f"seed=range({_SEEDS})", "out=out"]
    first, again = sweep(*words, cwd=scratch), sweep(*words, cwd=scratch)
    client = _client_seconds(scratch / "client") * _CURVES / _THROUGH_CLIENT
    what = f"{_CURVES} curves of {_STEPS:,} steps"
    basis = f"{client:.0f} s, scaled from {_THROUGH_CLIENT} curves, and {first.seconds:.1f} s"
    ratio = client / first.seconds
    yield Figure(f"MLflow's client ÷ the whole command, {what}", ratio, at_least=5, basis=basis)
    yield Figure("MB that the command takes", max(first.megabytes, again.megabytes), at_most=1000)
    yield Figure("MB with Ray's processes, counting shared pages in each", first.tree_megabytes)
    yield Figure("seconds to resume it", again.seconds)


def _client_seconds(folder: Path) -> float:
    folder.mkdir()
    with chdir(folder):
        MlflowStore(address := f"sqlite:///{folder}/mlflow.db", "fairsel")
        client = MlflowClient(address)
        experiment = client.create_experiment("client")
        began = time.perf_counter()
        for values in np.random.default_rng(0).random((_THROUGH_CLIENT, _STEPS)).tolist():
            run = client.create_run(experiment).info
            points = [Metric("loss", y, run.start_time, step) for step, y in enumerate(values)]
            for start in range(0, _STEPS, _BATCH):
                client.log_batch(run.run_id, points[start : start + _BATCH])
            client.set_terminated(run.run_id)
        return time.perf_counter() - began
