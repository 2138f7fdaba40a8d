"""Keep Ray quiet, and join a cluster without waiting for ever."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from urllib.parse import urlsplit

from fairsel.core import InputError, describe, masked_words
from fairsel.sweep._signals import signals_deferred
from fairsel.sweep._variables import variables_set

# Ray reads these when it is imported.
_QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}
NO_LOGS: dict[str, Any] = {"logging_level": logging.CRITICAL, "log_to_driver": False}
_SHORT_TIMEOUTS = {  # by default Ray tries a dead address for minutes, and logs each try
    "RAY_NUM_REDIS_GET_RETRIES": "1",
    "RAY_py_gcs_connect_timeout_s": "4",
    "RAY_gcs_rpc_server_connect_timeout_s": "2",
    "RAY_BACKEND_LOG_LEVEL": "fatal",
}


def ray_variables(settings: dict[str, str]) -> AbstractContextManager[None]:
    """Sets environment variables for the block. Then all that are Ray's are as they were."""
    return variables_set(settings | _QUIET, "RAY_", "PYTHONBREAKPOINT")


@contextmanager
def cluster(address: str) -> Iterator[None]:
    timeouts = {name: os.environ.get(name, value) for name, value in _SHORT_TIMEOUTS.items()}
    with ray_variables(timeouts):
        _join(address)
        import ray

        try:
            yield
        finally:
            with signals_deferred():
                ray.shutdown()


def _join(address: str) -> None:
    try:
        _check_not_the_dashboard(address)
        _check_port(address)
        import ray

        with signals_deferred(), _without_stderr():
            ray.init(address, **NO_LOGS)
    except Exception as error:
        shown, cause = masked_words([address])[0], describe(error)
        raise InputError(f"Cannot join the Ray cluster at {shown}: {cause}") from error


def _check_not_the_dashboard(address: str) -> None:
    """People export that address for `ray job`, and Ray's `auto` reads it too."""
    meant = os.environ.get("RAY_ADDRESS", "") if address == "auto" else address
    if meant.startswith(("http://", "https://")):
        raise InputError(
            f"{meant} is the address of its dashboard, which only takes jobs. Use `ray job "
            "submit`, or unset RAY_ADDRESS and give ray.address=HEAD:6379 on a node of the "
            "cluster. ray.address=local runs here."
        )


def _check_port(address: str) -> None:
    """Finds a closed port at once, where Ray would wait."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    if parts.port:
        try:
            socket.create_connection((parts.hostname, parts.port), timeout=5).close()
        except OSError as error:
            raise InputError(f"nothing answers there ({describe(error)}).") from error


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Until it has connected, Ray's C++ logs to standard error whatever its log level."""
    with open(os.dup(2), "w") as original, open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(original.fileno(), 2)
