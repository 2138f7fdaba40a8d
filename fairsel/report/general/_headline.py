"""The figures of a case that matter most, and the verdict on them."""

import math
from dataclasses import dataclass
from typing import Any

from fairsel.report._runs import Case
from fairsel.report.page._cells import extreme_cells, shown
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import number
from fairsel.results import Key
from fairsel.stats import INSTANCE, METHOD, Split, Summary


def named(key: Key) -> str:
    metric, group = key
    return f"{metric} of {group}" if group else metric


def about(case: Case, key: Key) -> dict[str, Any]:
    """The fields of a finding that say which figure it is about."""
    names = {"subject": case.name, "where": case.scenario, "metric": key[0], "group": key[1]}
    return {**names, "runs": case.summary(*key).runs}


def spread_finding(case: Case, key: Key, end: str, digits: int = 4) -> Finding:
    """How far one seed can mislead. `end` completes the sentence."""
    s = case.summary(*key)
    return Finding(
        "farthest seed",
        lambda f: (
            f"One seed can be {number(f.estimate, digits)} from the mean: with {case.title}, the "
            f"{named(key)} runs from {' to '.join(map(shown, extreme_cells(s, digits)))}{end}"
        ),
        **about(case, key),
        estimate=max(s.max - s.mean, s.mean - s.min),
        verdict=case.verdicts[key],
    )


@dataclass(frozen=True)
class Headline:
    """A case's verdict, and the figure that the seed moves most."""

    case: Case
    verdict: str
    key: Key

    @property
    def summary(self) -> Summary:
        return self.case.summaries[self.key]

    @property
    def split(self) -> Split:
        return self.case.splits[self.key]

    @property
    def swing(self) -> float:
        return _swing(self.case, self.key)


def headline(case: Case) -> Headline:
    keys = case.headline_keys
    verdict = case.verdict(keys)
    moved = [key for key in keys if case.verdicts[key] == verdict and verdict in (INSTANCE, METHOD)]
    return Headline(case, verdict, max(moved or keys, key=lambda key: _swing(case, key)))


def _swing(case: Case, key: Key) -> float:
    """How far the seed moves a figure: its standard deviation, over its mean if that exceeds 1.

    For one run it is that of the noise. The exact law's is preferred, since the largest of several
    observed spreads is large partly by luck.
    """
    split = case.splits[key]
    if split.basis == "exact" and case.sample.is_rate[case.sample.column[key]]:
        variance = split.explained
    else:
        variance = split.noise if math.isnan(split.observed) else split.observed
    swing = math.sqrt(variance) / max(abs(case.summaries[key].mean), 1)
    return -1 if math.isnan(swing) else swing
