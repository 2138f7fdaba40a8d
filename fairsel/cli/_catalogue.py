"""The datasets, algorithms, studies, keys and metrics, gathered for the help and the reference."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from fairsel.core._checks import InputError
from fairsel.core._conf import HOME, description_in, shared_keys_of
from fairsel.core._family import built_in_families, family_named
from fairsel.core._metric import MetricInfo
from fairsel.core._records import grouped, show
from fairsel.core._secrets import masked
from fairsel.sweep._build import MISSING, public
from fairsel.sweep.configure._config import Composer, Config, studies

_FIRST_FAMILIES = ("secretary", "prophet", "classify", "audit")  # the order in which they are shown
_SELECTION = {"secretary", "prophet"}  # the only families that share algorithms
_LONGEST_DEFAULT = 60


class Key(NamedTuple):
    name: str  # in full, as in `dataset.seats`
    default: str  # as it would be typed; empty if the key is required
    meaning: str
    section: str = ""  # of conf/keys.yaml, if the meaning is from there


@dataclass(frozen=True)
class Entry:
    """One dataset or algorithm."""

    group: str
    name: str
    summary: str
    text: str
    config: Config
    keys: list[Key]

    @property
    def target(self) -> str:
        return str(self.config.get("_target_", ""))

    @property
    def family(self) -> str:
        """That which a dataset names, or which holds an algorithm's class. Empty if unknown."""
        if self.group == "algorithm" and self.target.startswith("fairsel."):
            return self.target.split(".")[1]
        return str(self.config.get("_family_", ""))


class Study(NamedTuple):
    summary: str
    grids: list[list[str]]


class Catalogue:
    """The built-in configs, and those in a user's `config_dir`. It runs none of the user's code."""

    def __init__(self, config_dir: str | None = None) -> None:
        self.composer = Composer(config_dir)
        self._config_dir = config_dir

    @cached_property
    def datasets(self) -> dict[str, Entry]:
        return self._entries("dataset")

    @cached_property
    def algorithms(self) -> dict[str, Entry]:
        return self._entries("algorithm")

    @cached_property
    def studies(self) -> dict[str, Study]:
        return {
            name: Study(description_in(path).summary, yaml.safe_load(path.read_bytes()))
            for name, path in studies().items()
        }

    @cached_property
    def keys(self) -> list[Key]:
        """Those of conf/config.yaml."""
        config, choices = self.composer.compose()
        values: Config = {group: choices.get(group) for group in ("dataset", "algorithm")}
        for name, value in config.items():
            if name not in values and isinstance(value, dict):
                values |= {f"{name}.{inner}": item for inner, item in value.items()}
            else:
                values.setdefault(name, value)
        meanings = description_in(HOME / "conf/config.yaml").keys
        return [Key(name, _typed(value), meanings.get(name, "")) for name, value in values.items()]

    @cached_property
    def datasets_by_family(self) -> dict[str, list[Entry]]:
        families = grouped(self.datasets.values(), lambda dataset: dataset.family)
        order = [name for name in _FIRST_FAMILIES if name in families] + list(families)
        return {name: families[name] for name in order}

    @cached_property
    def algorithms_by_family(self) -> dict[str, list[Entry]]:
        """One that serves two families is under both. Those of no known family are under ""."""
        found = {family: self._algorithms_of(family) for family in self.datasets_by_family}
        placed = {algorithm.name for algorithms in found.values() for algorithm in algorithms}
        found[""] = [entry for name, entry in self.algorithms.items() if name not in placed]
        return {family: algorithms for family, algorithms in found.items() if algorithms}

    @cached_property
    def metrics_by_family(self) -> dict[str, dict[str, MetricInfo]]:
        names = [name for name in self.datasets_by_family if name in built_in_families()]
        return {name: dict(found) for name in names if (found := family_named(name).metrics)}

    def algorithms_for(self, dataset: Entry) -> dict[str, list[str]]:
        """The names of the algorithms that fit a dataset, by when they run."""
        keys = [key.name for key in dataset.keys]
        found: dict[str, list[str]] = {}
        for algorithm in self._algorithms_of(dataset.family):
            needed = _needed_keys(algorithm.name, dataset.family)
            offered = " or ".join(key for key in needed if key in keys)
            if needed and not offered:
                continue
            if algorithm.name not in self._standard(dataset.family):
                when = "only if named"
            else:
                when = f"with {offered}" if needed else "by default"
            found.setdefault(when, []).append(algorithm.name)
        return found

    def datasets_for(self, algorithm: Entry) -> dict[str, list[str]]:
        """The names of the datasets that an algorithm fits, by when it runs on them."""
        found: dict[str, list[str]] = {}
        for family, datasets in self.datasets_by_family.items():
            if family != algorithm.family and not {family, algorithm.family} <= _SELECTION:
                continue  # which spares importing that family's libraries
            for dataset in datasets:
                for when, names in self.algorithms_for(dataset).items():
                    if algorithm.name in names:
                        found.setdefault(when, []).append(dataset.name)
        return found

    def _standard(self, family: str) -> list[str]:
        """The algorithms that `algorithm=all` may run."""
        return self.algorithms["all"].config.get(family) or list(family_named(family).algorithms)

    def _algorithms_of(self, family: str) -> list[Entry]:
        if family not in built_in_families():
            return []
        others = [name for name, entry in self.algorithms.items() if entry.family == family]
        names = dict.fromkeys(self._standard(family) + others)
        return [self.algorithms[name] for name in names if name in self.algorithms]

    def _entries(self, group: str) -> dict[str, Entry]:
        """A user's config takes the place of a built-in one of the same name."""
        paths = sorted(Path(self._config_dir, group).glob("*.yaml")) if self._config_dir else []
        return _built_in(group) | {path.stem: self._own_entry(group, path) for path in paths}

    def _own_entry(self, group: str, path: Path) -> Entry:
        """It may extend or copy a built-in config, whose meanings then hold for it too."""
        try:
            config = self.composer.compose(f"{group}={path.stem}")[0].get(group) or {}
        except InputError as error:  # one broken file must not hide the others
            return Entry(group, path.stem, "Cannot be read", str(error), {}, [])
        alike = [e for e in _built_in(group).values() if e.target == config.get("_target_")]
        inherited = {key.name: key.meaning for entry in alike for key in entry.keys}
        return _entry(group, path, config, inherited)


