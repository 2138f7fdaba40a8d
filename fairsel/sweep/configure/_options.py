"""The keys that hold for a whole sweep and cannot change a result."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_cache_path

from fairsel.core import _checks as checks
from fairsel.core._checks import InputError
from fairsel.core._conf import HOME, IN_CHECKOUT
from fairsel.store._address import without_secrets
from fairsel.sweep.configure._config import Composer, Config, resolved
from fairsel.sweep.configure._overrides import SEEDS, Grid
from fairsel.sweep.configure._recipes import PARTS, PER_SETTING, put

MAX_WORKERS = 10_000
_KEYS = (
    "out",
    "data_dir",
    "report",
    "resume",
    "depends",
    "on_error",
    "timeout",
    "until.metric",
    "until.precision",
    "until.versus",
    "ray.address",
    "ray.workers",
    "ray.cpus",
    "ray.gpus",
    "ray.memory_gb",
    "tracking.uri",
    "tracking.experiment",
)


@dataclass(frozen=True)
class Needs:
    """What Ray sets aside for each worker, and so for each run."""

    cpus: float
    gpus: float
    memory: int | None  # bytes

    def __str__(self) -> str:
        memory = f" ray.memory_gb={self.memory / 1e9:g}" if self.memory else ""
        return f"ray.cpus={self.cpus:g} ray.gpus={self.gpus:g}{memory}"


@dataclass(frozen=True)
class Until:
    """When a setting has had enough seeds."""

    metric: str  # or `metric/group`
    precision: float | None
    versus: str | None


@dataclass(frozen=True)
class Options:
    out: Path | None
    data_dir: Path
    report: bool
    resume: bool
    depends: tuple[Path, ...]  # absolute, and each exists
    stop_on_error: bool
    timeout: float | None
    until: Until | None
    cluster: str | None  # its address; None is a private Ray
    workers: int | None
    needs: Needs
    uri: str | None
    experiment: str


def shared_config(grids: Sequence[Grid], composer: Composer) -> Config:
    """The config with the sweep's own keys set and resolved."""
    axes = [axis for grid in grids for axis in grid.values() if axis.key.split(".")[0] not in PARTS]
    groups = {a.key: f"{a.prefix}{a.key}={a.values[0]}" for a in axes if composer.choices(a.key)}
    config, _ = composer.compose(*groups.values())
    config = _with_newer_keys(config)
    given: dict[str, Any] = {}
    for axis in axes:
        if axis.key not in (*groups, *SEEDS, *PER_SETTING):
            checks.one_of("key", axis.key, [*PARTS, *SEEDS, *PER_SETTING, *_KEYS])
            if len(axis.values) > 1 or given.setdefault(axis.key, axis.values) != axis.values:
                raise InputError(f"{axis.key} holds for the whole sweep, so it takes one value.")
            config = put(config, axis.key.split("."), axis.values[0])
    return resolved(config, list(dict.fromkeys(key.split(".")[0] for key in _KEYS)))


def _with_newer_keys(config: Config) -> Config:
    """A user's copy of config.yaml may be older than some keys. Those get their defaults."""
    usual = _usual_config()
    for key in _KEYS:
        section, _, inner = key.partition(".")
        if section not in config:
            config = config | {section: usual[section]}
        elif inner and inner not in config[section]:
            config = put(config, [section, inner], usual[section][inner])
    return config


@cache
def _usual_config() -> Config:
    return yaml.safe_load((HOME / "conf/config.yaml").read_bytes())


def read_options(config: Config) -> Options:
    workers = config["ray"]["workers"]
    if workers is not None:
        workers = checks.whole("ray.workers", workers, 0, MAX_WORKERS)
    address = _text("ray.address", config["ray"]["address"]) or os.environ.get("RAY_ADDRESS")
    cluster = address if address and address != "local" else None
    data_dir = _text("data_dir", config["data_dir"]) or os.environ.get("FAIRSEL_DATA_DIR")
    usual_dir = HOME / "data" if IN_CHECKOUT else user_cache_path("fairsel")
    out = _text("out", config["out"])
    if not (experiment := _text("tracking.experiment", config["tracking"]["experiment"])):
        raise InputError("tracking.experiment needs a name.")
    return Options(
        out=Path(out).expanduser() if out else None,
        data_dir=Path(data_dir).expanduser().absolute() if data_dir else usual_dir,
        report=checks.flag("report", config["report"]),
        resume=checks.flag("resume", config["resume"]),
        depends=_depends(config["depends"]),
        stop_on_error=checks.one_of("on_error", config["on_error"], ["continue", "stop"]) == "stop",
        timeout=_timeout(config["timeout"], workers),
        until=_until(config["until"]),
        cluster=cluster,
        workers=workers,
        needs=_needs(config["ray"]),
        uri=_text("tracking.uri", config["tracking"]["uri"]),
        experiment=experiment,
    )


def _depends(value: Any) -> tuple[Path, ...]:
    names = [_text("depends", item) for item in (value if isinstance(value, list) else [value])]
    paths = {name: Path(name).expanduser().absolute() for name in names if name}
    if missing := [name for name, path in paths.items() if not os.path.exists(path)]:
        raise InputError(f"depends names no file or folder: {checks.listed(missing)}.")
    return tuple(dict.fromkeys(paths.values()))


def _timeout(value: Any, workers: int | None) -> float | None:
    if value is None:
        return None
    if workers == 0:
        raise InputError("timeout needs a worker that can be stopped, so not ray.workers=0.")
    return checks.positive("timeout", value)


def _until(config: Config) -> Until | None:
    metric = _text("until.metric", config["metric"])
    versus = _text("until.versus", config["versus"]) or None
    precision = config["precision"]
    if precision is not None:
        precision = checks.positive("until.precision", precision)
    if metric and not (precision or versus):
        raise InputError("until.metric needs until.precision or until.versus, to say when to stop.")
    if (precision or versus) and not metric:
        raise InputError("until needs until.metric, the metric to watch.")
    return Until(metric, precision, versus) if metric else None


def _needs(config: Config) -> Needs:
    cpus = checks.number("ray.cpus", config["cpus"], 0.01, MAX_WORKERS)
    gpus = checks.number("ray.gpus", config["gpus"], 0, MAX_WORKERS)
    for key, amount in {"ray.cpus": cpus, "ray.gpus": gpus}.items():
        if amount > 1 and not amount.is_integer():
            raise InputError(f"{key} must be whole or a fraction under 1, not {amount:g}.")
    if config["memory_gb"] is None:
        return Needs(cpus, round(gpus, 4), None)
    memory_gb = checks.number("ray.memory_gb", config["memory_gb"], 0.1, 10**5)
    return Needs(cpus, round(gpus, 4), round(memory_gb * 1e9))


def _text(key: str, value: Any) -> str:
    if isinstance(value, list | dict):
        shown = without_secrets(repr(value))
        raise InputError(f"{key} must be text, not {shown}. Quote it: '{key}=\"...\"'")
    return "" if value is None else str(value)
