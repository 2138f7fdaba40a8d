"""The question that fairsel is for: how much of each result is the seed?"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fairsel._records import grouped
from fairsel.report import _seed_plots as plots
from fairsel.report._blocks import Block, Section, Table
from fairsel.report._headline import Headline, headline, named
from fairsel.report._runs import Case, Runs, evenly
from fairsel.report._variance import ALPHA, INSTANCE, NOISE, UNKNOWN, needed, verdict
from fairsel.report._words import (
    UNDEFINED,
    count,
    joined,
    left_out,
    number,
    percent,
    span,
    value_in,
)

MOST_CASES = 200
MOST_OPEN_ROWS = 30
MOST_METRICS = 24


class Terms(NamedTuple):
    """What a family calls the things that its seeds draw."""

    instance: str = "instance"
    noise: str = "arrivals"
    trials: str = "trials"
    cause: str = "the instance that it draws"
    explained: str = (
        "A seed does two jobs: it draws the instance (data_seed, by default the same number) and "
        "it draws the arrivals. Noise from the arrivals shrinks with more trials. Variation "
        "between instances never does, so one run says little about a rule that depends on them."
    )


TERMS = {
    "classify": Terms(
        "split",
        "sampling noise",
        "test rows",
        "the split that it draws or, unless data_seeds repeat, a method's own randomness",
        "A seed does two jobs: it draws the split into training and test rows (data_seed, by "
        "default the same number) and a method's own randomness. Sampling noise is what a test "
        "set of this size would give a fixed model or, where splits are repeated, what the seed "
        "does on one split. Splits share rows, so the spread can be less than that noise.",
    )
}
BASES = {"exact": "exact law", "repeats": "repeated data_seeds", "se": "standard errors"}


def sections(runs: Runs) -> Iterator[Section]:
    seeded = (case for case in runs.cases() if not case.is_audit)
    families = grouped(seeded, lambda case: case.family)
    for family, cases in families.items():
        terms = TERMS.get(family, Terms())
        found = [headline(case) for case in evenly(cases, MOST_CASES) if case.sample.keys]
        if not found:
            continue
        omitted = left_out(len(found), len(cases), "settings")
        several = [h for h in found if len(h.case.records) > 1]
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
        title = "Is it the seed?" + f" ({family})" * (len(families) > 1)
        everyone = f"every {family} algorithm" if len(families) > 1 else "every algorithm"
        findings = _findings(several, terms, everyone) if several else [_one_seed(found, terms)]
        if omitted:
            findings[0] += f" These verdicts cover {len(found)} of the {len(cases):,} settings."
        yield Section(title, [*blocks, _precision(found, terms, folded=bool(several))], findings)


def _findings(found: list[Headline], terms: Terms, everyone: str) -> list[str]:
    by_verdict = grouped(sorted(found, key=lambda h: -h.swing), lambda h: h.verdict)
    subject = "who is picked" if found[0].key[1] else "the results"
    findings = []
    if moved := by_verdict.get(INSTANCE):
        worst, noise = moved[0], math.sqrt(moved[0].split.noise)
        findings.append(
            f"For {_who(found, INSTANCE)}, the seed changes {subject}, through "
            f"{terms.cause}. {_range(worst)}: a standard deviation of "
            f"{number(worst.summary.sd)}, where {terms.noise} alone would give {number(noise)}."
        )
    if calm := by_verdict.get(NOISE):
        unanimous = len(calm) == len(found) and len({h.case.algorithm for h in found}) > 1
        who = everyone if unanimous else _who(found, NOISE)
        claim = f"moves {subject} by sampling noise alone"
        if any(math.isfinite(h.split.p_value) for h in calm):  # a test can only fail to find more
            claim = f"moves {subject} no more than sampling noise would explain"
        findings.append(
            f"For {who}, the seed {claim}. {_range(calm[0])}."
            if any(h.summary.sd > 0 for h in calm)
            else f"For {who}, every seed gives the same values."
        )
    if UNKNOWN in by_verdict:
        findings.append(
            f"The runs cannot tell noise from the {terms.instance} for {_who(found, UNKNOWN)}. "
            "Repeat each data_seed with several seeds."
        )
    if known := moved or calm:
        precision, seeds, _ = _enough(known[0])
        if seeds > 1 and known[0].summary.sd > 0:
            findings.append(
                f"To know the mean {named(known[0].key)} for {known[0].case.title} to "
                f"±{precision:g} takes about {count(int(seeds), 'seed')}; this sweep has "
                f"{known[0].summary.runs:,}."
                + (
                    f" More {terms.trials} would not help much."
                    * (known[0].split.instance_share > 0.9)
                )
            )
    return findings


def _who(found: list[Headline], word: str) -> str:
    """ "sa on bank and pokec", with algorithms that fare alike taken together."""
    by_name = grouped((h.case for h in found if h.verdict == word), lambda case: case.name)
    alike = grouped(by_name, lambda name: tuple(case.scene for case in by_name[name]))
    if len(by_name) > 8 or len(alike) > 2:
        cases = [case for cases in by_name.values() for case in cases]
        algorithms = joined(dict.fromkeys(case.algorithm for case in cases))
        own = sum(h.case.algorithm in {case.algorithm for case in cases} for h in found)
        return algorithms + f" in {len(cases)} of {count(own, 'setting')}" * (len(cases) < own)
    every = len({h.case.scene for h in found})
    parts = (
        joined(names, 8) + (f" on {joined(scenes, 3)}" if len(scenes) < every else "")
        for scenes, names in alike.items()
    )
    return ", and for ".join(parts)


def _range(h: Headline) -> str:
    s = h.summary
    return (
        f"With {h.case.title}, the {named(h.key)} runs from "
        f"{value_in(s.min, s.min_seed, s.min_data_seed)} to "
        f"{value_in(s.max, s.max_seed, s.max_data_seed)}"
    )


def _one_seed(found: list[Headline], terms: Terms) -> str:
    widest = max(found, key=lambda h: h.swing)
    s = widest.summary
    noise = (
        f" Sampling noise alone puts the {named(widest.key)} for {widest.case.title} anywhere "
        f"from {span(s.low, s.high)}."
    )
    return (
        "With one seed the spread over seeds is undefined, so this report cannot say how much of "
        f"a result is the {terms.instance}.{noise * (s.low < s.high)} "
        "To find out, run it again with -m seed=0..19."
    )


def _word(word: str, terms: Terms) -> str:
    return {INSTANCE: terms.instance, NOISE: "noise", UNKNOWN: UNDEFINED}[word]


def _verdicts(found: list[Headline], terms: Terms, omitted: str) -> Table:
    def row(h: Headline) -> list[str]:
        s, split = h.summary, h.split
        return [
            *(h.case.scene, h.case.name, _word(h.verdict, terms), named(h.key)),
            value_in(s.min, s.min_seed, s.min_data_seed),
            value_in(s.max, s.max_seed, s.max_data_seed),
            *(number(math.sqrt(x)) for x in split[:3]),
        ]

    bases = joined(BASES[x] for x in dict.fromkeys(h.split.basis for h in found) if x)
    return Table(
        [
            *("Dataset", "Algorithm", "Moved by", "Widest figure", "Lowest", "Highest"),
            *("SD seen", f"SD, {terms.instance}", "SD, noise"),
        ],
        [row(h) for h in found],
        "The verdict on each algorithm. Lowest to highest is the range that a cherry-picker could "
        f"report. A verdict has at most a {percent(ALPHA)} chance of a false alarm, over all its "
        f"figures. Basis: {bases or 'none'}.{omitted}",
        folded=len(found) > MOST_OPEN_ROWS,
    )


def _by_metric(cases: list[Case], terms: Terms) -> Table:
    metrics = list(dict.fromkeys(metric for case in cases for metric, _ in case.sample.keys))

    def row(case: Case) -> list[str]:
        keys = grouped(case.sample.keys, lambda key: key[0])
        words = (verdict(case.splits[k] for k in keys.get(m, [])) for m in metrics[:MOST_METRICS])
        return [case.scene, case.name, *(_word(word, terms) for word in words)]

    return Table(
        ["Dataset", "Algorithm", *metrics[:MOST_METRICS]],
        [row(case) for case in cases],
        "The verdict on every metric, over all its groups."
        + left_out(MOST_METRICS, len(metrics), "metrics"),
        folded=True,
    )


def _enough(h: Headline) -> tuple[float, float, float]:
    """A precision to suit the figure's size, and the seeds and trials that give it."""
    size = abs(h.summary.mean)
    precision = 10.0 ** math.floor(math.log10(size / 100)) if size > 1 else 0.01
    return precision, *needed(h.split, h.case.first.trials, precision)


def _precision(found: list[Headline], terms: Terms, folded: bool) -> Table:
    def row(h: Headline) -> list[str]:
        precision, seeds, trials = _enough(h)
        return [
            *(h.case.scene, h.case.name, named(h.key), f"±{precision:g}"),
            *(number(x, 0) for x in (h.summary.runs, seeds, h.case.first.trials, trials)),
        ]

    return Table(
        [
            *("Dataset", "Algorithm", "Widest figure", "95% interval", "Seeds run", "Seeds needed"),
            *(f"{terms.trials.capitalize()} {state}" for state in ("run", "needed")),
        ],
        [row(h) for h in found],
        f"How many seeds fix the mean to this precision, and how many {terms.trials} fix one run "
        f"on its own {terms.instance}.",
        folded=folded or len(found) > MOST_OPEN_ROWS,
    )
