"""Is it the method or the seed? The opening of a page on metrics that no family declares."""

import math
from collections.abc import Iterator

from fairsel.core._records import grouped
from fairsel.report._runs import Case, Runs, evenly
from fairsel.report.general import _value_plots as plots
from fairsel.report.general._headline import named, range_over_seeds
from fairsel.report.general._matches import Match, matches
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._words import (
    count,
    digits_for,
    extremes,
    left_out,
    number,
    p_value,
    percent,
    span,
    with_interval,
)
from fairsel.stats._sample import Key
from fairsel.stats._verdict import ALPHA, INSTANCE

MOST_CASES = 60
MOST_ANSWERS = 3


def sections(runs: Runs) -> Iterator[Section]:
    plain = (case for case in runs.cases() if case.is_plain and case.sample.keys)
    for family, cases in grouped(plain, lambda case: case.family).items():
        scenes = runs.scenes(family)
        shown = evenly(cases, MOST_CASES)
        omitted = left_out(len(shown), len(cases), "settings")
        figures = [(case, key) for case in shown for key in case.headline_keys]
        figures = [(case, key) for case, key in figures if case.summary(*key).runs]
        overall, by_group = matches(scenes)
        repeated = [match for match in overall or by_group if match.result.pairs > 1]
        by_key = list(grouped(repeated, lambda match: match.key).values())[:MOST_ANSWERS]
        findings = [_answer(alike) for alike in by_key]
        has_seeds = any(case.runs > 1 for case in cases)
        if has_seeds and not repeated and any(len(scene.cases) > 1 for scene in scenes):
            findings.append("No two algorithms share two seeds, so none can be told apart.")
        findings.append(_spread(figures))
        blocks: list[Block] = [
            *plots.values(scenes),
            _spread_table(figures, omitted),
            *plots.differences(by_key),
        ]
        title = "Is it the method or the seed?" if repeated else "How much is the seed?"
        yield Section(title, blocks, findings)
        if split := [(case, key) for case, key in figures if _can_be_split(case, key)]:
            yield _data_or_seed(split, omitted)


def _stands_out(match: Match) -> bool:
    """A difference that is the same in every seed has no p-value, so its wins decide."""
    e = match.evidence
    return e.p_holm < ALPHA or (math.isnan(e.p_holm) and not e.win_low <= 0.5 <= e.win_high)


def _answer(alike: list[Match]) -> str:
    """The answer for one metric, from its largest difference and the largest that is in doubt."""
    ranked = sorted(alike, key=lambda match: -abs(match.result.difference))
    sure = [match for match in ranked if _stands_out(match)]
    unsure = [match for match in ranked if not _stands_out(match)]
    metric = named(alike[0].key)
    if all(match.result.ties == match.result.pairs for match in alike):
        return f"The {metric} is the same for the algorithms compared, in every seed."
    if not sure:
        return f"For {metric}, it could be the seed: {_difference(unsure[0])}.{_settle(unsure[0])}"
    if not unsure:
        everywhere = f" in all {len(alike)} comparisons" if len(alike) > 1 else ""
        return f"For {metric}, it is the method{everywhere}: {_difference(sure[0])}."
    doubt = unsure[0]
    pair = f"{doubt.first.name} and {doubt.second.title}"
    rest = f"Between {pair} it could be the seed.{_settle(doubt)}"
    if doubt.result.ties == doubt.result.pairs:
        rest = f"No seed tells {pair} apart."
    return (
        f"For {metric}, it is the method in {len(sure)} of {len(alike)} comparisons: "
        f"{_difference(sure[0])}. {rest}"
    )


def _difference(match: Match) -> str:
    r, e = match.result, match.evidence
    side, low, high = "above", r.difference_low, r.difference_high
    if r.difference < 0:
        side, low, high = "below", -high, -low
    if match.is_constant:
        size = number(abs(r.difference), digits_for(r.difference, 0))
        return f"{match.first.title} is {size} {side} {match.second.name} in all {r.pairs:,} seeds"
    digits = digits_for(r.difference, high - low)
    facts = [f"95% interval {span(low, high, digits)}"]
    if not math.isnan(e.p_holm):
        facts.append(f"Holm's p: {p_value(e.p_holm)}")
    if math.isfinite(e.corrected_low):
        facts[0] += ", for this table only"
    return (
        f"{match.first.title} is {number(abs(r.difference), digits)} {side} {match.second.name} "
        f"({'; '.join(facts)}), and {match.flips_in_words}"
    )


