"""The results table, arranged for the page.

A case is one algorithm with one setting on one dataset, over all its seeds. A scenario holds the
cases that met the same data, which can therefore be compared.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any, TypeVar

import numpy as np

from fairsel.core import (
    Family,
    MetricInfo,
    Question,
    Record,
    Results,
    declared,
    grouped,
    label,
    named_by,
    run_name,
    short_labels,
    show,
)
from fairsel.report._names import (
    NO_DATASET,
    algorithm_settings,
    dataset_names,
    dataset_settings,
    own_file,
)
from fairsel.report._swept import without_shared
from fairsel.report.page._finding import Finding, in_order
from fairsel.report.page._measure import Measure
from fairsel.results import EXTERNAL, Key, ResultsTable, Setting, by_setting, table_of
from fairsel.stats import (
    Comparer,
    Comparison,
    Sample,
    Split,
    Summary,
    at_step,
    comparisons,
    judge,
    splits,
    strongest,
    summaries,
)

T = TypeVar("T")

MOST_PLAIN_METRICS = 6  # that a page leads with, where no family names a headline
MOST_PLAIN_GROUPS = 24  # figures by group that it compares
_LONGEST_SETTING = 48  # characters that a title shows whole

_NOTHING = Summary._make(None if x.endswith("seed") else math.nan for x in Summary._fields)
_NOTHING = _NOTHING._replace(runs=0, undefined=0)


def evenly(items: list[T], most: int) -> list[T]:
    """At most `most` of the items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return items
    places = np.linspace(0, len(items) - 1, most) if most > 1 else [len(items) // 2]
    return [items[round(place)] for place in places]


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
        self.is_plain = _is_plain(setting)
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
        return _from_each(by_algorithm, most, lambda case: case.setting.changed == case.shared)


class Runs:
    """All the cases and scenarios of a sweep. Each section of the page is made from this."""

    def __init__(self, source: Results | ResultsTable, question: Question | None = None) -> None:
        """A sweep or a store gives `Results`, which have each run's details beside the table."""
        if isinstance(source, Results):
            self.results, self.origin = source, "the store"
            self.table = table_of(source)
        else:
            self.results, self.origin, self.table = Results([]), "a table of results", source
        self.question = question or self.results.question
        self.table = self.table.with_directions(self.question.higher, self.question.lower)
        # The table has each curve's last value, and these the one that `compare.step` asks for.
        self._settings = at_step(self.table.settings, self.question)
        finished = [setting for setting in self._settings if len(setting.seeds)]
        names = _titles([s.algorithm for s in finished], algorithm_settings(finished))
        datasets = dataset_names(finished)
        settings = dataset_settings(finished)
        self.common = _common_options(datasets, settings)  # by dataset; its titles omit them
        scenarios = _titles(
            ["" if name == NO_DATASET else name for name in datasets],
            [
                {key: x for key, x in setting.items() if key not in self.common[dataset]}
                for dataset, setting in zip(datasets, settings, strict=True)
            ],
        )
        if len(set(scenarios)) == 1 and all(map(_is_plain, finished)):
            scenarios = [""] * len(scenarios)
        by_name = by_setting(self.results.records)
        records = [by_name.get((s.dataset, s.algorithm, s.label), []) for s in finished]
        self._cases = list(map(Case, finished, records, names, datasets, scenarios))

    @property
    def has_seeds(self) -> bool:
        """False if the runs only measure given decisions, so that seeds need no mention."""
        return not self._cases or not all(case.setting.same_decisions for case in self._cases)

    @property
    def failures(self) -> list[str]:
        """A line for each run that failed."""
        return [
            f"{run_name(s.dataset, s.algorithm, s.label, run.seed, run.data_seed)}: {run.message}"
            for s in self.table.settings
            for run in s.failed
        ]

    def families(self) -> list[Family]:
        """Those whose own sections and answers can be made from what is known of the runs."""
        cases = (case for case in self._cases if case.records or not case.declared.needs_details)
        return list({case.family: case.declared for case in cases}.values())

    @cached_property
    def answers(self) -> list[Finding]:
        """The findings that the terminal, Python and MLflow show too. None needs Matplotlib."""
        paths = ["fairsel.report.general._in_brief.answers"]
        paths += [path for family in self.families() for path in family.answers]
        paths += ["fairsel.report.general._in_brief.last_answers"]
        return in_order(found for path in dict.fromkeys(paths) for found in named_by(path)(self))

    def is_led_by(self, findings: Iterable[Finding]) -> bool:
        """Whether the answer is one of these."""
        answer = {found.facts for found in self.answers if found.role == "answer"}
        return any(found.facts in answer for found in findings)

    def without_folders(self, text: str) -> str:
        """A page with no seeds is for a client, so it gives a file's name for its full path."""
        if not self.has_seeds:
            names = {own_file(case.setting): case.dataset for case in self._cases}
            for path, name in names.items():
                if PurePath(path).is_absolute() and path not in name:
                    text = text.replace(path, PurePath(path).name)
        return text

    @cached_property
    def comparer(self) -> Comparer:
        return Comparer(self._settings, self.question)

    def cases(self, family: str | None = None, having: str | None = None) -> list[Case]:
        """Those of one family, and those that have the metric `having`."""
        cases = [case for case in self._cases if family in (None, case.family)]
        if having is None:
            return cases
        return [case for case in cases if having in case.setting.metrics]

    def scenarios(self, family: str | None = None, having: str | None = None) -> list[Scenario]:
        cases = self.cases(family, having)
        by_scenario = grouped(cases, lambda case: (case.dataset, label(case.shared)))
        return [Scenario(c[0].scenario, c[0].family, c[0].dataset, c) for c in by_scenario.values()]


def seed_pairs(cases: Iterable[Case]) -> set[tuple[int, int]]:
    """Each seed that these cases ran, with its data seed."""
    settings = (case.setting for case in cases)
    pairs = (zip(s.seeds.tolist(), s.data_seeds.tolist(), strict=True) for s in settings)
    return set().union(*pairs)


def estimates(summaries: Iterable[Summary]) -> np.ndarray:
    """Four arrays to plot: the means, the two ends of their intervals, and the exact values."""
    return np.array([(s.mean, s.low, s.high, s.exact) for s in summaries]).T


def largest_groups(sizes: Mapping[str, float], most: int) -> list[str]:
    """The `most` largest groups, in their given order."""
    largest = set(sorted(sizes, key=lambda group: -sizes[group])[:most])
    return [group for group in sizes if group in largest]


def some_scenarios(scenarios: list[Scenario], most: int) -> list[Scenario]:
    """At most `most`: each dataset, with as many of its settings as there is room for."""
    by_dataset = grouped(scenarios, lambda scenario: scenario.dataset)
    return _from_each(by_dataset, most, lambda scenario: not scenario.cases[0].shared)


def _from_each(groups: dict[str, list[T]], most: int, is_default: Callable[[T], bool]) -> list[T]:
    """Share `most` places among the groups. A group with one place gives it to its default."""
    chosen: dict[str, list[T]] = {}
    for done, (name, items) in enumerate(sorted(groups.items(), key=lambda pair: len(pair[1]))):
        room = max((most - sum(map(len, chosen.values()))) // (len(groups) - done), 1)
        defaults = list(filter(is_default, items)) if room == 1 else []
        chosen[name] = evenly(defaults or items, room)
    return [item for name in groups for item in chosen[name]][:most]


def _is_plain(setting: Setting) -> bool:
    """Whether its metrics are bare numbers of the user's own, with no trials to speak of."""
    has_headline = setting.headline or declared(setting.family).headline
    return not has_headline and (setting.trials[0] == 1 or setting.family == EXTERNAL)


def _common_options(names: list[str], settings: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The keys that all settings of a dataset share, if they would make its titles long."""
    common = {}
    for name, places in grouped(range(len(names)), names.__getitem__).items():
        alike = [settings[i] for i in places]
        is_long = any(len(label(setting)) > _LONGEST_SETTING for setting in alike)
        own = without_shared(alike)[0]
        common[name] = {key: x for key, x in alike[0].items() if is_long and key not in own}
    return common


def _titles(names: list[str], settings: list[dict[str, Any]]) -> list[str]:
    """Each name with its setting. A long setting is cut to its numbers and the keys that vary."""
    totals = Counter(names)
    uses = Counter(
        (name, key, show(value))
        for name, setting in zip(names, settings, strict=True)
        for key, value in setting.items()
    )

    def kept(name: str, setting: dict[str, Any]) -> dict[str, Any]:
        brief = len(label(setting)) <= _LONGEST_SETTING
        return {
            key.partition(".")[2] or key: value
            for key, value in setting.items()
            if brief
            or isinstance(value, int | float)
            or uses[name, key, show(value)] < totals[name]
        }

    labels = short_labels(list(map(kept, names, settings)))
    pairs = zip(names, labels, strict=True)
    return [f"{name} ({text})" if name and text else name or text for name, text in pairs]
