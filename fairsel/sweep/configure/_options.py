"""The keys that hold for a whole sweep and cannot change a result."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from fairsel.core import (
    HOME,
    IN_CHECKOUT,
    PARTS,
    InputError,
    Question,
    flag,
    grouped,
    listed,
    masked,
    number,
    one_of,
    positive,
    whole,
)
from fairsel.sweep._build import MISSING, escaped
from fairsel.sweep.configure._config import Composer, Config, built_in_config, flat, resolved
from fairsel.sweep.configure._overrides import (
    PER_SETTING,
    SEEDS,
    Axis,
    Grid,
    Groups,
    group_choices,
    group_overrides,
)
from fairsel.sweep.configure._values import put

MAX_WORKERS = 10_000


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
    best: bool = False  # a race


@dataclass(frozen=True)
class Options:
    out: Path | None
    data_dir: Path
    report: bool
    save_model: bool
    resume: bool
    depends: tuple[Path, ...]  # absolute, and each exists
    stop_on_error: bool
    timeout: float | None
    question: Question
    until: Until | None
    alternative: dict[str, Any]  # those of its keys that are set
    cluster: str | None  # its address; None is a private Ray
    workers: int | None
    needs: Needs
    uri: str | None
    experiment: str
    about: dict[str, str]  # lines for the head of the page


def shared_config(grids: Sequence[Grid], composer: Composer) -> Config:
    """The keys of the whole sweep, set and resolved."""
    axes = [axis for grid in grids for axis in grid.values()]
    first, *others = (
        _shared_config(axes, groups, composer)
        for groups in group_choices({axis.key: axis for axis in axes}, composer)
    )
    for key, value in flat(first).items():
        if any(flat(other).get(key) != value for other in others):
            raise InputError(
                f"{key} holds for the whole sweep, but the swept configs differ in it."
            )
    return first


def _shared_config(axes: list[Axis], groups: Groups, composer: Composer) -> Config:
    keys = [key for key in built_in_config() if key not in (*SEEDS, *PER_SETTING)]
    overrides = group_overrides(groups)
    config, _ = composer.compose(*overrides)
    by_key = grouped(sorted(axes, key=lambda axis: axis.key.count(".")), lambda axis: axis.key)
    for key, (axis, *repeats) in by_key.items():
        is_swept = len(axis.values) > 1 or any(other.values != axis.values for other in repeats)
        if is_swept and key.partition(".")[0] in keys:
            raise InputError(f"{key} holds for the whole sweep, so it takes one value.")
        value = MISSING if is_swept else axis.values[0]  # so that nothing can refer to it
        if key in PARTS and value in composer.choices(key):
            value = composer.compose(*group_overrides(groups, key), f"{key}={value}")[0].get(key)
        if key in PARTS or not composer.choices(key):
            config = put(config, key.split("."), value)
    _check_keys({key: config[key] for key in keys}, built_in_config())
    if not config["data_dir"]:
        usual = HOME / "data" if IN_CHECKOUT else user_cache_path("fairsel")
        config = config | {"data_dir": escaped(os.environ.get("FAIRSEL_DATA_DIR") or str(usual))}
    return resolved(config, keys)


def _check_keys(config: Config, usual: Config, above: str = "") -> None:
    """A section has the built-in keys and no others. One that is empty by default takes any."""
    for name, value in config.items():
        if name not in usual:
            one_of("key", f"{above}{name}", flat(built_in_config()))
        if isinstance(usual[name], dict) and usual[name]:
            if not (isinstance(value, dict) and usual[name].keys() <= value.keys()):
                example = f"{above}{name}.{next(iter(usual[name]))}"
                raise InputError(f"{above}{name} takes no value itself. Set keys like {example}.")
            _check_keys(value, usual[name], f"{above}{name}.")


def read_options(config: Config) -> Options:
    workers = config["ray"]["workers"]
    if workers is not None:
        workers = whole("ray.workers", workers, 0, MAX_WORKERS)
    address = _text("ray.address", config["ray"]["address"]) or os.environ.get("RAY_ADDRESS")
    cluster = address if address and address != "local" else None
    out = _text("out", config["out"])
    if not (experiment := _text("tracking.experiment", config["tracking"]["experiment"])):
        raise InputError("tracking.experiment needs a name.")
    question, until = Question.of(config["compare"]), _until(config["until"])
    if until and until.best and not question.metric:  # the answer is about what was raced
        question = replace(question, metric=until.metric)
    return Options(
        out=Path(out).expanduser() if out else None,
        data_dir=Path(_text("data_dir", config["data_dir"])).expanduser().absolute(),
        report=flag("report", config["report"]),
        save_model=flag("save_model", config["save_model"]),
        resume=flag("resume", config["resume"]),
        depends=_depends(config["depends"]),
        stop_on_error=one_of("on_error", config["on_error"], ["continue", "stop"]) == "stop",
        timeout=_timeout(config["timeout"], workers),
        question=question,
        until=until,
        alternative={key: x for key, x in config["alternative"].items() if x is not None},
        cluster=cluster,
        workers=workers,
        needs=_needs(config["ray"]),
        uri=_text("tracking.uri", config["tracking"]["uri"]),
        experiment=experiment,
        about=_about(config["about"]),
    )


def _depends(value: Any) -> tuple[Path, ...]:
    names = [_text("depends", item) for item in (value if isinstance(value, list) else [value])]
    paths = {name: Path(name).expanduser().absolute() for name in names if name}
    if missing := [name for name, path in paths.items() if not os.path.exists(path)]:
        raise InputError(f"depends names no file or folder: {listed(missing)}.")
    return tuple(dict.fromkeys(paths.values()))


def _about(lines: Any) -> dict[str, str]:
    if not isinstance(lines, dict):
        raise InputError("about takes no value itself. Set keys like about.source.")
    given = {str(key): line for key, line in lines.items() if line is not None}
    return {key: masked(_text(f"about.{key}", line)) for key, line in given.items()}


def _timeout(value: Any, workers: int | None) -> float | None:
    if value is None:
        return None
    if workers == 0:
        raise InputError("timeout needs a worker that can be stopped, so not ray.workers=0.")
    return positive("timeout", value)


def _until(config: Config) -> Until | None:
    metric = _text("until.metric", config["metric"])
    versus = _text("until.versus", config["versus"]) or None
    precision = config["precision"]
    if precision is not None:
        precision = positive("until.precision", precision)
    best = flag("until.best", config["best"])
    if best and (precision or versus):
        raise InputError("until.best is a race, so it takes no until.precision or until.versus.")
    if metric and not (precision or versus or best):
        raise InputError(
            "until.metric needs until.precision or until.versus, to say when to stop, or "
            "until.best=true."
        )
    if (precision or versus or best) and not metric:
        raise InputError("until needs until.metric, the metric to watch.")
    return Until(metric, precision, versus, best) if metric else None


def _needs(config: Config) -> Needs:
    cpus = number("ray.cpus", config["cpus"], 0.01, MAX_WORKERS)
    gpus = number("ray.gpus", config["gpus"], 0, MAX_WORKERS)
    for key, amount in {"ray.cpus": cpus, "ray.gpus": gpus}.items():
        if amount > 1 and not amount.is_integer():
            raise InputError(f"{key} must be whole or a fraction under 1, not {amount:g}.")
    if config["memory_gb"] is None:
        return Needs(cpus, round(gpus, 4), None)
    memory_gb = number("ray.memory_gb", config["memory_gb"], 0.1, 10**5)
    return Needs(cpus, round(gpus, 4), round(memory_gb * 1e9))


def _text(key: str, value: Any) -> str:
    if isinstance(value, list | dict):
        raise InputError(f"{key} must be text, not {value!r}. Quote it: '{key}=\"...\"'")
    return "" if value is None else str(value)
