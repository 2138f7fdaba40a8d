"""The figures of a case that matter most, and the verdict on them."""

import math
from dataclasses import dataclass

from fairsel._family import experiment_class
from fairsel.report._runs import Case
from fairsel.report._sample import Key
from fairsel.report._summary import Summary
from fairsel.report._variance import INSTANCE, Split, each_verdict, verdict

WHO_IS_PICKED = ("pick_rate", "max_rate")


def main_metrics(case: Case) -> list[str]:
    """The family's three main overall metrics."""
    overall = [metric for metric, group in case.sample.keys if not group]
    try:
        named = experiment_class(case.family).headline
    except ModuleNotFoundError:  # stored by a release that has more families
        named = ()
    return [metric for metric in named if metric in overall] or overall[:3]


def headline_keys(case: Case) -> list[Key]:
    """Who is picked, group by group. Without picks by group, the main metrics."""
    picked = [(metric, group) for metric in WHO_IS_PICKED for group in case.groups(metric)]
    return picked or [(metric, "") for metric in main_metrics(case)]


def named(key: Key) -> str:
    metric, group = key
    return f"{metric} of {group}" if group else metric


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
    keys = headline_keys(case)
    found = [case.splits[key] for key in keys]
    moved = [key for key, word in zip(keys, each_verdict(found), strict=True) if word == INSTANCE]
    return Headline(case, verdict(found), max(moved or keys, key=lambda key: _swing(case, key)))


def _swing(case: Case, key: Key) -> float:
    """The spread of a rate, or of a larger number in proportion. For one run, that of its noise.

    The law's is preferred, since the largest of several observed spreads is large partly by luck.
    """
    observed, instance, noise, basis, _ = case.splits[key]
    by_law = basis == "exact" and case.sample.is_rate[case.sample.column[key]]
    variance = instance + noise if by_law else noise if math.isnan(observed) else observed
    swing = math.sqrt(variance) / max(abs(case.summaries[key].mean), 1)
    return -1 if math.isnan(swing) else swing
