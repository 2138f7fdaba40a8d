"""Where runs are kept: the `Store` protocol, and MLflow behind it."""

import os

import lazy_loader

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
