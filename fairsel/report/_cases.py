"""A case is one algorithm with one setting on one dataset, over all its seeds.

A scenario holds the cases that met the same data, which can therefore be compared.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from fairsel.core import (
    MetricInfo,
    Record,
    declared,
    grouped,
    named_by,
)
from fairsel.report._choosing import from_each
from fairsel.report.page._finding import Finding
from fairsel.report.page._measure import Measure
from fairsel.results import EXTERNAL, Key, Setting
from fairsel.stats import (
    Comparison,
    Sample,
    Split,
    Summary,
    comparisons,
    judge,
    splits,
    strongest,
    summaries,
)

MOST_PLAIN_METRICS = 6  # that a page leads with, where no family names a headline
MOST_PLAIN_GROUPS = 24  # figures by group that it compares


_NOTHING = Summary._make(None if x.endswith("seed") else math.nan for x in Summary._fields)
_NOTHING = _NOTHING._replace(runs=0, undefined=0)


class Case:
    """One dataset, algorithm and setting, over its seeds. Statistics are computed when asked."""

    def __init__(
        self, setting: Setting, records: list[Record], name: str, dataset: str, scenario: str
    ) -> None:
        self.setting = setting
        self.runs = len(setting.seeds)  # that finished
        self.records = records  # with the details of each; none if the results came as a table
        self.family, self.algorithm = setting.family, setting.algorithm
        self.dataset = dataset  # a built-in one's name, or that of the user's file
        self.declared = declared(setting.family)  # for its words and sections
        self.is_plain = is_plain(setting)
        self.shared = setting.conditions  # the changed keys that are not the algorithm's own
        self.name = name  # "fair (thresholds=0.3)"
        self.scenario = (
            scenario  # "bank (subsample=0.8)", or empty if there is nothing to tell apart
        )
        self.title = f"{name} on {scenario}" if scenario else name

    @property
    def first(self) -> Record:
        """For a family's own sections, which are written only if there are records."""
        return self.records[0]

    @property
    def details(self) -> dict[str, Any]:
        """What its first run recorded beside the metrics. A table alone has none of that."""
        return self.first.details if self.records else {}

    @property
    def params(self) -> Mapping[str, Any]:
        """Its `dataset.*` and `algorithm.*` keys. A table alone has only those that were set."""
        return self.first.params if self.records else self.setting.params

    @property
    def provenance(self) -> Mapping[str, str]:
        return self.first.provenance if self.records else {}

    @property
    def called(self) -> str:
        """Its name by meaning before key, such as "the classic rule (sa, threshold=0.3)"."""
        words = self.declared.terms.algorithm_words.get(self.algorithm)
        if not words or not str(self.params.get("algorithm._target_", "fairsel.")).startswith(
            "fairsel."
        ):
            return self.name
        setting = self.name.removeprefix(self.algorithm).removeprefix(" (")
        return f"{words} ({self.algorithm}, {setting}" if setting else f"{words} ({self.algorithm})"

    def measure(self, metric: str, group: str = "") -> Measure:
        """How a sentence names one figure, and shows its values."""
        info = self.declared.metrics.get(metric) or MetricInfo("")
        name = info.words or metric
        if group:
            path = self.declared.terms.describe_group
            group = named_by(path)(self, group) if path else group
            name = info.group_words.replace("{group}", group) or f"{name} of {group}"
        return Measure(name, info.percent)

    @cached_property
    def sample(self) -> Sample:
        return Sample.of(self.setting)

    @cached_property
    def splits(self) -> dict[Key, Split]:
        return self.sample.by_key(splits(self.sample))

    @cached_property
    def main_metrics(self) -> list[str]:
        """The family's headline metrics, or the first three overall ones if it has none."""
        overall = [metric for metric, group in self.setting.keys if not group]
        return [metric for metric, group in self.setting.headline if not group] or overall[:3]

    @cached_property
    def headline_keys(self) -> list[Key]:
        """The figures that the case's one verdict covers."""
        if self.is_plain:
            overall = [key for key in self.sample.keys if not key[1]]
            return (overall or self.sample.keys)[:MOST_PLAIN_METRICS]
        overall = [(metric, "") for metric in self.main_metrics]
        return self.setting.headline_keys or overall or self.sample.keys[:3]

    @cached_property
    def compared_keys(self) -> list[Key]:
        """The figures in which it is compared with its rivals."""
        keys = [(metric, "") for metric in self.main_metrics] + self.headline_keys
        if self.is_plain:
            keys += [key for key in self.sample.keys if key[1]][:MOST_PLAIN_GROUPS]
        return list(dict.fromkeys(keys))

    @cached_property
    def verdicts(self) -> dict[Key, str]:
        """The verdict on each figure, which all text, tables and plots share."""
        return judge(self.splits, self.headline_keys)

    def verdict(self, keys: Iterable[Key]) -> str:
        return strongest(self.verdicts[key] for key in keys if key in self.verdicts)

    @cached_property
    def summaries(self) -> dict[Key, Summary]:
        return self.sample.by_key(summaries(self.sample))

    def summary(self, metric: str, group: str = "") -> Summary:
        """The summary of one figure. It is all NaN if the runs lack that figure."""
        return self.summaries.get((metric, group), _NOTHING)

    def values(self, metric: str, group: str = "") -> np.ndarray:
        """The value of one figure in each run."""
        return self.sample.values(metric, group)

    def unranked(self, metric: str) -> str:
        """Why it is never called the best by this metric, in words that follow its name, or ""."""
        return self.declared.unranked(metric, self.values)

    def finding(
        self, metric: str, wording: Callable[[Finding], str], group: str = "", **more: Any
    ) -> Finding:
        """A finding on one figure's mean over the seeds. `more` sets further fields."""
        s = self.summary(metric, group)
        more |= {"subject": self.name, "where": self.scenario, "metric": metric, "group": group}
        more |= {"runs": s.runs, "estimate": s.mean, "low": s.low, "high": s.high}
        return Finding("mean", wording, **more)

    def groups(self, metric: str) -> list[str]:
        return [group for name, group in self.sample.keys if name == metric and group]

    def against(self, other: "Case") -> dict[Key, Comparison]:
        """Compare this case with another, seed by seed."""
        return comparisons(self.sample, other.sample)


