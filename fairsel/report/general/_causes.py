"""Why the results of a family's algorithms differ from seed to seed, in words."""

import math
from dataclasses import replace

from fairsel.core import Terms, counted, grouped
from fairsel.report._runs import Runs
from fairsel.report.general._advice import advice
from fairsel.report.general._headline import (
    Headline,
    about,
    headline,
    range_text,
    spread_finding,
    who,
)
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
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
    """For each verdict, how far one seed can mislead. What is more than noise comes first."""
    by_verdict = grouped(sorted(found, key=lambda h: h.interest, reverse=True), lambda h: h.verdict)
    findings = []
    for word, alike in by_verdict.items():
        whom = _whom(found, word)
        has_rivals = len({h.case.algorithm for h in found}) > 1
        if word == NOISE and len(alike) == len(found) and has_rivals:
            whom = everyone
        if any(h.summary.sd > 0 for h in alike):
            findings.append(_spread(alike, whom, terms))
        else:
            findings.append(Finding.remark(f"For {whom}, every seed gives the same values."))
    if known := [alike[0] for word, alike in by_verdict.items() if word != UNKNOWN]:
        findings += advice(known[0], terms)
    return findings


def _spread(alike: list[Headline], whom: str, terms: Terms) -> Finding:
    """The range of the widest of some cases that share a verdict, and its cause."""
    h, (why, caution) = alike[0], _why(alike, whom, terms)
    m, ends = h.case.measure(*h.key), range_text(h.case, h.key)
    text = f"With {who(h.case)}, the {m.name} is anywhere from {ends}, depending on the seed."
    if h.verdict == INSTANCE:
        text += f" That is beyond sampling noise: it comes from the {terms.instance} that is drawn."
    elif h.verdict == METHOD:
        text += " The cause is the method's own randomness."
    elif h.verdict == NOISE:
        which = "At the widest, with" if len(alike) > 1 else "With"
        text, why = f"{why} {which} {who(h.case)}, the {m.name} runs from {ends}.", ""
    found = spread_finding(h.case, h.key, text, why)
    return replace(found, caution=f"{caution} {found.caution}".strip())


def _why(alike: list[Headline], whom: str, terms: Terms) -> tuple[str, str]:
    """The cause of the spread in cases that share a verdict, and what qualifies that."""
    widest = alike[0]
    subject = terms.group_results if widest.key[1] else "the results"
    if widest.verdict == UNKNOWN:
        return "", (
            f"The runs cannot tell noise from the {terms.instance} for {whom}. "
            "Repeat each data_seed with several seeds."
        )

    def deviation(variance: float) -> str:
        sd = math.sqrt(variance)
        error = sd * math.sqrt(2 / widest.summary.runs)  # two standard errors of a normal's SD
        return widest.case.measure(*widest.key).difference(sd, error=error)

    split, reaches = widest.split, "is" if len(alike) == 1 else "reaches"
    if widest.verdict == METHOD:
        return (
            f"For {whom}, the cause is the method's own randomness: on one and the same "
            f"{terms.instance}, the standard deviation {reaches} {deviation(split.method)}."
        ), ""
    if widest.verdict == INSTANCE:
        cause = f"the {terms.instance} that it draws" if split.basis == "repeats" else terms.cause
        text = f"For {whom}, the seed changes {subject}, through {cause}: the standard deviation"
        others = [f"{terms.noise} alone would give {deviation(split.noise)}"]
        if split.method > 0:
            others.append(f"the method's own randomness {deviation(split.method)}")
        seen = deviation(widest.summary.sd**2)
        return f"{text} {reaches} {seen}, where {', and '.join(others)}.", ""
    enough = f"For {whom}, sampling noise is enough to explain how the seed moves {subject}"
    if all(math.isnan(h.split.instance) for h in alike):
        caution = f"These runs cannot say what another {terms.instance} would do."
        return f"{enough} on this {terms.instance}.", caution
    if any(math.isfinite(h.split.p_value) for h in alike):  # a test can only fail to find more
        return f"{enough}: no effect of the {terms.instance} that could matter stands out.", ""
    text = f"For {whom}, the seed moves {subject} by sampling noise"
    if any(h.case.splits[key].instance > 0 for h in alike for key in h.case.headline_keys):
        return f"{text}, and the {terms.instance} adds too little to matter.", ""
    return f"{text} alone.", ""


def _whom(found: list[Headline], word: str) -> str:
    """The cases with this verdict in words, such as "a and b on c"."""
    by_name = grouped((h.case for h in found if h.verdict == word), lambda case: case.name)
    alike = grouped(by_name, lambda name: tuple(case.scenario for case in by_name[name]))
    every = len({h.case.scenario for h in found})
    if len(by_name) > 8 or len(alike) > 2 or any(4 < len(scenarios) < every for scenarios in alike):
        cases = [case for cases in by_name.values() for case in cases]
        algorithms = joined(dict.fromkeys(case.algorithm for case in cases))
        own = sum(h.case.algorithm in {case.algorithm for case in cases} for h in found)
        if len(cases) < own:
            whose = "its" if len({case.algorithm for case in cases}) == 1 else "their"
            return f"{algorithms} in {len(cases)} of {whose} {counted(own, 'setting')}"
        return algorithms
    parts = (
        joined(names, 8) + (f" on {joined(scenarios, 3)}" if len(scenarios) < every else "")
        for scenarios, names in alike.items()
    )
    return ", and for ".join(parts)


def _one_seed(found: list[Headline], terms: Terms) -> Finding:
    widest = max(found, key=lambda h: h.swing)
    s, m = widest.summary, widest.case.measure(*widest.key)
    text = f"In its one run, {who(widest.case)} has no value for the {m.name}."
    if s.runs:
        text = f"With {who(widest.case)}, the {m.name} is {m.estimate(*s.estimate)} in this seed."
    if s.low < s.high:
        text += " That interval allows for sampling noise alone."
    detail = (
        "With one seed the spread over seeds is undefined, so this report cannot say how much of "
        f"a result is the {terms.instance}. To find out, run it again with -m seed=0..19."
    )
    figures = {"estimate": s.mean, "low": s.low, "high": s.high, **about(widest.case, widest.key)}
    return Finding("mean", lambda _: text, **figures, verdict=UNKNOWN, detail=detail)
