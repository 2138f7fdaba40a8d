"""How much is the seed, in metrics that no family declares?"""

from collections.abc import Iterator

from fairsel.core import counted, grouped
from fairsel.report._cases import Case
from fairsel.report._runs import Runs
from fairsel.report.general import _value_plots as plots
from fairsel.report.general._headline import about, named
from fairsel.report.general._in_brief import leads_the_page
from fairsel.report.general._plain import Figure, by_family, figures_of, leaders_of, spread
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._cells import Cell, Number, extreme_cells
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import digits_for, left_out, percent
from fairsel.results import Key
from fairsel.stats import ALPHA, INSTANCE


def sections(runs: Runs) -> Iterator[Section]:
    for cases in by_family(runs):
        figures, shown = figures_of(runs, cases)
        omitted = left_out(shown, len(cases), "settings")
        if not (leaders_of(runs, cases) and leads_the_page(runs)):  # else the comparison has it
            blocks: list[Block] = list(plots.values(runs.scenarios(cases[0].family)))
            blocks.append(_spread_table(figures, omitted))
            is_seeded = any(case.runs > 1 for case in cases)
            title = "How much is the seed?" if is_seeded else "The values"
            yield Section(title, blocks, spread(runs, cases))
        if split := [(case, key) for case, key in figures if _can_be_split(case, key)]:
            yield _data_or_seed(split, omitted)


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
                f"that part. It shows in {len(moved)} of {counted(len(figures), 'figure')}."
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
