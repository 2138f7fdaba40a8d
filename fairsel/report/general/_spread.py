"""How much is the seed, in metrics that no family declares?"""

from collections.abc import Iterator

from fairsel.core import grouped
from fairsel.report._runs import Case, Runs, evenly
from fairsel.report.general import _value_plots as plots
from fairsel.report.general._entrants import Contests
from fairsel.report.general._headline import about, named, spread_finding
from fairsel.report.general._in_brief import leads_the_page
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._cells import Cell, Number, extreme_cells
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import count, digits_for, left_out, percent, with_interval
from fairsel.results import Key
from fairsel.stats import ALPHA, INSTANCE

MOST_CASES = 60
Figure = tuple[Case, Key]


def sections(runs: Runs) -> Iterator[Section]:
    names = Contests(runs)
    plain = (case for case in runs.cases() if case.is_plain and case.sample.keys)
    for family, cases in grouped(plain, lambda case: case.family).items():
        best = [
            names.case(contest.entrants[contest.ranking.best])
            for goal in names.goals(1)
            for contest in names.of(goal)
        ]
        leaders = [case for case in best if case and case.family == family]
        kept = {*evenly(leaders, MOST_CASES // 2), *evenly(cases, MOST_CASES)}
        shown = [case for case in cases if case in kept]
        omitted = left_out(len(shown), len(cases), "settings")
        figures = [(case, key) for case in shown for key in case.headline_keys]
        figures = [(case, key) for case, key in figures if case.summary(*key).runs]
        is_drawn = leaders and leads_the_page(runs)
        blocks: list[Block] = [] if is_drawn else list(plots.values(runs.scenarios(family)))
        blocks.append(_spread_table(figures, omitted))
        yield Section("How much is the seed?", blocks, [_spread(figures, leaders)])
        if split := [(case, key) for case, key in figures if _can_be_split(case, key)]:
            yield _data_or_seed(split, omitted)


def _spread(figures: list[Figure], leaders: list[Case]) -> Finding:
    """How far one seed can mislead, in the first metric that the seed moves.

    The leaders' results are the ones that will be quoted, so it is about one of them if it can be.
    """
    if not figures:
        return Finding.remark("No run gave a value for the main metrics.")
    if all(case.summary(*key).runs < 2 for case, key in figures):
        return Finding.remark(
            "One seed cannot say how much of a result is the seed. Run 20 or more."
        )
    if not (moved := [(case, key) for case, key in figures if case.summary(*key).sd > 0]):
        return Finding.remark(
            "Every seed gives the same values. If that is a surprise, check that the seed is used."
        )
    key = moved[0][1]
    cases = [case for case, other in moved if other == key]
    case = max(cases, key=lambda case: (case in leaders, case.summary(*key).sd))
    s = case.summary(*key)
    digits = digits_for(s.mean, s.sd)
    end = f", around a mean of {with_interval(*s.estimate, digits)}."
    if s.undefined:
        end += f" That leaves out {count(s.undefined, 'run')} without a value."
    return spread_finding(case, key, end, digits)


def _spread_table(figures: list[Figure], omitted: str) -> Table:
    rows: list[list[Cell]] = []
    for key, alike in grouped(figures, lambda figure: figure[1]).items():
        for case, _ in alike:
            s = case.summary(*key)
            digits = digits_for(s.mean, s.sd)
            row: list[Cell] = [named(key), case.scenario, case.name, s.runs, s.undefined or None]
            row += [Number(*s.estimate, digits), Number(s.sd, digits=digits_for(s.sd, s.sd))]
            rows.append(row + extreme_cells(s, digits))
    columns = ["Metric", "Dataset", "Algorithm", "Seeds", "No value", "Mean", "SD"]
    columns += ["Lowest", "Highest"]
    caption = (
        "Means over the seeds that have a value, with 95% intervals. Lowest to highest is the "
        "range that a cherry-picker could report."
    )
    if all(case.runs == 1 for case, _ in figures):
        columns, rows = [*columns[:3], "Value"], [[*row[:3], row[5]] for row in rows]
        caption = "The values of each run."
    table = Table(columns, rows, caption + omitted, folded=len(rows) > MOST_OPEN_ROWS)
    return table.without_empty_columns()


def _can_be_split(case: Case, key: Key) -> bool:
    split = case.splits[key]
    has_several = case.sample.instances[case.sample.column[key]] > 1
    return split.basis == "repeats" and has_several and split.observed > 0


def _data_or_seed(figures: list[Figure], omitted: str) -> Section:
    rows: list[list[Cell]] = []
    for case, key in figures:
        split = case.splits[key]
        digits = digits_for(split.deviations[0], split.deviations[0])
        parts = [Number(x, digits=digits) for x in split.deviations]
        share = Number(split.instance_share, form=percent)
        matters = "yes" if case.verdicts[key] == INSTANCE else "no sign"
        rows.append([named(key), case.scenario, case.name, *parts, share, matters])
    columns = ["Metric", "Dataset", "Algorithm", "SD seen", "SD, data_seed", "SD, seed"]
    columns += ["SD, noise", "Variance from data_seed", "data_seed matters"]
    caption = (
        f"The spread, split among its sources. Each algorithm has at most a {ALPHA:.0%} chance "
        f"of a false alarm.{omitted}"
    )
    table = Table(columns, rows, caption, folded=len(rows) > MOST_OPEN_ROWS)

    moved = [(case, key) for case, key in figures if case.verdicts[key] == INSTANCE]
    case, key = max(moved or figures, key=lambda x: x[0].splits[x[1]].instance_share)
    finding = Finding.remark(
        "No effect of data_seed stands out from what the seed does on the same data."
    )
    if moved:
        finding = Finding(
            "share of variance",
            lambda f: (
                f"The data matter: with {case.title}, {percent(f.estimate)} of the variance in "
                f"{named(key)} comes from data_seed. More seeds on the same data cannot remove "
                f"that part. It shows in {len(moved)} of {count(len(figures), 'figure')}."
            ),
            **about(case, key),
            estimate=case.splits[key].instance_share,
            verdict=INSTANCE,
        )
    text = (
        "Each data_seed was run with several seeds, which tells the effect of the data from the "
        "method's own randomness. In intervals and tests, the runs of one data_seed count as one."
    )
    blocks: list[Block] = [text, plots.by_data_seed(case, key), table.without_empty_columns()]
    return Section("Is it the data or the seed?", blocks, [finding])
