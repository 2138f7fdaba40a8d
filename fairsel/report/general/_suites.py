"""The datasets that share their algorithms, gathered from the contests on each."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fairsel.core import InputError, counted, grouped, label
from fairsel.report.general._entrants import Contests
from fairsel.report.page._words import joined
from fairsel.results import Scale, dataset_key
from fairsel.stats import GAP, IQM, MEAN, RANK, Benchmark, Contest, Goal


@dataclass(frozen=True, eq=False)
class Suite:
    """One metric in one condition, across datasets."""

    goal: Goal
    condition: str  # empty if there is only one
    contests: dict[str, Contest]  # by dataset: all of them, also those left out
    columns: dict[str, dict[Contest, int]]  # by method, likewise
    methods: list[str]  # those of the benchmark
    datasets: list[str]
    benchmark: Benchmark
    is_scaled: bool  # by the user's scale
    is_rate: bool
    left_out: list[str]  # as sentences

    @property
    def statistics(self) -> list[str]:
        """The first is the one to lead with."""
        return [IQM, MEAN, GAP, RANK] if self.is_scaled or self.is_rate else [RANK]

    def counts(self, method: int) -> tuple[int, int]:
        """How many of the method's runs have a value, and how many have none."""
        own, used = self.columns[self.methods[method]], map(self.contests.get, self.datasets)
        scores = [(c.ranking.scores, own[c]) for c in used if c]
        runs, undefined = np.sum([(x.runs[j], x.undefined[j]) for x, j in scores], axis=0)
        return int(runs), int(undefined)


def suites(names: Contests, goal: Goal, scale: Scale | None) -> Iterator[Suite]:
    """One for each condition in which two datasets or more have the same methods."""
    contests = [c for c in names.comparer.contests(goal) if c.ranking.scores.runs.any()]
    cases = {c: next(filter(None, map(names.case, c.condition.members))) for c in contests}
    if scale is not None and not any(dataset_key(x.dataset) in scale for x in cases.values()):
        datasets = joined(dict.fromkeys(case.dataset for case in cases.values()))
        raise InputError(f"The scale has no row for any of the datasets: {datasets}.")
    by_condition = {"": contests}
    if len({case.dataset for case in cases.values()}) < len(contests):
        by_condition = grouped(contests, lambda c: label(cases[c].shared | c.condition.shared))
    for condition, alike in by_condition.items():
        by_dataset = {cases[contest].dataset: contest for contest in alike}
        if suite := _suite(names, goal, condition, by_dataset, scale):
            yield suite


def _suite(
    names: Contests, goal: Goal, condition: str, contests: dict[str, Contest], scale: Scale | None
) -> Suite | None:
    """A method that ran on half the datasets or fewer is left out. Else the datasets it lacks."""
    columns = {name: dict(own) for name, own in names.by_rival(list(contests.values())).items()}
    methods = [name for name, own in columns.items() if 2 * len(own) > len(contests)]
    shared = [x for x, c in contests.items() if all(c in columns[name] for name in methods)]
    datasets = [x for x in shared if scale is None or dataset_key(x) in scale]
    if len(datasets) < 2 or not methods:
        return None
    reasons = {
        ("method", "for lacking half the datasets or more"): columns.keys() - methods,
        ("dataset", "on which not every method ran"): contests.keys() - shared,
        ("dataset", "that the scale lacks"): set(shared) - set(datasets),
    }
    left_out = [
        f"This leaves out {counted(len(some), noun)} {why}: {joined(sorted(some), 4)}."
        for (noun, why), some in reasons.items()
        if some
    ]

    def values(method: str, dataset: str) -> np.ndarray:
        scores, j = contests[dataset].ranking.scores, columns[method][contests[dataset]]
        lost = scores.lost[:, j]
        x = np.where(lost > 0, np.nan, scores.values[:, j])[np.isfinite(lost)]
        if scale is None:
            return x
        low, high = scale[dataset_key(dataset)]
        if goal.better and goal.sign * (high - low) < 0:  # 1 is always the better end
            low, high = high, low
        return (x - low) / (high - low)

    runs = [[values(method, dataset) for dataset in datasets] for method in methods]
    is_scaled = scale is not None
    benchmark = Benchmark(runs, 1 if is_scaled else goal.sign)
    every = (contests[dataset].ranking.scores for dataset in datasets)
    # Noise inflates a gap between groups, which the aggregates' intervals do not allow for.
    is_rate = all(x.least.max() == 0 and x.most.min() == 1 and not x.bias.any() for x in every)
    about = (goal, condition, contests, columns, methods, datasets)
    return Suite(*about, benchmark, is_scaled, is_rate, left_out)
