"""The question that fairsel is for: how much of each result is the seed?"""

import math
from collections.abc import Iterator

from fairsel.core._family import Terms
from fairsel.core._records import grouped
from fairsel.report._runs import Case, Runs, evenly
from fairsel.report.general import _seed_plots as plots
from fairsel.report.general._advice import advice, precision_table
from fairsel.report.general._headline import Headline, headline, named, range_over_seeds
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._words import UNDEFINED, count, extremes, joined, left_out, number, span
from fairsel.stats._sample import Key
from fairsel.stats._variance import FLOOR
from fairsel.stats._verdict import ALPHA, INSTANCE, NOISE, UNKNOWN

MOST_CASES = 200
MOST_METRICS = 24
BASES = {"exact": "exact law", "repeats": "repeated data_seeds", "se": "standard errors"}


def sections(runs: Runs) -> Iterator[Section]:
    seeded = (case for case in runs.cases() if not (case.is_audit or case.is_plain))
    families = grouped(seeded, lambda case: case.family)
    for family, cases in families.items():
        terms = cases[0].declared.terms
        found = [headline(case) for case in evenly(cases, MOST_CASES) if case.sample.keys]
        if not found:
            continue
        omitted = left_out(len(found), len(cases), "settings")
        several = [h for h in found if h.case.runs > 1]
        blocks: list[Block] = [terms.explained]
        if several:
            scenes = [s for s in runs.scenes(family) if s.cases[0] in cases]
            blocks += [
                *plots.by_seed(several, scenes, terms.instance),
                _verdicts(found, terms, omitted),
                *plots.dots(scenes, terms.instance),
                *plots.variance(several, terms.instance, terms.noise),
                _by_metric([h.case for h in found], terms),
            ]
        title = f"Is it the seed? ({family})" if len(families) > 1 else "Is it the seed?"
        everyone = f"every {family} algorithm" if len(families) > 1 else "every algorithm"
        findings = _findings(several, terms, everyone) if several else [_one_seed(found, terms)]
        if omitted:
            findings[0] += f" These verdicts cover {len(found)} of the {len(cases):,} settings."
        folded = bool(several) or len(found) > MOST_OPEN_ROWS
        if several or not cases[0].declared.reuses_rows:  # else it could advise nothing
            blocks.append(precision_table(found, terms, folded))
        yield Section(title, blocks, findings)


def _findings(found: list[Headline], terms: Terms, everyone: str) -> list[str]:
    """For each verdict, how far one seed can mislead and then why. The widest comes first."""
    by_verdict = grouped(sorted(found, key=lambda h: -h.swing), lambda h: h.verdict)
    findings = []
    for word, alike in by_verdict.items():
        widest, who = alike[0], _who(found, word)
        has_rivals = len({h.case.algorithm for h in found}) > 1
        if word == NOISE and len(alike) == len(found) and has_rivals:
            who = everyone
        if any(h.summary.sd > 0 for h in alike):
            findings.append(
                f"{range_over_seeds(widest.case, widest.key)}. {_why(alike, who, terms)}"
            )
        else:
            findings.append(f"For {who}, every seed gives the same values.")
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
    if widest.verdict == INSTANCE:
        subject = subject if widest.key[1] else "the results"
        return (
            f"For {who}, the seed changes {subject}, through {terms.cause}: the standard "
            f"deviation is {number(widest.summary.sd)}, where {terms.noise} alone would give "
            f"{number(math.sqrt(widest.split.noise))}."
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
    alike = grouped(by_name, lambda name: tuple(case.scene for case in by_name[name]))
    every = len({h.case.scene for h in found})
    if len(by_name) > 8 or len(alike) > 2 or any(4 < len(scenes) < every for scenes in alike):
        cases = [case for cases in by_name.values() for case in cases]
        algorithms = joined(dict.fromkeys(case.algorithm for case in cases))
        own = sum(h.case.algorithm in {case.algorithm for case in cases} for h in found)
        if len(cases) < own:
            return f"{algorithms} in {len(cases)} of {count(own, 'setting')}"
        return algorithms
    parts = (
        joined(names, 8) + (f" on {joined(scenes, 3)}" if len(scenes) < every else "")
        for scenes, names in alike.items()
    )
    return ", and for ".join(parts)


def _one_seed(found: list[Headline], terms: Terms) -> str:
    widest = max(found, key=lambda h: h.swing)
    s = widest.summary
    text = (
        "With one seed the spread over seeds is undefined, so this report cannot say how much of "
        f"a result is the {terms.instance}."
    )
    if s.low < s.high:
        text += f" Sampling noise alone puts the {named(widest.key)} for {widest.case.title}"
        text += f" anywhere from {span(s.low, s.high)}."
    return f"{text} To find out, run it again with -m seed=0..19."


def _verdict_cell(word: str, terms: Terms) -> str:
    return {INSTANCE: terms.instance, NOISE: "noise", UNKNOWN: UNDEFINED}[word]


def _verdicts(found: list[Headline], terms: Terms, omitted: str) -> Table:
    def row(h: Headline) -> list[str]:
        is_still = h.verdict == NOISE and h.summary.sd == 0 and h.split.noise == 0
        cause = "nothing" if is_still else _verdict_cell(h.verdict, terms)
        about = [h.case.scene, h.case.name, cause, named(h.key)]
        return about + extremes(h.summary) + [number(sd) for sd in h.split.deviations]

    bases = joined(BASES[x] for x in dict.fromkeys(h.split.basis for h in found) if x)
    columns = ["Dataset", "Algorithm", "Moved by", "Widest figure", "Lowest", "Highest"]
    return Table(
        [*columns, "SD seen", f"SD, {terms.instance}", "SD, noise"],
        [row(h) for h in found],
        "The verdict on each algorithm. Lowest to highest is the range that a cherry-picker could "
        f"report. A verdict has at most a {ALPHA:.0%} chance of a false alarm, over all its "
        f"figures. Basis: {bases or 'none'}. An effect of the {terms.instance} counts from an "
        f"SD of {FLOOR} in a rate or a gap, and of {FLOOR:.2%} of the mean otherwise.{omitted}",
        folded=len(found) > MOST_OPEN_ROWS,
    )


def _by_metric(cases: list[Case], terms: Terms) -> Table:
    columns = {case: _verdict_columns(case) for case in cases}
    names = list(dict.fromkeys(name for found in columns.values() for name in found))

    def row(case: Case) -> list[str]:
        words = (case.verdict(columns[case].get(name, [])) for name in names[:MOST_METRICS])
        return [case.scene, case.name, *(_verdict_cell(word, terms) for word in words)]

    return Table(
        ["Dataset", "Algorithm", *names[:MOST_METRICS]],
        [row(case) for case in cases],
        "The verdict on every metric, over all its groups."
        + left_out(MOST_METRICS, len(names), "metrics"),
        folded=True,
    )


def _verdict_columns(case: Case) -> dict[str, list[Key]]:
    """The figures by metric, with those that the headline verdict leaves out set apart."""
    covered = set(case.headline_keys)
    metrics = {metric for metric, _ in covered}

    def name(key: Key) -> str:
        metric, group = key
        if key in covered or metric not in metrics:
            return metric
        return f"{metric} by group" if group else f"{metric} overall"

    return grouped(case.sample.keys, name)
