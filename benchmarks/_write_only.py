"""Writes the runs of a JSON file to a new MLflow store, with batched calls, and nothing else."""

import json
import sys
from pathlib import Path

from mlflow import MlflowClient
from mlflow.entities import Metric, Param

if __name__ == "__main__":
    client = MlflowClient("sqlite:///mlflow.db")
    experiment = client.create_experiment("fairsel")
    for name, tags, params, points in json.loads(Path(sys.argv[1]).read_text()):
        run = client.create_run(experiment, tags=tags, run_name=name).info
        metrics = [Metric(key, value, run.start_time, 0) for key, value in points.items()]
        client.log_batch(run.run_id, metrics, [Param(*param) for param in params.items()])
        client.set_terminated(run.run_id)
