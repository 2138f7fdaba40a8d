"""Send a process's MLflow calls to a private folder, whichever store its code names.

A node may not reach the sweep's store, and the driver is that store's only writer. So what a run
logs goes to MLflow's file store, and travels back with the run's result.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType
from typing import Any

from ._after_import import after_import

FILE_STORE = {"MLFLOW_ALLOW_FILE_STORE": "true"}
OF_ANOTHER_STORE = ("MLFLOW_RUN_ID", "MLFLOW_EXPERIMENT_ID")
_LOOK_UPS = ("get_run", "get_metric_history", "get_logged_model")  # as to load an earlier model

_folder = ""


def catch_mlflow_calls(folder: str) -> None:
    """Redirect this process's MLflow calls to a folder. With no folder, leave them alone."""
    global _folder
    _folder = folder
    _install()


@cache
def _install() -> None:
    after_import("mlflow.tracking._tracking_service.utils", _replace_stores)
    after_import("mlflow.tracking.context.registry", _drop_context_tags)


def _replace_stores(module: ModuleType) -> None:
    registry = module._tracking_store_registry
    get_store = registry.get_store

    @cache
    def private_store(folder: str) -> Any:
        os.environ.update(FILE_STORE)
        return get_store(folder)

    def get_caught_store(*arguments: Any, **keywords: Any) -> Any:
        named = partial(get_store, *arguments, **keywords)
        return _Caught(private_store(_folder), named) if _folder else named()

    registry.get_store = get_caught_store
    for name in OF_ANOTHER_STORE:
        os.environ.pop(name, None)


def _drop_context_tags(module: ModuleType) -> None:
    """The run has its own. To find these, MLflow reads .git, which would become an input."""
    module._run_context_provider_registry._registry.clear()


class _Caught:
    """The private store. An id that it lacks is looked up in the store that the code names."""

    def __init__(self, private: Any, named: Callable[[], Any]) -> None:
        self._private, self._named = private, named

    def __getattr__(self, name: str) -> Any:
        return partial(self._look_up, name) if name in _LOOK_UPS else getattr(self._private, name)

    def _look_up(self, method: str, /, *arguments: Any, **keywords: Any) -> Any:
        try:
            return getattr(self._private, method)(*arguments, **keywords)
        except Exception as error:
            if getattr(error, "error_code", "") != "RESOURCE_DOES_NOT_EXIST":
                raise
        return getattr(self._named(), method)(*arguments, **keywords)