def _settle(match: Match) -> str:
    needed, sample = match.evidence.seeds_needed, match.first.sample
    if match.is_constant:
        return " So few seeds could agree by luck."
    if not needed > len(sample.units):
        return ""
    unit = "data_seed" if len(sample.units) < len(sample.seeds) else "seed"
    return f" A difference of that size takes about {count(int(needed), unit)} to show."


def _spread(figures: list[tuple[Case, Key]]) -> str:
    """How far one seed can mislead, in the first metric that the seed moves."""
    if not figures:
        return "No run gave a value for the main metrics."
    if all(case.summary(*key).runs < 2 for case, key in figures):
        return "One seed cannot say how much of a result is the seed. Run 20 or more."
    if not (moved := [(case, key) for case, key in figures if case.summary(*key).sd > 0]):
        return "Every seed gives the same values. If that is a surprise, check that it is used."
    key = moved[0][1]
    case = max((c for c, k in moved if k == key), key=lambda c: c.summary(*key).sd)
    s = case.summary(*key)
    digits = digits_for(s.mean, s.sd)
    mean = with_interval(*s.estimate, digits)
    return f"{range_over_seeds(case, key, digits)}, around a mean of {mean}."


def _spread_table(figures: list[tuple[Case, Key]], omitted: str) -> Table:
    rows = []
    for key, alike in grouped(figures, lambda figure: figure[1]).items():
        for case, _ in alike:
            s = case.summary(*key)
            digits = digits_for(s.mean, s.sd)
            seeds = f"{s.runs:,} of {case.runs:,}" if s.undefined else f"{s.runs:,}"
            row = [named(key), case.scene, case.name, seeds, with_interval(*s.estimate, digits)]
            rows.append([*row, number(s.sd, digits_for(s.sd, s.sd)), *extremes(s, digits)])
    columns = ["Metric", "Dataset", "Algorithm", "Seeds", "Mean", "SD", "Lowest", "Highest"]
    caption = (
        "Means over the seeds that have a value, with 95% intervals. Lowest to highest is the "
        "range that a cherry-picker could report."
    )
    if all(case.runs == 1 for case, _ in figures):
        columns, rows = [*columns[:3], "Value"], [[*row[:3], row[4]] for row in rows]
        caption = "The values of each run."
    table = Table(columns, rows, caption + omitted, folded=len(rows) > MOST_OPEN_ROWS)
    return table.without_empty_columns()


def _can_be_split(case: Case, key: Key) -> bool:
    split = case.splits[key]
    has_several = case.sample.instances[case.sample.column[key]] > 1
    return split.basis == "repeats" and has_several and split.observed > 0


def _data_or_seed(figures: list[tuple[Case, Key]], omitted: str) -> Section:
    rows = []
    for case, key in figures:
        split = case.splits[key]
        digits = digits_for(split.deviations[0], split.deviations[0])
        matters = "yes" if case.verdicts[key] == INSTANCE else "no sign"
        row = [named(key), case.scene, case.name, *(number(x, digits) for x in split.deviations)]
        rows.append([*row, percent(split.instance_share), matters])
    columns = ["Metric", "Dataset", "Algorithm", "SD seen", "SD, data_seed", "SD, seed"]
    columns += ["Variance from data_seed", "data_seed matters"]
    caption = (
        f"The spread, split into its two sources. Each algorithm has at most a {ALPHA:.0%} chance "
        f"of a false alarm.{omitted}"
    )
    table = Table(columns, rows, caption, folded=len(rows) > MOST_OPEN_ROWS)

    moved = [(case, key) for case, key in figures if case.verdicts[key] == INSTANCE]
    case, key = max(moved or figures, key=lambda x: x[0].splits[x[1]].instance_share)
    finding = "No effect of data_seed stands out from what the seed does on the same data."
    if moved:
        finding = (
            f"The data matter: with {case.title}, {percent(case.splits[key].instance_share)} of "
            f"the variance in {named(key)} comes from data_seed. More seeds on the same data "
            f"cannot remove that part. It shows in {len(moved)} of {count(len(figures), 'figure')}."
        )
    text = (
        "Each data_seed was run with several seeds, which tells the effect of the data from the "
        "method's own randomness. In intervals and tests, the runs of one data_seed count as one."
    )
    blocks: list[Block] = [text, plots.by_data_seed(case, key), table.without_empty_columns()]
    return Section("Is it the data or the seed?", blocks, [finding])
