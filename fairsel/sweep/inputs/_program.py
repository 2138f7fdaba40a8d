"""Follow a run into each Python process of its program. See `startup/sitecustomize.py`."""

from __future__ import annotations

import json
import os
import site
import sys
from functools import partial, wraps
from types import ModuleType
from typing import Any

from ._after_import import after_import
from ._mlflow_calls import FILE_STORE, OF_ANOTHER_STORE
from ._trace import STDLIB, TraceSetup, note, trace_into_file

_RUN, _STORE = "FAIRSEL_RUN", "MLFLOW_TRACKING_URI"
_HERE = os.path.dirname(__file__)


def program_variables(setup: TraceSetup, run_dir: str) -> dict[str, str]:
    """The environment for a run's program. MLflow's clients in other languages read it too."""
    variables = {name: x for name, x in os.environ.items() if name not in OF_ANOTHER_STORE}
    path = [os.path.join(_HERE, "startup"), variables.get("PYTHONPATH")]
    return {
        **variables,
        **FILE_STORE,
        "PYTHONPATH": os.pathsep.join(filter(None, path)),
        _RUN: json.dumps([setup, run_dir, variables.get(_STORE)]),
        _STORE: setup.mlflow_folder,
    }


def start() -> None:
    """In a Python process of the program, before any of its own code."""
    if _RUN not in os.environ:
        return
    fields, run_dir, users_store = json.loads(os.environ[_RUN])
    sites = [*site.getsitepackages(), site.getusersitepackages()]
    sites += [x for x in sys.path if x.endswith(("site-packages", "dist-packages"))]
    libraries = tuple(os.path.join(x, "") for x in dict.fromkeys([*sites, STDLIB, _HERE]))
    setup = TraceSetup(*fields)._replace(libraries=libraries, own_code=())
    if users_store and os.environ.get(_STORE) == setup.mlflow_folder:
        os.environ[_STORE] = users_store  # for what it reads from there
    after_import("hydra._internal.hydra", partial(_redirect_hydra, run_dir))
    trace_into_file(setup)
    note("pythons", sys.executable)


def _redirect_hydra(run_dir: str, module: ModuleType) -> None:
    """Hydra names its output folder by the second, so runs that start together would share one."""
    run = module.Hydra.run
    quoted = run_dir.replace("'", "\\'")

    @wraps(run)
    def run_apart(
        self: Any, config_name: Any, task_function: Any, overrides: Any, **rest: Any
    ) -> Any:
        own = [f"hydra.run.dir='{quoted}'"]
        if any(word.lstrip("+").startswith("hydra.run.dir=") for word in overrides):
            own = []
        return run(self, config_name, task_function, [*overrides, *own], **rest)

    module.Hydra.run = run_apart
