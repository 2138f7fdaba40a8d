"""A paragraph for a paper's methods section: the seeds, intervals and tests behind this page."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from fairsel.core import counted, grouped
from fairsel.report._cases import Case, seed_pairs
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general._entrants import Contests
from fairsel.report.general._race import method as race_method
from fairsel.report.general._step_note import method as curves_method
from fairsel.report.general._stops import sequences
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA, FLOOR, MEANS, PAIRED_FROM, as_typed

_MOST_CASES = 60  # whose statistics are asked which methods they used
_BASES = {
    "exact": "the exact law",
    "repeats": "an F test over repeated data seeds",
    "se": "a dispersion test against the runs' standard errors",
}


def paragraphs(runs: Runs) -> list[str]:
    """One for each family. Each names only the methods that its runs called for."""
    found = []
    seeded = (case for case in runs.cases() if not case.setting.same_decisions)
    for family, cases in grouped(seeded, lambda case: case.family).items():
        if not (some := [case for case in evenly(cases, _MOST_CASES) if case.sample.keys]):
            continue
        sentences = [_design(runs, cases), _each_run(cases), _missing(runs, family)]
        sentences += [_intervals(some), _seed_effect(some), *_comparisons(runs, some)]
        sentences += [_stopping(runs), _software(cases[0])]
        found.append(" ".join(sentence for sentence in sentences if sentence))
    return found


def seed_ranges(seeds: set[int], through: str = "..") -> list[str]:
    starts = sorted(seed for seed in seeds if seed - 1 not in seeds)
    ends = sorted(seed for seed in seeds if seed + 1 not in seeds)
    return [f"{a}{through}{b}" if a < b else f"{a}" for a, b in zip(starts, ends, strict=True)]


def _between(numbers: list[int], noun: str) -> str:
    least, most = min(numbers), max(numbers)
    return counted(most, noun) if least == most else f"{least:,} to {counted(most, noun)}"


def _design(runs: Runs, cases: list[Case]) -> str:
    settings = [setting for setting in runs.table.settings if setting.family == cases[0].family]
    algorithms = dict.fromkeys(setting.algorithm for setting in settings)
    datasets = dict.fromkeys(case.dataset for case in cases if case.scenario and case.dataset)
    where = f" on {joined(datasets, 12)}" if datasets else ""
    if len(settings) > len(algorithms) * max(len(datasets), 1):
        where += f", in {counted(len(settings), 'setting')}"
    pairs = seed_pairs(cases) | {(run.seed, run.data_seed) for s in settings for run in s.failed}
    seeds = joined(seed_ranges({seed for seed, _ in pairs}, " to "))
    if any(seed != data_seed for seed, data_seed in pairs):
        data_seeds = joined(seed_ranges({data_seed for _, data_seed in pairs}, " to "))
        seeds += f"; data seed {data_seeds}"
    each = _between([len(s.seeds) + len(s.failed) for s in settings], "run")
    which = f" (seed {seeds})" if runs.table.knows_seeds else ""
    if cases[0].sample.are_folds:
        which = ", one for each fold of a cross-validation"
    return f"We ran {joined(algorithms, 20)}{where}, with {each} each{which}."


def _each_run(cases: list[Case]) -> str:
    seeded = [case for case in cases if not case.is_plain]
    if not seeded:
        return ""
    if seeded[0].sample.reuses_rows:
        parts = joined(
            f"{100 * size:g}%" for size in sorted({case.setting.held_out for case in seeded})
        )
        return f"Each data seed held out {parts} of the rows, on which the metrics were measured."
    trials = _between([int(case.setting.trials[0]) for case in seeded], "trial")
    return (
        f"Each run simulated {trials} on the {seeded[0].declared.terms.instance} of its data seed."
    )


def _intervals(cases: list[Case]) -> str:
    methods = []
    if repeated := any(case.runs > 1 for case in cases):
        methods.append("Student's t over seeds")
        if not all(case.is_plain for case in cases):
            methods[0] += ", or the runs' standard errors where they differ by noise alone"
    elif all(case.is_plain for case in cases):
        return "With one run each, no interval or test is given."
    else:
        methods.append("each run's standard error")
    if any(case.sample.is_rate.any() for case in cases):
        methods.append("for rates, Clopper and Pearson's method at the effective sample size")
        methods[-1] += " (Korn and Graubard)"
    if any(case.sample.is_outcome.any() for case in cases):
        methods.append("for outcomes of 0 or 1, Clopper and Pearson's method")
    infos = cases[0].setting.metrics.values()
    if repeated and any(info.gap_in or info.distance_in for info in infos):
        methods.append("for gaps, a lower end that allows for their upward bias under noise")
    has_gaps = any(info.gap_in for info in infos)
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
    judged = [case for case in cases if case.runs > 1]
    splits = (case.splits[key] for case in judged for key in case.headline_keys)
    bases = {split.basis for split in splits if not math.isnan(split.instance)}
    if not (used := [text for basis, text in _BASES.items() if basis in bases]):
        return ""
    text = f"The data seed's effect was told from noise by {' or '.join(used)}"
    if bases & {"repeats", "se"}:
        text += f", at the {ALPHA:.0%} level with Bonferroni's correction"
    return (
        f"{text}. It counted from a standard deviation of {FLOOR} in a bounded metric, or of "
        f"{FLOOR:.2%} of the mean in any other."
    )


def _comparisons(runs: Runs, cases: list[Case]) -> Iterator[str]:
    if any(case.setting.curves for case in cases):
        yield curves_method(runs)
    names = Contests(runs)
    comparer, family = names.comparer, cases[0].family
    led = (contest for goal in names.goals(1) for contest in names.of(goal))
    contests = [c for c in led if comparer.settings[c.entrants[0]].family == family]
    if any(len(tried) > 1 for contest in contests for tried in contest.tried):
        chooser, tried = (
            comparer.chooser(contests[0].condition),
            [len(x) for c in contests for x in c.tried],
        )
        yield (
            f"In each condition, each algorithm took the {joined(comparer.question.tune)} with the "
            f"best mean {as_typed(chooser.key)} of {_between(tried, 'setting')}, on the same seeds "
            "as those reported."
        )
    found = [
        result
        for contest in evenly(contests, _MOST_CASES)
        for result in contest.ranking.compare(
            [(contest.ranking.best, j) for j in contest.ranking.order[1:]]
        )
        if result.win_seeds > 1
    ]
    if not found:
        return
    tests = []
    if any(result.is_paired for result in found):
        tests.append("paired by seed, with Student's t-test")
        if any(result.unpaired for result in found):
            tests[0] += ", leaving out the seeds that only one of the two ran"
    if not all(result.is_paired for result in found):
        tests.append(f"made by Welch's test where under {PAIRED_FROM:.0%} of the seeds were shared")
    yield f"Comparisons were {'; and '.join(tests)}."
    if any(case.sample.is_rate.any() or case.sample.is_outcome.any() for case in cases):
        yield (
            "For rates, the interval and the p-value were recovered from the two rates' intervals "
            "(Zou and Donner)."
        )
    if any(result.shown_by != MEANS for result in found):
        yield (
            "Where values were erratic or lacking, the sign test could decide, and a setting that "
            "had plainly diverged lost without a test."
        )
    yield (
        f"Among K rivals, one counted as beaten if another was better in a one-sided test at "
        f"{ALPHA:.0%}/max(K − 1, 2), and the rest as tied with the best."
    )
    if len(contests) > 1 or comparer.baselines:
        what = "against the baseline" if comparer.baselines else "across conditions"
        yield f"Claims {what} had Bonferroni's correction for their number."
    if any(math.isfinite(result.corrected_low) for result in found):
        yield "Since splits share rows, we also give Nadeau and Bengio's corrected interval."


def _stopping(runs: Runs) -> str:
    if races := runs.results.races:
        return race_method(races)
    if not (stops := runs.results.stops):
        return ""
    return (
        f"Seeds were added until the {stops[0].metric} was known well enough, or up to a limit. "
        f"The intervals at the stops are confidence sequences ({sequences(stops)}); the other "
        "intervals and tests do not allow for the stopping."
    )


def _missing(runs: Runs, family: str) -> str:
    """The runs that failed, and those that gave no value for a main metric."""
    settings = [setting for setting in runs.table.settings if setting.family == family]
    total = sum(len(setting.seeds) + len(setting.failed) for setting in settings)
    lacking: Counter[str] = Counter()
    for case in runs.cases(family):
        for metric in case.main_metrics:
            lacking[metric] += int(np.isnan(case.values(metric)).sum())
    parts = [f"{n:,} gave no value for {metric}" for metric, n in lacking.items() if n]
    if failed := sum(len(setting.failed) for setting in settings):
        parts.insert(0, f"{failed:,} failed")
    if not parts:
        return ""
    return (
        f"Of the {counted(total, 'run')}, {joined(parts)}. Means leave those out, and in "
        "comparisons they count as losses."
    )


def _software(case: Case) -> str:
    provenance = case.provenance
    names = {"version.fairsel": "fairsel", "version.python": "Python"}
    versions = [f"{name} {provenance[key]}" for key, name in names.items() if key in provenance]
    return f"We used {joined(versions)}." if versions else ""
