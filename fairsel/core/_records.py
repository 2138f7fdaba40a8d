"""A finished run as plain data, and its stored form."""

import json
import math
import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, TypeVar

from fairsel.core._checks import InputError
from fairsel.core._curve import Curve
from fairsel.core._metric import Metric, split_names
from fairsel.core._question import Question

FORMAT_VERSION = 3
_MOST_ITEMS = 8  # of a list or mapping in a heading

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """Items by key, both in the order of first appearance."""
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def show(value: Any) -> str:
    """A config value as a user would type it."""
    if isinstance(value, list):
        return f"[{','.join(map(show, value))}]"
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{show(item)}" for key, item in value.items()) + "}"
    return value if isinstance(value, str) else json.dumps(value)


def label(changed: dict[str, Any]) -> str:
    """Keys and values as a user would type them, as in `a=1 b=[2,3]`."""
    return " ".join(f"{key}={show(value)}" for key, value in changed.items())


def run_name(dataset: str, algorithm: str, setting: str, seed: int, data_seed: int) -> str:
    seeds = {"seed": seed} if data_seed == seed else {"seed": seed, "data_seed": data_seed}
    return " ".join(filter(None, [dataset, algorithm, setting, label(seeds)]))


def short_labels(settings: list[dict[str, Any]]) -> list[str]:
    """Labels for headings, with long lists cut short. Those that this makes alike are numbered."""
    pairs = [(label({key: _short(x) for key, x in s.items()}), label(s)) for s in settings]
    names = {}  # by the pair of a short label and its full one
    for short, alike in grouped(dict.fromkeys(pairs), lambda pair: pair[0]).items():
        for place, pair in enumerate(alike, 1):
            names[pair] = f"{short} #{place}" if len(alike) > 1 else short
    return [names[pair] for pair in pairs]


def _short(value: Any) -> str:
    if isinstance(value, dict) and "_target_" in value:  # as the call that it stands for
        name = str(value["_target_"]).rpartition(".")[2]
        keys = [f"{key}={_short(item)}" for key, item in value.items() if key != "_target_"]
        return f"{name}({','.join(keys)})" if keys else name
    if isinstance(value, dict):
        items, brackets = [f"{key}:{_short(item)}" for key, item in value.items()], "{}"
    elif isinstance(value, list):
        items, brackets = [_short(item) for item in value], "[]"
    else:
        return show(value)
    if len(items) > _MOST_ITEMS:
        items[3:] = [f"... {len(items):,} in all"]
    return brackets[0] + ",".join(items) + brackets[1]


class RunFile(NamedTuple):
    name: str  # within the run's folder
    size: int  # in bytes
    place: str = ""  # where it stayed, if it is not among the run's artifacts


