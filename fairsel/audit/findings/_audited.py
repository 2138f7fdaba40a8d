"""An audit as its run recorded it, for the findings and the sections to read."""

import math
from collections import Counter
from functools import cached_property
from typing import Any

import numpy as np

from fairsel.audit._tally import Tally
from fairsel.classify import SMALL, UNKNOWN, Comparison, Rates, compared_rates, why_no_ratio
from fairsel.report import Case, Runs, joined

MOST_AUDITS = 12


def audits(runs: Runs) -> list["Audited"]:
    """Each under a title that tells it from the others. Runs of 1.0 hold no head counts."""
    found = [Audited(case) for case in runs.cases("audit") if "audit" in case.details]
    uses = Counter(audit.title for audit in found)
    for audit in found:
        if uses[audit.title] > 1:
            audit.title += f" in {audit.case.scenario}"
    return found


class Audited:
    """One attribute of one table."""

    def __init__(self, case: Case) -> None:
        self.case, self.details = case, case.details
        self.facts: dict[str, Any] = self.details["audit"]
        self.title = joined(self.facts["attributes"])
        self.groups: list[str] = self.details["groups"]
        self.set_aside: dict[str, str] = self.facts["set_aside"]
        self.within: str = self.facts.get("within", "")
        self.strata: list[str] = self.facts.get("strata", [])
        self.ungrouped: int = self.details.get("ungrouped", 0)
        self.rates = compared_rates(case.first.metrics, "selection_rate")
        self._values = {(m.metric, m.group): m.value for m in case.first.metrics}

    def value(self, metric: str, group: str) -> float:
        return self._values.get((metric, group), math.nan)

    @cached_property
    def heads(self) -> Tally:
        """The head counts, whatever the strata and the weights."""
        people, selected = (np.array([self.facts[name]]) for name in ("people", "selected"))
        compared = np.array([group not in self.set_aside for group in self.groups])
        options = self.facts.get("named_reference"), self.facts.get("tables", 1)
        return Tally(self.groups, compared, people, selected, selected, people, *options)

    @cached_property
    def overall(self) -> Comparison:
        """Runs of 1.1 name no reference, and have their ratios against the highest rate."""
        rates = Rates.of(self.rates, self.heads.tables)
        highest = rates.best_off(np.ones(len(self.rates), bool))
        return rates.compare(self.facts.get("reference", highest))

    @cached_property
    def pooled(self) -> Tally | None:
        return Tally.restored(self.facts["pooled"], self.heads) if self.within else None

    @cached_property
    def stages(self) -> dict[str, Tally]:
        stored = self.facts.get("stages", {})
        return {name: Tally.restored(tally, self.heads) for name, tally in stored}

    @property
    def verb(self) -> str:
        """What happened to those who count as selected."""
        if self.stages:
            return "passed every stage"
        if "median" in self.facts:
            return f"scored {'above' if self.details['favourable'] else 'at or below'} the median"
        return "was selected" if self.details["favourable"] else "got the favourable decision"

    @property
    def why_no_ratio(self) -> str:
        return why_no_ratio(self.rates, self.overall.reference, self.verb)

    @property
    def small(self) -> list[str]:
        return [group for group in self.groups if self.set_aside.get(group) == SMALL]

    @property
    def unknown(self) -> list[str]:
        return [group for group in self.groups if self.set_aside.get(group) == UNKNOWN]

    def people(self, group: str) -> int:
        return self.heads.counts(group)[1]
