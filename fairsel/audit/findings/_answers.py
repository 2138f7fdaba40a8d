"""What an audit found, in sentences for a reader with no statistics."""

import math
import shlex
from collections.abc import Callable, Iterator
from dataclasses import replace

from fairsel.audit._command import override
from fairsel.audit._other_columns import HIDES, REVERSES
from fairsel.audit._tally import Tally
from fairsel.audit.findings._agreement import strata_caveats
from fairsel.audit.findings._audited import MOST_AUDITS, Audited, audits
from fairsel.audit.findings._left_out import (
    ASIDES,
    SMALL_GROUP,
    incomplete,
    of_unknown_group,
    repeated,
    too_small,
)
from fairsel.audit.findings._ratio import Caveat, RatioWording, ratio_finding, side_by_side
from fairsel.audit.findings._words import BELOW, counts_text, every, rate_text, ratio_text
from fairsel.classify import Comparison, Impact, can_be_reference, is_under
from fairsel.report import Finding, Runs, joined

_MOST_SENTENCES = 3  # in full, for one decision; the rest are listed


def answers(runs: Runs) -> list[Finding]:
    """The strongest audit leads, with its doubts. Who is in no ratio of the others comes last."""
    every_audit = audits(runs)
    found = sorted((list(findings_of(audit)) for audit in every_audit), key=_strength)
    if not found:
        return []
    findings = _leading(found[0]) + [x for of_one in found[1:MOST_AUDITS] for x in of_one]
    findings += [replace(x, role="doubt") for x in repeated(every_audit)]
    findings.sort(key=lambda x: (x.role == "further", x.role == "further" and x.kind in ASIDES))
    if len(found) > MOST_AUDITS:
        findings.append(
            Finding.remark(f"results.csv has {len(found) - MOST_AUDITS:,} more audits.")
        )
    return side_by_side(findings)


def _leading(findings: list[Finding]) -> list[Finding]:
    """The first as the answer. What qualifies it, and who is in no ratio, put it in doubt."""
    first, *others = findings
    caveats = first.wording.caveats if isinstance(first.wording, RatioWording) else ()
    return [
        first.as_answer(f"impact_{first.where}"),
        *(Finding.doubt(caveat.full) for caveat in caveats),
        *(replace(x, role="doubt") if _is_doubt(x) else x for x in others),
    ]


def _is_doubt(finding: Finding) -> bool:
    """A difference that the strata take away is one too."""
    return finding.kind in ASIDES or (finding.kind, finding.verdict) == ("overall ratio", BELOW)


def _strength(findings: list[Finding]) -> tuple[bool, float]:
    """By the top of the interval, which is low only for a difference both large and certain."""
    first = findings[0]
    if first.kind == "difference":
        return False, first.high
    return True, first.estimate if first.kind == "ratio" else math.inf


def findings_of(audit: Audited) -> Iterator[Finding]:
    """Whatever is beyond chance comes first, so that the first sentence is no false all-clear."""
    found = list(_main(audit))
    if audit.pooled:
        found += _ignoring_strata(audit, audit.pooled)
    for stage, tally in audit.stages.items() if len(audit.stages) > 1 else []:
        found += _of_stage(audit, stage, tally)
    found += too_small(audit)
    yield from sorted(found, key=lambda finding: finding.kind != "difference")
    yield from of_unknown_group(audit)
    yield from incomplete(audit)


def _main(audit: Audited) -> Iterator[Finding]:
    tally = audit.pooled or audit.heads
    comparison = audit.pooled.comparison if audit.pooled else audit.overall
    if reason := audit.why_no_ratio:
        yield Finding.remark(f"By {audit.title}: {reason}")
        if not comparison.sure:
            return

    def more(impact: Impact) -> list[Caveat]:
        if audit.pooled:
            return strata_caveats(audit, audit.pooled, impact, audit.verb)
        return _other_columns(audit, impact, comparison)

    metric = "pooled_ratio" if audit.pooled else "impact_ratio"
    yield from _of_decision(audit, tally, comparison, audit.verb, metric, more)


