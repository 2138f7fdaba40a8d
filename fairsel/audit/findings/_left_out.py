"""What the first screen says of those who are in no ratio."""

import math
from collections.abc import Iterator

from fairsel.audit.findings._audited import Audited
from fairsel.audit.findings._words import (
    counts_text,
    every,
    ratio_text,
)
from fairsel.classify.measuring._pairs import ALPHA, fisher
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import count, joined


def too_small(audit: Audited) -> Iterator[Finding]:
    """Every small group. One that is far below the reference all the same is not let pass."""
    if not audit.small:
        return
    heads, reference = audit.heads, audit.overall.reference
    listed = every(f"{group} ({counts_text(heads, group)})" for group in audit.small)
    text = f"By {audit.title}: too small to judge, and not compared: {listed}."
    tests = heads.tables * math.comb(len(audit.groups), 2)
    glaring = [
        group
        for group in audit.small
        if reference
        and heads.rate(group) < heads.rate(reference)
        and fisher(*heads.counts(group), *heads.counts(reference)) * tests < ALPHA / 5
    ]
    if glaring:
        text += (
            f" Even so, the rate of {every(glaring)} is too far below that of {reference} "
            f"({counts_text(heads, reference)}) to be put down to chance. dataset.min_group=0 "
            "compares every group."
        )
    yield Finding(
        "difference" if glaring else "remark",
        lambda _: text,
        where=audit.title,
        high=1 if glaring else math.nan,
    )


def of_unknown_group(audit: Audited) -> Iterator[Finding]:
    sizes = [(group, audit.people(group)) for group in audit.unknown]
    if not (people := sum(size for _, size in sizes) + audit.ungrouped):
        return
    sizes += [("left blank", audit.ungrouped)] if audit.ungrouped and sizes else []
    which = f" ({joined(f'{group}: {size:,}' for group, size in sizes)})" if sizes else ""
    who = (
        "1 person has no known group, and is"
        if people == 1
        else f"{people:,} people have no known group, and are"
    )
    text = f"By {audit.title}: {who} not compared{which}."
    lowest = min(audit.overall.sure, key=lambda x: x.high, default=audit.overall.lowest())
    if lowest and audit.value("lowest_rate", lowest.against) > 0:
        low = audit.value("lowest_rate", lowest.group) / audit.value("highest_rate", lowest.against)
        high = audit.value("highest_rate", lowest.group) / audit.value(
            "lowest_rate", lowest.against
        )
        text += (
            f" Whoever they are, counting them would leave the {'overall ' * bool(audit.within)}"
            f"ratio of {lowest.group} to {lowest.against} between {ratio_text(low)} and "
            f"{ratio_text(high)}."
        )
    yield Finding.remark(text)


def incomplete(audit: Audited) -> Iterator[Finding]:
    """Rows that lack a value, if they could stand for enough people to move a ratio."""
    lacking = {
        why: n for why, n in audit.facts.get("excluded", {}).items() if why.startswith("no ")
    }
    is_much = audit.facts.get("counted") or 20 * sum(lacking.values()) >= audit.heads.people.sum()
    if lacking and is_much:
        parts = joined(f"{count(rows, 'row')} with {why}" for why, rows in lacking.items())
        yield Finding.remark(
            f"By {audit.title}: these figures leave out {parts}, which could change them."
        )
