"""What an audit found, in sentences for a reader with no statistics."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from fairsel.classify.measuring._cautions import compared_rates, why_no_ratio
from fairsel.classify.measuring._impact import Impact, impacts
from fairsel.core._records import Record
from fairsel.report.page._words import joined

FOUR_FIFTHS, ALPHA = 0.8, 0.05
BELOW, ABOVE, UNCERTAIN = "below", "above", "too uncertain to tell"
_ROUNDING = 1e-12


def is_audit(record: Record) -> bool:
    """Whether the run holds an audit's head counts, which those stored by 1.0 do not."""
    return record.engine == "audit" and "audit" in record.details


def is_under(ratio: float) -> bool:
    return ratio < FOUR_FIFTHS - _ROUNDING


def is_beyond_chance(impact: Impact) -> bool:
    return impact.p_value < ALPHA


def verdict(impact: Impact) -> str:
    """Where the whole interval lies against four-fifths."""
    if is_under(impact.high):
        return BELOW
    return UNCERTAIN if is_under(impact.low) else ABOVE


def is_sure(impact: Impact) -> bool:
    return is_beyond_chance(impact) or verdict(impact) == BELOW


def rank(impact: Impact) -> tuple[bool, float, float]:
    """By the top of the interval, which is low only for a difference both large and certain."""
    return not is_sure(impact), impact.high, impact.ratio


def ratio_text(ratio: float) -> str:
    """Two decimals, but never rounded up to four-fifths.

    >>> ratio_text(0.5366), ratio_text(0.799)
    ('0.54', '0.79')
    """
    return f"{min(ratio, 0.79) if is_under(ratio) else ratio:.2f}"


def range_text(impact: Impact) -> str:
    return f"{ratio_text(impact.low)} to {ratio_text(impact.high)}"


class Audited:
    """One attribute of one table, as a run recorded it."""

    def __init__(self, record: Record, title: str = "") -> None:
        self.record = record
        self.facts: dict[str, Any] = record.details["audit"]
        self.title = title or joined(self.facts["attributes"])
        self.groups: list[str] = record.details["groups"]
        self.people = dict(zip(self.groups, self.facts["people"], strict=True))
        self.selected = dict(zip(self.groups, self.facts["selected"], strict=True))
        self._values = {(m.metric, m.group): m.value for m in record.metrics}

    def value(self, metric: str, group: str) -> float:
        return self._values.get((metric, group), math.nan)

    @cached_property
    def impacts(self) -> list[Impact]:
        """Those of all the compared groups, ranked."""
        return sorted(impacts(compared_rates(self.record.metrics, "selection_rate")), key=rank)

    @property
    def sure(self) -> list[Impact]:
        """The differences that are beyond chance."""
        return list(filter(is_sure, self.impacts))

    def main_finding(self) -> str:
        if reason := why_no_ratio(self.record.metrics):
            return f"By {self.title}: {reason}"
        others = (impact for impact in self.impacts if impact.rate != impact.highest)
        return self.finding(next(others))

    def finding(self, impact: Impact) -> str:
        group, highest = impact.rate.group, impact.highest.group
        counts = f"{self._count(group)} against {self._count(highest)}"
        if self.facts["weighted"]:
            counts += ", before weighting"
        chance = "The difference between these two could be chance."
        if is_beyond_chance(impact):
            chance = "The difference is too large to be put down to chance."
        rule = {
            BELOW: "The ratio is surely below the four-fifths line (0.80)",
            ABOVE: "The ratio is surely above the four-fifths line (0.80)",
            UNCERTAIN: (
                f"The ratio is {'under' if is_under(impact.ratio) else 'not under'} the "
                "four-fifths line (0.80), but too uncertain to be sure of that"
            ),
        }[verdict(impact)]
        got = "was selected" if self.record.details["favourable"] else "got the favourable decision"
        return (
            f"By {self.title}: {group} {got} at {ratio_text(impact.ratio)} times the rate "
            f"of {highest} ({counts}). {chance} {rule}: it could be from {range_text(impact)}."
        )

    def _count(self, group: str) -> str:
        return f"{self.selected[group]:,} of {self.people[group]:,}"


def ranked_findings(audits: Iterable[Audited], most: int) -> list[str]:
    """The `most` strongest differences beyond chance, then the widest of each audit with none."""
    audits = list(audits)
    sure = [(impact, audit) for audit in audits for impact in audit.sure]
    sure.sort(key=lambda pair: rank(pair[0]))
    findings = [audit.finding(impact) for impact, audit in sure[:most]]
    if len(sure) > most:
        findings.append(f"The tables have {len(sure) - most:,} more that are beyond chance.")
    rest = [audit for audit in audits if not audit.sure]
    rest.sort(key=lambda audit: audit.impacts[0].ratio if audit.impacts else math.inf)
    return findings + [audit.main_finding() for audit in rest[:most]]