@cache
def _built_in(group: str) -> dict[str, Entry]:
    paths = sorted((HOME / "conf" / group).glob("*.yaml"))
    return {path.stem: _entry(group, path, yaml.safe_load(path.read_bytes()), {}) for path in paths}


def _entry(group: str, path: Path, config: Config, inherited: dict[str, str]) -> Entry:
    """A key's meaning is its comment, else the inherited one, else the shared one."""
    description = description_in(path)
    sections = shared_keys_of(group, config.get("_family_", ""))
    keys = []
    for name, value in public(config).items():
        full_name = f"{group}.{name}"
        meaning, title = description.keys.get(name) or inherited.get(full_name, ""), ""
        for section in sections:
            if not meaning and name in section.keys:
                meaning, title = section.keys[name], section.title
        keys.append(Key(full_name, _typed(value), meaning, title))
    return Entry(group, path.stem, description.summary, description.text, config, keys)


def _typed(value: Any) -> str:
    """A default as it would be typed, cut short if it is long."""
    text = "" if value == MISSING else masked(show(value)) or "''"
    return text if len(text) <= _LONGEST_DEFAULT else f"{text[: _LONGEST_DEFAULT // 2]}..."


def _needed_keys(algorithm: str, family: str) -> list[str]:
    """The keys of which one must be set for the algorithm to run."""
    only_with = family_named(family).only_with
    return [f"dataset.{key}" for key, names in only_with.items() if algorithm in names]


def symbols_in(text: str, family: str) -> dict[str, str]:
    """The meanings of the family's symbols in a text, such as p and FairOpt."""
    if family not in built_in_families():
        return {}
    glossary, words = family_named(family).terms.glossary, re.findall(r"\w+", text)
    return {w: glossary[w] for w in words if w in glossary and (len(w) == 1 or not w.islower())}


def range_of(metric: MetricInfo) -> str:
    """The values that a metric can take, in words."""
    if math.isinf(metric.high):
        return "any number" if math.isinf(metric.low) else f"{metric.low:g} or more"
    if math.isinf(metric.low):
        return f"{metric.high:g} or less"
    return f"{metric.low:g} to {metric.high:g}"
