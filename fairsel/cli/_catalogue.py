"""The datasets, algorithms, studies, keys and metrics, gathered for the help and the reference."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from fairsel.core import (
    Description,
    InputError,
    MetricInfo,
    built_in,
    built_in_families,
    declared,
    describe_config,
    descriptions,
    grouped,
    masked,
    show,
)
from fairsel.sweep import MISSING, Composer, Config, built_in_config, flat, public

_FIRST_FAMILIES = ("secretary", "prophet", "classify", "audit")  # the order in which they are shown
_SELECTION = {"secretary", "prophet"}  # the only families that share algorithms
_LONGEST_DEFAULT = 60


class KeyHelp(NamedTuple):
    name: str  # in full, as in `dataset.seats`
    default: str  # as it would be typed; empty if the key is required
    meaning: str

    @property
    def short_name(self) -> str:
        return self.name.partition(".")[2]


@dataclass(frozen=True)
class Entry:
    """One dataset or algorithm."""

    group: str
    name: str
    summary: str
    text: str
    meanings: dict[str, str]
    config: Config

    @property
    def keys(self) -> list[KeyHelp]:
        return _keys(public(self.config), self.meanings, f"{self.group}.")

    @property
    def family(self) -> str:
        """That which a dataset names, or which holds an algorithm's class. Empty if unknown."""
        target = str(self.config.get("_target_"))
        if self.group == "algorithm" and target.startswith("fairsel."):
            return target.split(".")[1]
        return str(self.config.get("_family_", ""))


class Catalogue:
    """The built-in configs, and those in a user's `config_dir`. It runs none of the user's code."""

    def __init__(self, config_dir: str | None = None) -> None:
        self.composer = Composer(config_dir)
        self.datasets = self._entries("dataset", config_dir)
        self.algorithms = self._entries("algorithm", config_dir)
        self.studies: dict[str, str] = built_in("conf/keys")["studies"]  # each one's summary
        families = grouped(self.datasets.values(), lambda dataset: dataset.family)
        self.datasets_by_family = {name: families[name] for name in (*_FIRST_FAMILIES, *families)}

    @cached_property
    def keys(self) -> list[KeyHelp]:
        """Those of conf/config.yaml."""
        config, choices = self.composer.compose()
        values = {group: choices.get(group) for group in ("dataset", "algorithm")}
        values |= flat({key: config[key] for key in built_in_config()})
        return _keys(values, built_in("conf/config")["_help_"]["keys"])

    @cached_property
    def algorithms_by_family(self) -> dict[str, list[Entry]]:
        """One that serves two families is under both. Those of no known family are under ""."""
        found = {family: self._algorithms_of(family) for family in self.datasets_by_family}
        placed = {algorithm.name for algorithms in found.values() for algorithm in algorithms}
        found[""] = [entry for name, entry in self.algorithms.items() if name not in placed]
        return {family: algorithms for family, algorithms in found.items() if algorithms}

    @cached_property
    def metrics_by_family(self) -> dict[str, dict[str, MetricInfo]]:
        found = {name: dict(declared(name).metrics) for name in self.datasets_by_family}
        return {name: metrics for name, metrics in found.items() if metrics}

    def partners(self, entry: Entry) -> dict[str, list[str]]:
        """The algorithms that fit a dataset, or the reverse, by when the two run together."""
        if entry.group == "dataset":
            pairs = [(x.name, self._when(entry, x)) for x in self._algorithms_of(entry.family)]
        else:
            # Asking only these spares importing the other families' libraries.
            families = _SELECTION if entry.family in _SELECTION else {entry.family}
            pairs = [
                (dataset.name, self._when(dataset, entry))
                for family, datasets in self.datasets_by_family.items()
                if family in families and entry in self._algorithms_of(family)
                for dataset in datasets
            ]
        by_when = grouped(pairs, lambda pair: pair[1])
        return {when: [name for name, _ in alike] for when, alike in by_when.items() if when}

    def _when(self, dataset: Entry, algorithm: Entry) -> str:
        """Empty if the algorithm needs a key that the dataset lacks."""
        only_with = declared(dataset.family).only_with
        needed = [key for key, names in only_with.items() if algorithm.name in names]
        offered = " or ".join(f"dataset.{key}" for key in needed if key in dataset.config)
        if needed and not offered:
            return ""
        if algorithm.name not in self._standard(dataset.family):
            return "only if named"
        return f"with {offered}" if needed else "by default"

    def _standard(self, family: str) -> list[str]:
        """The algorithms that `algorithm=all` may run."""
        return self.algorithms["all"].config.get(family) or list(declared(family).algorithms)

    def _algorithms_of(self, family: str) -> list[Entry]:
        if family not in built_in_families():
            return []
        others = [name for name, entry in self.algorithms.items() if entry.family == family]
        names = dict.fromkeys(self._standard(family) + others)
        return [self.algorithms[name] for name in names if name in self.algorithms]

    def _entries(self, group: str, config_dir: str | None) -> dict[str, Entry]:
        """A user's config takes the place of a built-in one of the same name."""
        found = dict(descriptions(group))
        for path in sorted(Path(config_dir, group).glob("*.yaml")) if config_dir else []:
            try:
                config, _ = self.composer.compose(f"{group}={path.stem}", with_help=True)
                found[path.stem] = describe_config(group, config.get(group) or {})
            except (InputError, AttributeError) as error:  # one must not hide the others
                found[path.stem] = Description("Cannot be read", str(error), {}, {})
        return {name: Entry(group, name, *description) for name, description in found.items()}


def _keys(values: Config, meanings: dict[str, str], prefix: str = "") -> list[KeyHelp]:
    return [
        KeyHelp(f"{prefix}{name}", _typed(x), meanings.get(name, "")) for name, x in values.items()
    ]


def _typed(value: Any) -> str:
    """A default as it would be typed, cut short if it is long."""
    text = "" if value == MISSING else masked(show(value)) or "''"
    return text if len(text) <= _LONGEST_DEFAULT else f"{text[: _LONGEST_DEFAULT // 2]}..."


def symbols_in(text: str, family: str) -> dict[str, str]:
    """The meanings of the family's symbols in a text, such as p and FairOpt."""
    glossary, words = declared(family).terms.glossary, re.findall(r"\w+", text)
    return {w: glossary[w] for w in words if w in glossary and (len(w) == 1 or not w.islower())}


def range_of(metric: MetricInfo) -> str:
    """The values that a metric can take, in words."""
    if math.isinf(metric.high):
        return "any number" if math.isinf(metric.low) else f"{metric.low:g} or more"
    if math.isinf(metric.low):
        return f"{metric.high:g} or less"
    return f"{metric.low:g} to {metric.high:g}"
