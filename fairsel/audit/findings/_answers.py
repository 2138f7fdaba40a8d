"""What an audit found, in sentences for a reader with no statistics."""

import math
import shlex
from collections.abc import Callable, Iterator

from fairsel.audit._command import override
from fairsel.audit._other_columns import HIDES, REVERSES
from fairsel.audit._tally import Tally
from fairsel.audit.findings._agreement import strata_sentences
from fairsel.audit.findings._audited import MOST_AUDITS, Audited, audits
from fairsel.audit.findings._left_out import incomplete, of_unknown_group, too_small
from fairsel.audit.findings._words import (
    ABOVE,
    BELOW,
    UNCERTAIN,
    counts_text,
    every,
    judged,
    ratio_text,
    verdict,
)
from fairsel.classify.measuring._compared import can_be_reference
from fairsel.classify.measuring._pairs import Comparison, Impact, is_under
from fairsel.report._runs import Runs
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import count, joined

_MOST_SENTENCES = 3  # in full, for one decision; the rest are listed


def answers(runs: Runs) -> list[Finding]:
    """The findings of each audit together, those of the audit with the strongest first."""
    every_audit = audits(runs)
    found = sorted((list(findings_of(audit)) for audit in every_audit), key=_strength)
    findings = [finding for of_one in found[:MOST_AUDITS] for finding in of_one]
    if len(found) > MOST_AUDITS:
        findings.append(
            Finding.remark(f"results.csv has {len(found) - MOST_AUDITS:,} more audits.")
        )
    repeats = {
        audit.facts["source"]: n for audit in every_audit if (n := audit.facts.get("repeated"))
    }
    for source, rows in repeats.items():
        text = (
            f"In {source}, {count(rows, 'row')} {'repeats' if rows == 1 else 'repeat'} an earlier "
            "row whole, ID included. Each is counted as another person, so remove any that are not."
        )
        findings.append(Finding.remark(text))
    return findings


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

    def more(impact: Impact) -> list[str]:
        if audit.pooled:
            return strata_sentences(audit, audit.pooled, impact, audit.verb)
        return _other_columns(audit, impact, comparison)

    metric = "pooled_ratio" if audit.pooled else "impact_ratio"
    yield from _of_decision(audit, tally, comparison, audit.verb, metric, more)


def _of_stage(audit: Audited, stage: str, tally: Tally) -> Iterator[Finding]:
    verb, among = f"passed {stage}", f", among those who reached {stage}"
    if not tally.comparison.reference:
        why = "nobody passed it" if tally.kept.sum() > 1 else "fewer than two groups reached it"
        yield Finding.remark(f"By {audit.title}: {stage} has no ratio, since {why}.")
        return

    def more(impact: Impact) -> list[str]:
        return strata_sentences(audit, tally, impact, verb) if audit.within else []

    yield from _of_decision(audit, tally, tally.comparison, verb, "stage_ratio", more, among)


def _of_decision(
    audit: Audited,
    tally: Tally,
    comparison: Comparison,
    verb: str,
    metric: str,
    more: Callable[[Impact], list[str]],
    among: str = "",
) -> Iterator[Finding]:
    """The strongest differences or else the widest, then every other group to look at."""
    where = audit.title + among + (f", within each {audit.within}" if audit.within else "")
    sure = sorted(comparison.sure, key=lambda impact: (impact.high, impact.ratio))
    lowest = comparison.lowest()
    told = sure[:_MOST_SENTENCES] or ([lowest] if lowest else [])
    for impact in told:
        sentences = more(impact)
        if impact.group == tally.named_reference and impact.ratio:
            other_way = f"{verb} at {ratio_text(1 / impact.ratio)} times the rate of {impact.group}"
            sentences.insert(0, f"Put the other way, {impact.against} {other_way}.")
        elif comparison.reference not in (impact.group, impact.against):
            sentences.append(f"The table's ratios are against {comparison.reference}.")
        yield _finding(audit, tally, judged(impact), where, verb, metric, sentences)
    yield from _other_groups(audit, tally, comparison, {x.group for x in told}, f"By {where}:")