def _of_stage(audit: Audited, stage: str, tally: Tally) -> Iterator[Finding]:
    verb, among = f"passed {stage}", f", among those who reached {stage}"
    if not tally.comparison.reference:
        why = "nobody passed it" if tally.kept.sum() > 1 else "fewer than two groups reached it"
        yield Finding.remark(f"By {audit.title}: {stage} has no ratio, since {why}.")
        return

    def more(impact: Impact) -> list[Caveat]:
        return strata_caveats(audit, tally, impact, verb) if audit.within else []

    yield from _of_decision(audit, tally, tally.comparison, verb, "stage_ratio", more, among)


def _of_decision(
    audit: Audited,
    tally: Tally,
    comparison: Comparison,
    verb: str,
    metric: str,
    more: Callable[[Impact], list[Caveat]],
    among: str = "",
) -> Iterator[Finding]:
    """The strongest differences or else the widest, then every other group to look at."""
    where = audit.title + among + (f", within each {audit.within}" if audit.within else "")
    sure = sorted(comparison.sure, key=lambda impact: (impact.high, impact.ratio))
    lowest = comparison.lowest()
    told = sure[:_MOST_SENTENCES] or ([lowest] if lowest else [])
    for impact in told:
        notes = []
        if impact.group == tally.named_reference and impact.ratio:
            other_way = f"{verb} at {ratio_text(1 / impact.ratio)} times the rate of {impact.group}"
            notes.append(f"Put the other way, {impact.against} {other_way}.")
        elif comparison.reference not in (impact.group, impact.against):
            notes.append(f"The table's ratios are against {comparison.reference}.")
        kind = "difference" if impact.is_beyond_chance else "ratio"
        rates = "" if audit.within else _both_rates(audit, tally, impact)
        wording = RatioWording(verb, rates, tuple(notes), tuple(more(impact)))
        yield ratio_finding(kind, impact, where, metric, wording)
    yield from _other_groups(audit, tally, comparison, {x.group for x in told}, where, metric)


def _both_rates(audit: Audited, tally: Tally, impact: Impact) -> str:
    pair = impact.group, impact.against
    if audit.facts["weighted"]:
        return f" ({' against '.join(counts_text(tally, x) for x in pair)}, before weighting)"
    rates = (f"{rate_text(tally.rate(x))} ({counts_text(tally, x)})" for x in pair)
    return f": {' against '.join(rates)}"


def _flagged(comparison: Comparison) -> list[Impact]:
    """One for each group that is under four-fifths or surely below another, the lowest first."""
    under = {x.group: x for x in comparison.impacts if is_under(x.ratio)}
    return sorted((under | {x.group: x for x in comparison.sure}).values(), key=lambda x: x.ratio)


def _other_groups(
    audit: Audited, tally: Tally, comparison: Comparison, told: set[str], where: str, metric: str
) -> Iterator[Finding]:
    """Lists of those that have no sentence of their own, but must not go unseen."""
    reference = comparison.reference

    def entry(impact: Impact) -> str:
        against = "" if impact.against == reference else f" to {impact.against}"
        chance = ", beyond chance" if impact.is_beyond_chance else ""
        return f"{impact.group} ({ratio_text(impact.ratio)}{against}{chance})"

    def listing(what: str, impacts: list[Impact]) -> Finding:
        text = f"By {where}: {what}: {every(map(entry, impacts))}."
        return ratio_finding("other ratio", impacts[0], where, metric, text)

    others = [x for x in _flagged(comparison) if x.group not in told]
    if under := [x for x in others if is_under(x.ratio)]:
        yield listing(f"also under four-fifths of the rate of {reference}", under)
    if lower := [x for x in others if not is_under(x.ratio)]:
        yield listing(f"also lower than {reference}, though not under four-fifths", lower)
    if undefined := [x.group for x in comparison.impacts if math.isnan(x.ratio) and audit.within]:
        yield Finding.remark(
            f"By {where}: there is no ratio for {every(undefined)}, since no {audit.within} has "
            f"both that group and {reference}, with anyone selected."
        )
    higher = [x for x in comparison.impacts if x.ratio > 1]
    large = dict(zip(tally.names, can_be_reference(tally.people.sum(axis=0)), strict=True))
    if tally.named_reference:
        if len(sure := [x for x in higher if x.is_beyond_chance]) > 1:
            yield listing(f"higher than {reference}", sure)
    elif few := [x for x in higher if not large[x.group]]:
        listed = every(f"{x.group} ({counts_text(tally, x.group)})" for x in few)
        text = f"By {where}: higher than {reference}, but too few to be the reference: {listed}."
        yield ratio_finding(SMALL_GROUP, few[0], where, metric, text)


