"""The figures of a case that matter most, and the verdict on them."""

import math
from dataclasses import dataclass
from typing import Any

from fairsel.core import counted
from fairsel.report._cases import Case
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import seed_of
from fairsel.results import Key
from fairsel.stats import INSTANCE, METHOD, Split, Summary


def named(key: Key) -> str:
    metric, group = key
    return f"{metric} of {group}" if group else metric


def about(case: Case, key: Key) -> dict[str, Any]:
    """The fields of a finding that say which figure it is about."""
    names = {"subject": case.name, "where": case.scenario, "metric": key[0], "group": key[1]}
    return {**names, "runs": case.summary(*key).runs}


def who(case: Case) -> str:
    """A case by its meaning, with its dataset."""
    return f"{case.called} on {case.scenario}" if case.scenario else case.called


def spread_finding(case: Case, key: Key, sentence: str, detail: str = "") -> Finding:
    """How far one seed can be from the mean. Its detail names the seeds at the two ends."""
    s, m = case.summary(*key), case.measure(*key)
    lowest, highest = seed_of(s.min_seed, s.min_data_seed), seed_of(s.max_seed, s.max_data_seed)
    ends = f"The {m.name} with {case.title} is lowest at {lowest} and highest at {highest}."
    left_out = f"That leaves out {counted(s.undefined, 'run')} of {case.title} without a value."
    return Finding(
        "farthest seed",
        lambda _: sentence,
        **about(case, key),
        estimate=max(s.max - s.mean, s.mean - s.min),
        verdict=case.verdicts[key],
        caution=left_out if s.undefined else "",
        detail=f"{detail} {ends}".strip(),
    )


def range_text(case: Case, key: Key) -> str:
    """From the lowest seed to the highest, such as "12% to 64%"."""
    s = case.summary(*key)
    return " to ".join(case.measure(*key).apart(s.min, s.max, (s.max - s.min) / 2))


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

    @property
    def interest(self) -> tuple[bool, float]:
        """Higher for what is more than noise, and then for what is wider."""
        return self.verdict in (INSTANCE, METHOD), self.swing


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