def _other_groups(
    audit: Audited, tally: Tally, comparison: Comparison, told: set[str], opening: str
) -> Iterator[Finding]:
    """Lists of those that have no sentence of their own, but must not go unseen."""
    reference = comparison.reference

    def entry(impact: Impact) -> str:
        against = "" if impact.against == comparison.reference else f" to {impact.against}"
        chance = ", beyond chance" if impact.is_beyond_chance else ""
        return f"{impact.group} ({ratio_text(impact.ratio)}{against}{chance})"

    rest = {x.group: x for x in comparison.impacts if is_under(x.ratio)} | {
        x.group: x for x in comparison.sure
    }
    others = sorted((x for x in rest.values() if x.group not in told), key=lambda x: x.ratio)
    if under := [entry(x) for x in others if is_under(x.ratio)]:
        yield Finding.remark(
            f"{opening} also under four-fifths of the rate of {reference}: {every(under)}."
        )
    if lower := [entry(x) for x in others if not is_under(x.ratio)]:
        yield Finding.remark(
            f"{opening} also lower than {reference}, though not under four-fifths: {every(lower)}."
        )
    if undefined := [x.group for x in comparison.impacts if math.isnan(x.ratio) and audit.within]:
        yield Finding.remark(
            f"{opening} there is no ratio for {every(undefined)}, since no {audit.within} has both "
            f"that group and {reference}, with anyone selected."
        )
    large = dict(zip(tally.names, can_be_reference(tally.people.sum(axis=0)), strict=True))
    higher = [x.group for x in comparison.impacts if x.ratio > 1 and not large[x.group]]
    if higher and not tally.named_reference:
        listed = every(f"{group} ({counts_text(tally, group)})" for group in higher)
        yield Finding.remark(
            f"{opening} higher than {reference}, but too few to be the reference: {listed}."
        )
    higher = [entry(x) for x in comparison.impacts if x.ratio > 1 and x.is_beyond_chance]
    if len(higher) > 1 and tally.named_reference:
        yield Finding.remark(f"{opening} higher than {reference}: {every(higher)}.")


def _finding(
    audit: Audited,
    tally: Tally,
    impact: Impact,
    where: str,
    verb: str,
    metric: str,
    more: list[str],
) -> Finding:
    counts = f" ({counts_text(tally, impact.group)} against {counts_text(tally, impact.against)}"
    counts += ", before weighting)" if audit.facts["weighted"] else ")"

    def wording(f: Finding) -> str:
        chance = "The difference between these two could be chance."
        if f.kind == "difference":
            chance = "The difference is too large to be put down to chance."
        rule = {
            BELOW: "surely below the four-fifths line (0.80)",
            ABOVE: "surely above the four-fifths line (0.80)",
            UNCERTAIN: (
                f"{'under' if is_under(f.estimate) else 'not under'} the four-fifths line (0.80), "
                "but too uncertain to be sure of that"
            ),
        }[f.verdict]
        span = f"from {ratio_text(f.low)} to {ratio_text(f.high)}"
        if math.isinf(f.high):
            span = f"anything from {ratio_text(f.low)} up"
        sentence = (
            f"By {f.where}: {f.subject} {verb} at {ratio_text(f.estimate)} times the rate of "
            f"{f.against}{'' if audit.within else counts}. {chance} The ratio is {rule}: it could "
            f"be {span}."
        )
        return " ".join([sentence, *more])

    return Finding(
        "difference" if impact.is_beyond_chance else "ratio",
        wording,
        subject=impact.group,
        against=impact.against,
        where=where,
        metric=metric,
        group=impact.group,
        runs=1,
        estimate=impact.ratio,
        low=impact.low,
        high=impact.high,
        verdict=verdict(impact),
    )


def _other_columns(audit: Audited, impact: Impact, comparison: Comparison) -> list[str]:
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
    if first["change"] == HIDES:
        return [
            f"But this hides a difference: among people with the same {column}, {first['group']} "
            f"{audit.verb} at {ratio} times the rate of {first['against']}, which is beyond chance."
            f"{also} To see it, {command}."
        ]
    does = "reverses" if first["change"] == REVERSES else "disappears"
    if first["ratio"] < 0.95:
        does = "mostly disappears"
    return [
        f"But among people with the same {column} the difference {does}: the ratio is {ratio}."
        f"{also} That does not clear the process, since {column} may itself be the means of the "
        f"bias. To compare within {column}, {command}."
    ]


def _ignoring_strata(audit: Audited, pooled: Tally) -> Iterator[Finding]:
    """The overall ratios that would have been findings, each beside the same pair's pooled one."""
    overall, lowest = audit.overall, audit.overall.lowest()
    flagged = {x.group: x for x in overall.impacts if is_under(x.ratio)} | {
        x.group: x for x in overall.sure
    }
    impacts = sorted(flagged.values(), key=lambda x: x.ratio) or ([lowest] if lowest else [])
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
    first = impacts[0]
    yield Finding(
        "overall ratio",
        lambda f: f"By {f.where}: {text}",
        subject=first.group,
        against=first.against,
        where=f"{audit.title}, ignoring {audit.within}",
        metric="impact_ratio",
        group=first.group,
        runs=1,
        estimate=first.ratio,
        low=first.low,
        high=first.high,
        verdict=verdict(judged(first)),
    )
