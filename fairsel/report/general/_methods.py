"""A paragraph for a paper's methods section: the seeds, intervals and tests behind this page."""

import math

from fairsel.core._records import grouped
from fairsel.report._runs import Case, Runs, evenly, seed_pairs
from fairsel.report.page._words import count, joined
from fairsel.stats._variance import FLOOR
from fairsel.stats._verdict import ALPHA

_MOST_CASES = 60  # whose statistics are asked which methods they used
_BASES = {
    "exact": "the exact law",
    "repeats": "an F test over repeated data seeds",
    "se": "a dispersion test against the runs' standard errors",
}


def paragraphs(runs: Runs) -> list[str]:
    """One for each family. Each names only the methods that its runs called for."""
    found = []
    for family, cases in grouped(runs.cases(), lambda case: case.family).items():
        some = [case for case in evenly(cases, _MOST_CASES) if case.sample.keys]
        if not some:
            continue
        sentences = [_design(cases), _each_run(cases), _intervals(some), _seed_effect(some)]
        if any(len(scene.cases) > 1 for scene in runs.scenes(family)):
            sentences.append(_comparisons(some))
        sentences += [_impact(some), _stopping(runs), _missing(runs), _software(cases[0])]
        found.append(" ".join(sentence for sentence in sentences if sentence))
    return found


def seed_ranges(seeds: set[int], through: str = "..") -> list[str]:
    starts = sorted(seed for seed in seeds if seed - 1 not in seeds)
    ends = sorted(seed for seed in seeds if seed + 1 not in seeds)
    return [f"{a}{through}{b}" if a < b else f"{a}" for a, b in zip(starts, ends, strict=True)]


def _between(numbers: list[int], noun: str) -> str:
    least, most = min(numbers), max(numbers)
    return count(most, noun) if least == most else f"{least:,} to {count(most, noun)}"


def _design(cases: list[Case]) -> str:
    algorithms = dict.fromkeys(case.algorithm for case in cases)
    datasets = dict.fromkeys(case.dataset for case in cases if case.scene and case.dataset)
    where = f" on {joined(datasets, 12)}" if datasets else ""
    if all(case.is_audit for case in cases):
        return f"We audited the recorded decisions in {joined(datasets, 12)}. No seed changes them."
    if len(cases) > len(algorithms) * max(len(datasets), 1):
        where += f", in {count(len(cases), 'setting')}"
    pairs = seed_pairs(cases)
    seeds = joined(seed_ranges({seed for seed, _ in pairs}, " to "))
    if any(seed != data_seed for seed, data_seed in pairs):
        data_seeds = joined(seed_ranges({data_seed for _, data_seed in pairs}, " to "))
        seeds += f"; data seed {data_seeds}"
    runs = _between([case.runs for case in cases], "run")
    return f"We ran {joined(algorithms, 20)}{where}, with {runs} each (seed {seeds})."


def _each_run(cases: list[Case]) -> str:
    seeded = [case for case in cases if not (case.is_audit or case.is_plain)]
    if not seeded:
        return ""
    if seeded[0].declared.reuses_rows:
        parts = joined(f"{100 * size:g}%" for size in sorted({case.test_size for case in seeded}))
        return f"Each data seed held out {parts} of the rows, on which the metrics were measured."
    trials = _between([int(case.setting.trials[0]) for case in seeded], "trial")
    return (
        f"Each run simulated {trials} on the {seeded[0].declared.terms.instance} of its data seed."
    )


def _is_repeated(case: Case) -> bool:
    return case.runs > 1 and not case.is_audit


def _intervals(cases: list[Case]) -> str:
    methods = []
    if repeated := any(map(_is_repeated, cases)):
        methods.append("Student's t over data seeds")
        if not all(case.is_plain for case in cases):
            methods[0] += ", or the runs' standard errors where they differ by noise alone"
    elif all(case.is_plain for case in cases):
        return "With one run each, no interval or test is given."
    elif not all(case.is_audit for case in cases):
        methods.append("each run's standard error")
    if any(case.sample.is_rate.any() for case in cases):
        methods.append("for rates, Clopper and Pearson's method at the effective sample size")
        methods[-1] += " (Korn and Graubard)"
    has_gaps = any(info.gap_in for info in cases[0].declared.metrics.values())
    if has_gaps and any(case.sample.is_one_table for case in cases):
        methods.append("for gaps on one table, Newcombe's method with Bonferroni's correction")
    what = "means over runs" if repeated else "estimates"
    text = f"We report {what} with 95% intervals: {'; '.join(methods)}."
    if any(1 < len(case.sample.units) < case.runs for case in cases):
        text += " Runs that share a data seed count as one."
    if any(math.isfinite(case.summary(m).exact) for case in cases for m in case.main_metrics):
        text += " Exact values come from each rule's probability law, not from simulation."
    return text


def _seed_effect(cases: list[Case]) -> str:
    judged = [case for case in cases if _is_repeated(case)]
    bases = {case.splits[key].basis for case in judged for key in case.headline_keys}
    if not (used := [text for basis, text in _BASES.items() if basis in bases]):
        return ""
    text = f"The data seed's effect was told from noise by {' or '.join(used)}"
    if bases & {"repeats", "se"}:
        text += f", at the {ALPHA:.0%} level with Bonferroni's correction"
    return (
        f"{text}. It counted from a standard deviation of {FLOOR} in a bounded metric, or of "
        f"{FLOOR:.2%} of the mean in any other."
    )


def _comparisons(cases: list[Case]) -> str:
    if not any(map(_is_repeated, cases)):
        return ""
    text = (
        "Comparisons were paired by seed, with Zou and Donner's intervals for differences and "
        "ratios, Student's two-sided paired test with Holm's correction within each table, and "
        "Robbins's interval for the chance of a win."
    )
    if any(math.isfinite(case.test_size) and len(case.sample.units) > 1 for case in cases):
        text += " Since splits share rows, we also give Nadeau and Bengio's corrected interval."
    return text


def _impact(cases: list[Case]) -> str:
    if not any("audit" in case.details for case in cases):
        return ""
    return (
        "Impact ratios are against the group with the highest selection rate. Their intervals are "
        "recovered from Clopper and Pearson's (MOVER), and differences were tested by Fisher's "
        f"exact test at the {ALPHA:.0%} level, both with Bonferroni's correction over all pairs."
    )


def _stopping(runs: Runs) -> str:
    if not runs.results.stops:
        return ""
    return (
        f"Seeds were added until the {runs.results.stops[0].metric} was sure, or up to a limit. "
        "The intervals at the stops are Wang and Ramdas's, which stay valid under stopping; the "
        "other intervals and tests do not allow for it."
    )


def _missing(runs: Runs) -> str:
    if not (failed := len(runs.failures)):
        return ""
    return f"We left out {count(failed, 'run')} that failed."


def _software(case: Case) -> str:
    provenance = case.provenance
    names = {"version.fairsel": "fairsel", "version.python": "Python"}
    versions = [f"{name} {provenance[key]}" for key, name in names.items() if key in provenance]
    return f"We used {joined(versions)}." if versions else ""