def _other_columns(audit: Audited, impact: Impact, comparison: Comparison) -> list[Caveat]:
    """What another column does to this finding, with the key that shows it."""
    changes = [
        x
        for x in audit.facts.get("other_columns", [])
        if x["change"] == HIDES or (x["group"], x["against"]) == (impact.group, impact.against)
    ]
    if not changes:
        return []
    first, *others = sorted(changes, key=lambda x: -x["ratio"] if comparison.sure else x["ratio"])
    column, ratio = first["column"], ratio_text(first["ratio"])
    command = f"add {shlex.quote(override('within', column))} to the command"
    also = f" The same goes for {joined([x['column'] for x in others])}." if others else ""
    alike = f"people with the same {column}"
    if first["change"] == HIDES:
        full = (
            f"Among {alike}, {first['group']} {audit.verb} at {ratio} times the rate of "
            f"{first['against']}, which is beyond chance.{also} To see it, {command}."
        )
        return [Caveat(f"But this hides a difference among {alike}.", full)]
    does = "reverses" if first["change"] == REVERSES else "disappears"
    if first["ratio"] < 0.95:
        does = "mostly disappears"
    full = (
        f"Among {alike} the difference {does}: the ratio is {ratio}.{also} That does not clear "
        f"the process, since {column} may itself be the means of the bias. To compare within "
        f"{column}, {command}."
    )
    return [
        Caveat(f"But the difference {does} among {alike}, though {column} may carry a bias.", full)
    ]


def _ignoring_strata(audit: Audited, pooled: Tally) -> Iterator[Finding]:
    """The overall ratios that would have been findings, each beside the same pair's pooled one."""
    overall, lowest = audit.overall, audit.overall.lowest()
    impacts = _flagged(overall) or ([lowest] if lowest else [])
    if not impacts or audit.why_no_ratio:
        return

    def entry(x: Impact) -> str:
        ratio, beyond = (
            pooled.rates.pair(x.group, x.against).ratio,
            ", beyond chance" * x.is_beyond_chance,
        )
        within = f"and at {ratio_text(ratio)}" if math.isfinite(ratio) else "but has no such ratio"
        return (
            f"{x.group} {audit.verb} at {ratio_text(x.ratio)} times the rate of {x.against} "
            f"({counts_text(pooled, x.group)} against {counts_text(pooled, x.against)}{beyond}), "
            f"{within} within each {audit.within}"
        )

    text = "; ".join(map(entry, impacts[:_MOST_SENTENCES])) + "."
    if rest := [f"{x.group} ({ratio_text(x.ratio)})" for x in impacts[_MOST_SENTENCES:]]:
        text += f" Also low: {every(rest)}."
    if overall.sure:
        text += (
            f" Note that {audit.within} may itself be the means of a bias, by who ends up where."
        )
    where = f"{audit.title}, ignoring {audit.within}"
    yield ratio_finding("overall ratio", impacts[0], where, "impact_ratio", f"By {where}: {text}")