@dataclass(frozen=True)
class Scenario:
    """One dataset with one setting of all but the `algorithm.*` keys: its cases are rivals."""

    title: str
    family: str
    dataset: str
    cases: list[Case]

    @property
    def details(self) -> dict[str, Any]:
        """What the first run recorded, such as the sizes of the groups."""
        return self.cases[0].details

    def rivals(self, most: int) -> list[Case]:
        """At most `most` cases: each algorithm, with as many of its settings as fit."""
        by_algorithm = grouped(self.cases, lambda case: case.algorithm)
        return from_each(by_algorithm, most, lambda case: case.setting.changed == case.shared)


def seed_pairs(cases: Iterable[Case]) -> set[tuple[int, int]]:
    """Each seed that these cases ran, with its data seed."""
    settings = (case.setting for case in cases)
    pairs = (zip(s.seeds.tolist(), s.data_seeds.tolist(), strict=True) for s in settings)
    return set().union(*pairs)


def estimates(summaries: Iterable[Summary]) -> np.ndarray:
    """Four arrays to plot: the means, the two ends of their intervals, and the exact values."""
    return np.array([(s.mean, s.low, s.high, s.exact) for s in summaries]).T


def some_scenarios(scenarios: list[Scenario], most: int) -> list[Scenario]:
    """At most `most`: each dataset, with as many of its settings as there is room for."""
    by_dataset = grouped(scenarios, lambda scenario: scenario.dataset)
    return from_each(by_dataset, most, lambda scenario: not scenario.cases[0].shared)


def is_plain(setting: Setting) -> bool:
    """Whether its metrics are bare numbers of the user's own, with no trials to speak of."""
    has_headline = setting.headline or declared(setting.family).headline
    return not has_headline and (setting.trials[0] == 1 or setting.family == EXTERNAL)
