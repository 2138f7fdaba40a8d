"""Writes the runs of a JSON file to a new MLflow store, with batched calls, and nothing else.

It leaves the seconds of one run, without the imports and the making of the store, in each.txt.
"""

import json
import sys
import time
from pathlib import Path

from mlflow import MlflowClient
from mlflow.entities import Metric, Param

if __name__ == "__main__":
    client = MlflowClient("sqlite:///mlflow.db")
    experiment = client.create_experiment("fairsel")
    runs, began = json.loads(Path(sys.argv[1]).read_text()), time.perf_counter()
    for name, tags, params, points in runs:
        run = client.create_run(experiment, tags=tags, run_name=name).info
        metrics = [Metric(key, value, run.start_time, 0) for key, value in points.items()]
        client.log_batch(run.run_id, metrics, [Param(*param) for param in params.items()])
        client.set_terminated(run.run_id)
    Path("each.txt").write_text(str((time.perf_counter() - began) / len(runs)))