@dataclass(frozen=True, slots=True)
class Record:
    """One dataset × algorithm × seed, and what it found."""

    family: str
    dataset: str
    algorithm: str
    seed: int
    data_seed: int
    engine: str
    trials: int
    params: dict[str, Any]  # every `dataset.*` and `algorithm.*` key, by its full name
    changed: dict[str, Any]  # the keys that differ from their defaults, seeds apart
    metrics: list[Metric]
    details: dict[str, Any]
    provenance: dict[str, str]  # `data_sha256`, `git_commit`, `version.numpy`, ...
    run_id: str = ""  # MLflow's; empty until the run is recorded
    warnings: list[str] = field(default_factory=list)  # one sentence each
    notes: list[str] = field(default_factory=list)  # on its data and setting, whatever the seed
    left_out: list[str] = field(default_factory=list)  # algorithms that its sweep could not run
    failure: str = ""  # why it has no metrics, if it failed
    curves: Sequence[Curve] = ()  # the whole of each metric that has steps
    files: Sequence[RunFile] = ()  # that the run saved
    format_version: int = FORMAT_VERSION  # in which it was stored
    inputs: dict[str, Any] = field(default_factory=dict)  # what the run read, such as files

    @property
    def setting(self) -> str:
        return label(self.changed)

    def sharing(self, other: "Record") -> Self:
        """This record, but holding the parts of `other` that are equal, so as to save memory."""
        details = {
            sys.intern(name): _shared(value, other.details.get(name))
            for name, value in self.details.items()
        }
        names = ["family", "dataset", "algorithm", "engine", "params", "changed", "provenance"]
        names += ["notes", "left_out", "inputs"]
        parts = {name: _shared(getattr(self, name), getattr(other, name)) for name in names}
        return replace(self, details=details, **parts)

    def dumps(self) -> str:
        stored = {name: getattr(self, name) for name in self.__slots__ if name != "run_id"}
        stored["curves"] = [curve.stored() for curve in self.curves]
        return json.dumps(_without_nan(stored), allow_nan=False)

    @classmethod
    def loads(cls, text: str, run_id: str = "") -> Self:
        stored = json.loads(text)
        if (version := stored["format_version"]) > FORMAT_VERSION:
            raise InputError(f"Run {run_id} has format version {version}. Upgrade fairsel.")
        stored["metrics"] = [
            Metric(
                sys.intern(name),
                sys.intern(group),
                *[math.nan if x is None else x for x in figures],
            )
            for name, group, *figures in stored["metrics"]
        ]
        if version < 3 and stored["engine"] == "call":  # every slash was taken for a group's
            names = [f"{m.metric}/{m.group}" if m.group else m.metric for m in stored["metrics"]]
            keys = zip(split_names(names).values(), stored["metrics"], strict=True)
            stored["metrics"] = [Metric(*key, *metric[2:]) for key, metric in keys]
        stored["curves"] = tuple(map(Curve.from_stored, stored.get("curves", ())))
        stored["files"] = tuple(RunFile(*file) for file in stored.get("files", ()))
        return cls(**stored, run_id=run_id)


def _shared(value: Any, other: Any) -> Any:
    """`other` if it equals `value`, so that one object serves for both."""
    return other if type(value) is type(other) and value == other else value


def _without_nan(value: Any) -> Any:
    """JSON has no NaN, so what is undefined is stored as null."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_without_nan(item) for item in value]
    return value


@dataclass(frozen=True)
class Stopping:
    """Where `until` stopped one setting and why, with the interval that is valid there."""

    dataset: str
    name: str  # of the algorithm, with the keys that were changed
    rival: str  # if there is one, the figures are of the difference from it
    metric: str
    precision: float | None
    seeds: int
    reason: Literal["precision", "sign", "equal", "cap", "failure"]
    mean: float
    low: float
    high: float
    is_bounded: bool = False  # whether the interval holds for any values within their range
    undefined: int = 0  # the seeds without a value


@dataclass(frozen=True)
class RaceCourse:
    """How one race of `until.best` went."""

    where: str  # its condition, and its algorithm under `compare.tune`; empty for the only race
    metric: str
    looks: list[int]  # the numbers of seeds; the last is the cap
    names: list[str]  # of the settings
    seeds: list[int]  # that each ran
    moves: list[tuple[int, int, bool]]  # a look, a setting's place, and whether it was dropped
    runs_used: int  # these two are of the whole sweep, whose races may share runs
    runs_in_grid: int
    is_over: bool


@dataclass(frozen=True)
class Results:
    """All that a report is made from. Details have been through JSON, so None is undefined."""

    records: list[Record]  # in the order planned: by dataset, algorithm, setting and seed
    command: str = ""  # quoted for a shell
    study: str = ""  # the name given to `+sweeps=`
    failed: list[Record] = field(default_factory=list)
    stops: list[Stopping] = field(default_factory=list)
    question: Question = field(default_factory=Question)
    about: dict[str, str] = field(default_factory=dict)  # lines for the head of the page
    races: list[RaceCourse] = field(default_factory=list)
    looks: int = 1  # how often `until` could stop a setting by comparing it with a rival
    alternative: dict[str, Any] = field(default_factory=dict)  # what a family's `Search` found

    @property
    def failures(self) -> list[str]:
        """A line for each run that failed."""
        return [
            f"{run_name(r.dataset, r.algorithm, r.setting, r.seed, r.data_seed)}: {r.failure}"
            for r in self.failed
        ]
