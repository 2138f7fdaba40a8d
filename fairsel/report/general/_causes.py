"""Why the results of a family's algorithms differ from seed to seed, in words."""

import math

from fairsel.core import Terms, grouped
from fairsel.report._runs import Runs
from fairsel.report.general._advice import advice
from fairsel.report.general._headline import Headline, about, headline, named, spread_finding
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import count, joined, number, span
from fairsel.stats import INSTANCE, METHOD, NOISE, UNKNOWN


def headlines(runs: Runs) -> dict[str, list[Headline]]:
    """By family, of every setting whose seeds draw something that its family has words for."""
    cases = (case for case in runs.cases() if not (case.setting.same_decisions or case.is_plain))
    found = [headline(case) for case in cases if case.sample.keys]
    return grouped(found, lambda h: h.case.family)


def causes(found: list[Headline], is_only_family: bool) -> list[Finding]:
    case = found[0].case
    if not (several := [h for h in found if h.case.runs > 1]):
        return [_one_seed(found, case.declared.terms)]
    everyone = "every algorithm" if is_only_family else f"every {case.family} algorithm"
    return _findings(several, case.declared.terms, everyone)


def _findings(found: list[Headline], terms: Terms, everyone: str) -> list[Finding]:
    """For each verdict, how far one seed can mislead and then why. The widest comes first."""
    by_verdict = grouped(sorted(found, key=lambda h: -h.swing), lambda h: h.verdict)
    findings = []
    for word, alike in by_verdict.items():
        widest, who = alike[0], _who(found, word)
        has_rivals = len({h.case.algorithm for h in found}) > 1
        if word == NOISE and len(alike) == len(found) and has_rivals:
            who = everyone
        if any(h.summary.sd > 0 for h in alike):
            findings.append(spread_finding(widest.case, widest.key, f". {_why(alike, who, terms)}"))
        else:
            findings.append(Finding.remark(f"For {who}, every seed gives the same values."))
    if known := [alike[0] for word, alike in by_verdict.items() if word != UNKNOWN]:
        findings += advice(known[0], terms)
    return findings


def _why(alike: list[Headline], who: str, terms: Terms) -> str:
    """The cause of the spread in cases that share a verdict, the widest first."""
    widest = alike[0]
    subject = terms.group_results if widest.key[1] else joined(widest.case.main_metrics)
    if widest.verdict == UNKNOWN:
        return (
            f"The runs cannot tell noise from the {terms.instance} for {who}. "
            "Repeat each data_seed with several seeds."
        )
    split, is_fixed = widest.split, all(math.isnan(h.split.instance) for h in alike)
    reaches = "is" if len(alike) == 1 else "reaches"
    if widest.verdict == METHOD:
        return (
            f"For {who}, the cause is the method's own randomness: on one and the same "
            f"{terms.instance}, the standard deviation {reaches} {number(math.sqrt(split.method))}."
        )
    if widest.verdict == INSTANCE:
        subject = subject if widest.key[1] else "the results"
        cause = f"the {terms.instance} that it draws" if split.basis == "repeats" else terms.cause
        text = f"For {who}, the seed changes {subject}, through {cause}: the standard deviation"
        others = [f"{terms.noise} alone would give {number(math.sqrt(split.noise))}"]
        if split.method > 0:
            others.append(f"the method's own randomness {number(math.sqrt(split.method))}")
        return f"{text} {reaches} {number(widest.summary.sd)}, where {', and '.join(others)}."
    if is_fixed:
        return (
            f"For {who}, sampling noise is enough to explain how the seed moves {subject} on this "
            f"{terms.instance}. These runs cannot say what another {terms.instance} would do."
        )
    if any(math.isfinite(h.split.p_value) for h in alike):  # a test can only fail to find more
        return (
            f"For {who}, sampling noise is enough to explain how the seed moves {subject}: no "
            f"effect of the {terms.instance} that could matter stands out from it."
        )
    if any(h.case.splits[key].instance > 0 for h in alike for key in h.case.headline_keys):
        return (
            f"For {who}, the seed moves {subject} by sampling noise. The {terms.instance} adds "
            "too little to matter."
        )
    return f"For {who}, the seed moves {subject} by sampling noise alone."


def _who(found: list[Headline], word: str) -> str:
    """The cases with this verdict in words, such as "a and b on c"."""
    by_name = grouped((h.case for h in found if h.verdict == word), lambda case: case.name)
    alike = grouped(by_name, lambda name: tuple(case.scenario for case in by_name[name]))
    every = len({h.case.scenario for h in found})
    if len(by_name) > 8 or len(alike) > 2 or any(4 < len(scenarios) < every for scenarios in alike):
        cases = [case for cases in by_name.values() for case in cases]
        algorithms = joined(dict.fromkeys(case.algorithm for case in cases))
        own = sum(h.case.algorithm in {case.algorithm for case in cases} for h in found)
        if len(cases) < own:
            return f"{algorithms} in {len(cases)} of {count(own, 'setting')}"
        return algorithms
    parts = (
        joined(names, 8) + (f" on {joined(scenarios, 3)}" if len(scenarios) < every else "")
        for scenarios, names in alike.items()
    )
    return ", and for ".join(parts)


def _one_seed(found: list[Headline], terms: Terms) -> Finding:
    widest = max(found, key=lambda h: h.swing)
    s = widest.summary
    text = (
        "With one seed the spread over seeds is undefined, so this report cannot say how much of "
        f"a result is the {terms.instance}."
    )
    if s.low < s.high:
        text += f" Sampling noise alone puts the {named(widest.key)} for {widest.case.title}"
        text += f" anywhere from {span(s.low, s.high)}."
    text += " To find out, run it again with -m seed=0..19."
    figures = {"estimate": s.mean, "low": s.low, "high": s.high, **about(widest.case, widest.key)}
    return Finding("mean", lambda _: text, **figures, verdict=UNKNOWN)
