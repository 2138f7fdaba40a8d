"""What the first screen says of those who are in no ratio."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fairsel.audit.findings._audited import Audited
from fairsel.audit.findings._ratio import ratio_finding
from fairsel.audit.findings._words import counts_text, every, ratio_text
from fairsel.classify import ALPHA, Impact, Rates
from fairsel.core import counted
from fairsel.report import Finding, joined

ASIDES = SMALL_GROUP, _BOUNDS, _LEFT_OUT = "small group", "bounded ratio", "left out"  # kinds
_MOST_UNKNOWN = 4  # groups that a sentence counts one by one; a table has all


def too_small(audit: Audited) -> Iterator[Finding]:
    """Every small group. One that is far below the reference all the same is not let pass."""
    if not audit.small:
        return
    heads, reference = audit.heads, audit.overall.reference
    listed = every(f"{group} ({counts_text(heads, group)})" for group in audit.small)
    text = f"By {audit.title}: too small to judge, and not compared: {listed}."
    if glaring := far_below(audit):
        text += (
            f" Even so, the rate of {every(x.group for x in glaring)} is too far below that of "
            f"{reference} ({counts_text(heads, reference)}) to be put down to chance. "
            "dataset.min_group=0 compares every group."
        )
        yield ratio_finding("difference", glaring[0], audit.title, "impact_ratio", text)
    else:
        yield _left_out(text, audit.title, sum(map(audit.people, audit.small)))


def far_below(audit: Audited) -> list[Impact]:
    """The small groups that are below the reference at 1%, allowing for every pair of groups."""
    if not (audit.small and (reference := audit.overall.reference)):
        return []
    heads = audit.heads
    people = heads.people[0]
    rates = Rates(heads.names, heads.selected[0] / people, people, heads.tables)
    small = np.array([heads.names.index(group) for group in audit.small])
    impacts = rates.pairs(small, np.full(len(small), heads.names.index(reference)))
    return [x for x in impacts if x.ratio < 1 and x.p_value < ALPHA / 5]


def of_unknown_group(audit: Audited) -> Iterator[Finding]:
    sizes = [(group, audit.people(group)) for group in audit.unknown]
    if not (people := sum(size for _, size in sizes) + audit.ungrouped):
        return
    sizes += [("left blank", audit.ungrouped)] if audit.ungrouped and sizes else []
    which = ""
    if 0 < len(sizes) <= _MOST_UNKNOWN:
        which = f" ({joined(f'{group}: {size:,}' for group, size in sizes)})"
    who = f"{people:,} people have no known group, and are"
    if people == 1:
        who = "1 person has no known group, and is"
    text = f"By {audit.title}: {who} not compared{which}."
    lowest = min(audit.overall.sure, key=lambda x: x.high, default=audit.overall.lowest())
    if not (lowest and audit.value("lowest_rate", lowest.against) > 0):
        yield _left_out(text, audit.title, people)
        return
    group, against = lowest.group, lowest.against
    low = audit.value("lowest_rate", group) / audit.value("highest_rate", against)
    high = audit.value("highest_rate", group) / audit.value("lowest_rate", against)
    text += (
        f" Whoever they are, counting them would leave the {'overall ' * bool(audit.within)}"
        f"ratio of {group} to {against} between {ratio_text(low)} and {ratio_text(high)}."
    )
    finding = ratio_finding(_BOUNDS, lowest, audit.title, "impact_ratio", text)
    yield replace(finding, low=low, high=high, verdict="")


def incomplete(audit: Audited) -> Iterator[Finding]:
    """Rows that lack a value, if they could stand for enough people to move a ratio."""
    lacking = {
        why: n for why, n in audit.facts.get("excluded", {}).items() if why.startswith("no ")
    }
    is_much = audit.facts.get("counted") or 20 * sum(lacking.values()) >= audit.heads.people.sum()
    if lacking and is_much:
        parts = joined(f"{counted(rows, 'row')} with {why}" for why, rows in lacking.items())
        text = f"By {audit.title}: these figures leave out {parts}, which could change them."
        yield _left_out(text, audit.title, sum(lacking.values()))


def repeated(audits: list[Audited]) -> Iterator[Finding]:
    """Once for each file."""
    repeats = {audit.facts["source"]: n for audit in audits if (n := audit.facts.get("repeated"))}
    for source, rows in repeats.items():
        yield Finding("repeated rows", _repeats, where=source, runs=1, estimate=rows)


def _repeats(f: Finding) -> str:
    rows = "1 row repeats" if f.estimate == 1 else f"{f.estimate:,} rows repeat"
    return (
        f"In {f.where}, {rows} an earlier row whole, ID included. Each is counted as another "
        "person, so remove any that are not."
    )


def _left_out(text: str, where: str, number: int) -> Finding:
    return Finding(_LEFT_OUT, lambda _: text, where=where, runs=1, estimate=number)
